package dev.faultline.facts.logs.masks;

import dev.faultline.facts.logs.routes.Alteration;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads how much of an argument a {@link java.util.Formatter} template shows. */
public final class Precisions {
  private static final Pattern SPECIFIER =
      Pattern.compile("%[-#+ 0,(]*+\\d*+(?:\\.(\\d{1,6}))?([a-zA-Z%])");

  /**
   * Specifiers that do not take the arguments in their order, and other libraries' placeholders.
   */
  private static final Pattern OTHER_ORDER = Pattern.compile("%(?:\\d++\\$|<)|\\{\\d*+}");

  private Precisions() {}

  /**
   * The cut that {@code %.4s}, {@code %b} or {@code %h} makes. The first operand is the template.
   */
  public static List<Alteration> of(Value call, List<Value> operands, Value operand) {
    int index = operands.indexOf(operand);
    if (index < 1
        || !(operands.get(0).constant() instanceof String template)
        || OTHER_ORDER.matcher(template).find()) {
      return List.of();
    }
    return SPECIFIER
        .matcher(template)
        .results()
        .filter(specifier -> !"n%".contains(specifier.group(2)))
        .skip(index - 1L)
        .limit(1)
        .flatMap(specifier -> cutBy(specifier, call).stream())
        .toList();
  }

  /** The same for an argument of a log statement, unless its logger has other placeholders. */
  public static List<Alteration> in(Value statement, Value argument) {
    Model model = statement.model("log");
    return model == null || model.text("placeholder") != null
        ? List.of()
        : of(statement, statement.arguments(), argument);
  }

  private static List<Alteration> cutBy(MatchResult specifier, Value call) {
    if ("bBhH".contains(specifier.group(2))) {
      return List.of(new Alteration.Redaction(null));
    }
    String precision = specifier.group(1);
    return precision == null
        ? List.of()
        : List.of(new Alteration.Cut(call, Integer.parseInt(precision)));
  }
}
