package dev.faultline.advice.logs;

import dev.faultline.facts.logs.Leak;
import dev.faultline.facts.logs.names.Sensitivity;
import dev.faultline.parse.Kind;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells where a URL's query is. Cutting at a question mark that is not there would hide nothing.
 */
final class Queries {
  private static final Pattern BEFORE_VALUE = Pattern.compile("[?&][\\w.-]+=(%s|\\{\\w*})?$");
  private static final Pattern OPENS_QUERY = Pattern.compile("\\?\\S*$");

  private Queries() {}

  /** For a URL that is put together in the message itself, its query's values; else the operand. */
  static List<Value> valuesIn(Value operand) {
    Value parent = operand.parent();
    if (parent != null && Operands.isConcatenation(parent) && operand.constant() != null) {
      return valuesIn(parent);
    }
    List<Value> values = new ArrayList<>();
    boolean inQuery = false;
    for (Value part : Operands.isConcatenation(operand) ? operand.children() : List.<Value>of()) {
      if (part.constant() instanceof String text) {
        inQuery = OPENS_QUERY.matcher(text).find() || (inQuery && !text.contains(" "));
      } else if (inQuery) {
        values.add(part);
      }
    }
    return values.isEmpty() ? List.of(operand) : values;
  }

  /** Whether the operand is a whole URL, in whose query the leak lies. */
  static boolean isAfterQuestionMark(Leak leak, Value operand) {
    List<Value> before = leak.route().stream().filter(step -> !isAround(step, operand)).toList();
    Value source = leak.route().get(0);
    boolean url =
        operand.program().is(operand.type(), "url-type")
            || source.program().is(source.type(), "url-type")
            || before.stream().anyMatch(step -> step.is("gives-url"))
            || before.stream().flatMap(Queries::literalsBeside).anyMatch(OPENS_QUERY.asPredicate());
    boolean inQuery =
        leak.sensitivity() == Sensitivity.QUERY
            || before.stream().anyMatch(step -> followsParameterName(step) || fillsQuery(step));
    Type type = operand.type();
    return url
        && before.stream().noneMatch(step -> step.is("reads-query") && !Operands.isPiece(step))
        && inQuery
        && !isQueryValue(operand)
        && (type.equals(Type.STRING) || operand.program().is(type, "url-type"));
  }

  private static boolean isAround(Value step, Value operand) {
    return step.node() != operand.node() && operand.node().isWithin(step.node());
  }

  private static boolean isQueryValue(Value operand) {
    Value parent = operand.parent();
    return parent != null && Operands.isConcatenation(parent) && valuesIn(parent).contains(operand);
  }

  /** As the token does in {@code "/menu?access_token=TOKEN".replace("TOKEN", token)}. */
  private static boolean fillsQuery(Value step) {
    Value call = step.parent();
    if (call == null
        || !isReplacement(call)
        || !step.equals(call.child(2))
        || !(call.child(1).constant() instanceof String placeholder)) {
      return false;
    }
    return templateOf(call).texts().stream()
        .allMatch(url -> url.contains("?") && url.indexOf(placeholder) > url.indexOf('?'));
  }

  private static boolean isReplacement(Value value) {
    return value.is("substitutes") && value.arguments().size() == 2 && value.receiver() != null;
  }

  private static Value templateOf(Value text) {
    return isReplacement(text) ? templateOf(text.child(0)) : text;
  }

  private static boolean followsParameterName(Value step) {
    Value parent = step.parent();
    if (parent == null || !Operands.isPiece(step)) {
      return false;
    }
    List<Value> parts = parent.children();
    Value previous = parts.get(Math.max(0, parts.indexOf(step) - 1));
    Value text = previous.is("takes-text") ? previous.argument(0) : previous;
    return text != null
        && text.texts().stream().allMatch(each -> BEFORE_VALUE.matcher(each).find());
  }

  /** The texts that a step is joined from, or that the buffer which it adds to has been given. */
  private static Stream<String> literalsBeside(Value step) {
    Stream<Value> parts = Stream.of();
    if (Operands.isConcatenation(step) || step.is("formats")) {
      parts = step.children().stream();
    } else if (isReplacement(step)) {
      parts = Stream.of(templateOf(step));
    } else if (step.is(Kind.CALL) && step.name().equals("toString")) {
      parts = step.child(0).contents().stream();
    }
    return parts.flatMap(part -> part.texts().stream());
  }
}
