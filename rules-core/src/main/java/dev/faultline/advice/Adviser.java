package dev.faultline.advice;

import dev.faultline.facts.Trace;
import dev.faultline.program.Program;
import dev.faultline.rules.Remedy.Instruction;
import dev.faultline.rules.Verdict;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import dev.faultline.source.index.Outline;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Picks the sentences in the roles {@code fix-advice} and {@code false-alarm} that fit a finding.
 */
final class Adviser {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$(subject|[1-9])");

  private final Program program;
  private final Map<String, Pattern> patterns = new HashMap<>();
  private final Map<String, Set<SourceFile>> importers = new HashMap<>();

  Adviser(Program program) {
    this.program = program;
  }

  List<Instruction> steps(Verdict verdict) {
    return fitting("fix-advice", verdict);
  }

  String ifFalseAlarm(Verdict verdict) {
    return fitting("false-alarm", verdict).stream()
        .map(Instruction::text)
        .collect(Collectors.joining(" "));
  }

  /** For each step, the last entry that fits: the general ones come first, and a team's last. */
  private List<Instruction> fitting(String role, Verdict verdict) {
    Map<Integer, Instruction> steps = new TreeMap<>();
    for (Model model : program.models().role(role)) {
      Instruction step =
          model.signature().type().matches(verdict.rule()) ? fitted(model, verdict) : null;
      if (step != null) {
        steps.put(model.number("step", 1), step);
      }
    }
    return steps.values().stream().filter(step -> !step.text().isEmpty()).toList();
  }

  private @Nullable Instruction fitted(Model model, Verdict verdict) {
    Matcher message = pattern(model.text("message", "")).matcher(verdict.message());
    Place place = message.find() ? placeOf(model, verdict, message) : null;
    return place != null
            && pattern(model.text("member", "")).matcher(verdict.place().member()).find()
            && usesLibrary(model, verdict)
        ? new Instruction(place, filled(model.text("say", "").strip(), verdict, message))
        : null;
  }

  private static String filled(String template, Verdict verdict, Matcher message) {
    return PLACEHOLDER
        .matcher(template)
        .replaceAll(name -> Matcher.quoteReplacement(value(name.group(1), verdict, message)));
  }

  private static String value(String name, Verdict verdict, Matcher message) {
    if (name.equals("subject")) {
      return verdict.subject();
    }
    int group = Integer.parseInt(name);
    return group > message.groupCount() ? "$" + name : Objects.toString(message.group(group), "");
  }

  /** The finding's own place, or the step of its trace that an entry asks for. */
  private @Nullable Place placeOf(Model model, Verdict verdict, Matcher message) {
    String at = model.text("at");
    if (at == null) {
      return verdict.place();
    }
    Predicate<String> wanted =
        PLACEHOLDER.matcher(at).matches()
            ? filled(at, verdict, message)::equals
            : pattern(at).asPredicate();
    return verdict.trace().hops().stream()
        .filter(hop -> wanted.test(hop.message()))
        .map(Trace.Hop::place)
        .findFirst()
        .orElse(null);
  }

  /**
   * Whether a file that the finding passes through imports one of the entry's packages or types.
   */
  private boolean usesLibrary(Model model, Verdict verdict) {
    List<SourceFile> files =
        Stream.concat(
                Stream.of(verdict.place()), verdict.trace().hops().stream().map(Trace.Hop::place))
            .map(Place::file)
            .toList();
    return model.list("uses").isEmpty()
        || model.list("uses").stream()
            .map(
                name ->
                    importers.computeIfAbsent(
                        name, key -> program.filesMentioning(Outline.imported(key))))
            .anyMatch(importing -> files.stream().anyMatch(importing::contains));
  }

  private Pattern pattern(String regex) {
    return patterns.computeIfAbsent(regex, Pattern::compile);
  }
}
