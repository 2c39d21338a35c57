package dev.faultline.advice.logs;

import dev.faultline.advice.edits.Purity;
import dev.faultline.advice.edits.Range;
import dev.faultline.advice.edits.RemedyDraft;
import dev.faultline.advice.edits.SourceText;
import dev.faultline.advice.edits.Token;
import dev.faultline.advice.edits.Workshop;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.rules.Rewrite.Position;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Replaces a piece of a message with harmless text, as the role {@code log-stand-in} has it. */
final class StandIns {
  private static final String VALUE = "$value";
  private static final Pattern NUMBER_FORMAT = Pattern.compile("%[^sn%]|\\{\\d+,");
  private static final Pattern PLAIN_STRING = Pattern.compile("\"[^\"\\\\]*\"");
  private static final Set<Kind> PRIMARY =
      Set.of(Kind.NAME, Kind.FIELD, Kind.CALL, Kind.NEW, Kind.INDEX, Kind.LITERAL);
  private static final Set<String> TAKE_STRINGS =
      Set.of(Type.OBJECT.name(), Type.STRING.name(), CharSequence.class.getName());

  private final Workshop workshop;

  /** What a stand-in is for. */
  enum Purpose {
    SECRET,
    DEVICE,
    BODY,
    URL,
    HEADERS,
    OBJECT
  }

  StandIns(Workshop workshop) {
    this.workshop = workshop;
  }

  /** Returns false, and does nothing, where no stand-in is sure to compile and keep the effects. */
  boolean replace(Value operand, Purpose purpose, boolean wholeMessage, RemedyDraft draft) {
    if (!workshop.mayEdit(operand)
        || operand.isThrowable()
        || operand.is(Kind.LITERAL)
        || !takesText(operand)) {
      return false;
    }
    SourceText text = workshop.text(operand);
    Range range = text.range(operand.node());
    Model model = modelFor(operand, purpose);
    if (model == null) {
      return false;
    }
    String template = model.text("text", "");
    if (wholeMessage && purpose == Purpose.BODY) {
      template = "\"Body: \" + " + template;
    } else if (template.contains(" + ") && !isAfterText(operand)) {
      template = "(" + template + ")";
    }
    if (!PRIMARY.contains(operand.kind())) {
      template = template.replace(VALUE, "(" + VALUE + ")");
    }
    String type = operand.type().simpleName();
    Map<String, String> shown = Map.of("value", text.quote(operand.node()), "type", type);
    String code = RemedyDraft.fill(template, operand.frame().method(), Map.of("type", type));
    if (uses(code) == 1) {
      draft.wrap(text, range, code, VALUE, range);
    } else if (PLAIN_STRING.matcher(code).matches()
        && Operands.isConcatenation(Objects.requireNonNull(operand.parent()))) {
      joinWithNeighbours(text, range, code, draft);
    } else {
      draft.add(Position.INSTEAD, text, range, code.replace(VALUE, text.code(operand.node())));
    }
    draft.say(
        operand.place(),
        "replace `%s` with `%s`%s."
            .formatted(
                text.quote(operand.node()),
                RemedyDraft.show(template, shown),
                model.text("note", "")));
    return true;
  }

  /** Writes {@code "key *** refused"} for {@code "key " + "***" + " refused"}. */
  private static void joinWithNeighbours(
      SourceText text, Range range, String code, RemedyDraft draft) {
    List<Token> tokens = text.tokensIn(range);
    Token before = tokens.get(0).previous();
    Token after = tokens.get(tokens.size() - 1).next();
    Range left = new Range(before.previous().end() - 1, range.start());
    Range right = new Range(range.end(), after.next().start() + 1);
    boolean joinsLeft = isString(before.previous()) && text.text(left).matches("\" *\\+ *");
    boolean joinsRight =
        isString(after.next())
            && text.text(right).matches(" *\\+ *\"")
            && !after.next().next().is(".");
    draft.add(
        Position.INSTEAD,
        text,
        new Range(joinsLeft ? left.start() : range.start(), joinsRight ? right.end() : range.end()),
        code.substring(joinsLeft ? 1 : 0, code.length() - (joinsRight ? 1 : 0)));
  }

