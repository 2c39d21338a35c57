package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeRef;
import dev.faultline.program.Budget;
import dev.faultline.program.Field;
import dev.faultline.program.Memo;
import dev.faultline.program.Resolution;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.Visited;
import dev.faultline.program.calls.Compositions;
import dev.faultline.program.resolve.Targets;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Folds an expression to its one possible value. */
public final class Constants {
  private final Memo<Value, Optional<Object>> known =
      new Memo<>(this::foldWithinShare, key -> Optional.empty());

  public @Nullable Object of(Value value) {
    Object direct = direct(value);
    return direct != null ? direct : known.get(value).orElse(null);
  }

  /** A value's origins, where an enum constant counts as one in place of its {@code new}. */
  static List<Value> origins(Value value) {
    return new Lineage(value, false, each -> direct(each) != null).origins();
  }

  /**
   * The value of a literal, a class literal, an enum constant or a library's constant; else null.
   */
  public static @Nullable Object direct(Value value) {
    if (value.is(Kind.LITERAL)) {
      Resolution known = Resolution.of(value.node(), value.program());
      if (known.literal == null) {
        known.literal = literal(value.node());
      }
      return known.literal;
    }
    if (value.is(Kind.CLASS_LITERAL)) {
      return new Symbol(value.type().argument(0).toString(), "class");
    }
    Targets.FieldRef read =
        value.is(Kind.NAME) || value.is(Kind.FIELD)
            ? value.program().targets.field(value.node(), value.frame().method())
            : null;
    Field field = read == null ? null : read.field();
    if (read == null || field != null) {
      return field != null && field.is(Modifier.ENUM_CONSTANT)
          ? new Symbol(field.owner().name(), field.name())
          : null;
    }
    if (read.owner().name().equals("java.lang.Boolean")) {
      return value.name().equals("TRUE");
    }
    Object known =
        read.statically() ? value.program().modelTypes.constant(read.owner(), value.name()) : null;
    return known != null || !read.statically()
        ? known
        : new Symbol(read.owner().name(), value.name());
  }

  /** Applies an arithmetic operator or a concatenation, or returns null. */
  public static @Nullable Object apply(String operator, Object left, Object right) {
    if (operator.equals("+") && (left instanceof String || right instanceof String)) {
      return left instanceof Symbol || right instanceof Symbol ? null : left.toString() + right;
    }
    if (!(left instanceof Long a) || !(right instanceof Long b)) {
      return null;
    }
    return switch (operator) {
      case "+" -> a + b;
      case "-" -> a - b;
      case "*" -> a * b;
      case "/" -> b == 0 ? null : a / b;
      case "%" -> b == 0 ? null : a % b;
      case "<<" -> a << b;
      case "&" -> a & b;
      case "|" -> a | b;
      default -> null;
    };
  }

  /** A constant is seldom far away, and "not known" is always a safe answer. */
  private Optional<Object> foldWithinShare(Value value) {
    List<Object> folded = new ArrayList<>(1);
    value
        .program()
        .budget
        .allowsShare(
            Budget.shareAt(value), () -> Stream.ofNullable(fold(value)).forEach(folded::add));
    return folded.stream().findFirst();
  }

  private @Nullable Object fold(Value value) {
    Object only = null;
    Visited copies = new Visited(value);
    for (int i = 0; i < copies.size(); i++) {
      Value copy = copies.get(i);
      Value composition = Compositions.runBy(copy);
      if (composition != null && Compositions.wayOf(composition) != Compositions.Way.SEQUENCE) {
        return null;
      }
      Backflow.Step step =
          direct(copy) != null ? Backflow.Step.ORIGIN : copy.program().backflow.step(copy);
      if (step.open()) {
        Object constant = atOrigin(copy);
        if (constant == null || (only != null && !only.equals(constant))) {
          return null;
        }
        only = constant;
      }
      copies.addAll(step.from());
    }
    return only;
  }

  private @Nullable Object atOrigin(Value origin) {
    if (origin.is(Kind.UNARY)) {
      Object operand = of(origin.child(0));
      return operand instanceof Boolean truth
          ? (Object) !truth
          : operand == null ? null : apply(origin.name(), 0L, operand);
    }
    if (origin.is(Kind.BINARY)) {
      Object result = of(origin.child(0));
      for (int i = 1; result != null && i < origin.node().children().size(); i++) {
        Object operand = of(origin.child(i));
        result = operand == null ? null : apply(origin.name(), result, operand);
      }
      return result;
    }
    Value receiver =
        origin.name().equals("name") || origin.name().equals("toString") ? origin.receiver() : null;
    Object named = receiver == null ? null : of(receiver);
    return named instanceof Symbol || named instanceof String ? named.toString() : direct(origin);
  }

  private static @Nullable Object literal(Node node) {
    TypeRef type = node.type();
    return switch (type == null ? "null" : type.name()) {
      case "null" -> Symbol.NULL;
      case "boolean" -> Boolean.valueOf(node.text());
      case "int", "long" ->
          integer(node.text().replace("_", "").replaceFirst("[lL]$", "").toLowerCase(Locale.ROOT));
      case "double" -> Double.valueOf(node.text().replace("_", ""));
      default -> node.text();
    };
  }

  private static Long integer(String digits) {
    int radix =
        digits.startsWith("0x")
            ? 16
            : digits.startsWith("0b") ? 2 : digits.matches("0[0-7]+") ? 8 : 10;
    return new BigInteger(radix == 16 || radix == 2 ? digits.substring(2) : digits, radix)
        .longValue();
  }
}