  private static boolean isString(Token token) {
    return token.text().startsWith("\"") && !token.text().startsWith("\"\"\"");
  }

  /** The last entry that fits, so that a team's own comes before the built-in ones. */
  private @Nullable Model modelFor(Value operand, Purpose purpose) {
    return workshop.program().models().role("log-stand-in").stream()
        .filter(model -> model.list("for").contains(purpose.name().toLowerCase(Locale.ROOT)))
        .filter(model -> isOfType(operand, model.signature().type().text()))
        .filter(model -> keepsEffects(model.text("text", ""), operand))
        .reduce((earlier, later) -> later)
        .orElse(null);
  }

  private boolean isOfType(Value operand, String name) {
    return name.equals(Type.OBJECT.name()) || workshop.program().isSubtype(operand.type(), name);
  }

  private static int uses(String template) {
    return template.split(Pattern.quote(VALUE), -1).length - 1;
  }

  private static boolean keepsEffects(String template, Value operand) {

    boolean primitive = Type.isPrimitive(operand.type().name());
    return switch (uses(template)) {
      case 0 -> Purity.isPure(operand);
      // A call of unknown type may give a primitive, which cannot be compared with null.
      case 1 -> !template.contains("$value == null") || (operand.type().isKnown() && !primitive);
      default -> Purity.isName(operand) && !primitive;
    };
  }

  /** Whether {@code n + " chars"} can stand here without brackets. */
  private static boolean isAfterText(Value operand) {
    Value parent = operand.parent();
    return parent == null
        || !parent.is(Kind.BINARY)
        || parent.child(0).type().equals(Type.STRING)
        || parent.child(0).equals(operand);
  }

  /** Whether a String may take the operand's place. */
  private static boolean takesText(Value operand) {
    Value parent = operand.parent();
    if (parent == null || operand.is(Kind.LAMBDA) || operand.is(Kind.ASSIGN)) {
      return false;
    }
    if (operand.type().equals(Type.STRING) || parent.is(Kind.BINARY)) {
      return !parent.is(Kind.BINARY) || !isSummand(operand, parent);
    }
    if (operand.type().isArray() && !Type.isPrimitive(operand.type().argument(0).name())) {
      // It may be spread over several placeholders, all of which a format needs.
      return Operands.isLog(parent) && parent.is("takes-text") && !hasFormat(operand, "%");
    }
    if (hasNumberFormat(operand)) {
      return false;
    }
    Method callee = parent.method();
    if (callee == null) {
      return parent.is("takes-text") || parent.is(Kind.ARRAY) || parent.is(Kind.RETURN);
    }
    List<Type> parameters = callee.parameterTypes();
    int index = Math.min(parent.arguments().indexOf(operand), parameters.size() - 1);
    Type taken = index < 0 ? Type.UNKNOWN : parameters.get(index);
    boolean spread = callee.is(Modifier.VARARGS) && index == parameters.size() - 1;
    return TAKE_STRINGS.contains((spread ? taken.argument(0) : taken).name());
  }

  /** In {@code a + b + " in all"}, the first two may be added as numbers. */
  private static boolean isSummand(Value operand, Value sum) {
    int index = sum.children().indexOf(operand);
    return sum.children().stream()
        .limit(Math.max(2, index + 1))
        .noneMatch(each -> each.type().equals(Type.STRING));
  }

  private static boolean hasNumberFormat(Value operand) {
    return templates(operand).anyMatch(NUMBER_FORMAT.asPredicate());
  }

  private static boolean hasFormat(Value operand, String sign) {
    return templates(operand).anyMatch(template -> template.contains(sign));
  }

  private static Stream<String> templates(Value operand) {
    return Operands.around(operand)
        .filter(Value::isCall)
        .limit(1)
        .flatMap(call -> call.children().stream())
        .filter(part -> part.type().equals(Type.STRING))
        .flatMap(part -> part.texts().stream());
  }
}
