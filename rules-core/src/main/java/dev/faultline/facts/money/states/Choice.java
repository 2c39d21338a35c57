package dev.faultline.facts.money.states;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Lineage;
import dev.faultline.program.flow.Parts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that an expression may be.
 *
 * @param origin where it is named or made
 * @param name the constant's name or text; null if it is no constant
 * @param way what must run for the expression to be this, from the origin on
 */
public record Choice(Value origin, @Nullable String name, List<Value> way) {
  private static final Set<Kind> DECLARATIONS =
      Set.of(Kind.PARAMETER, Kind.VARIABLE, Kind.METHOD, Kind.ASSIGN, Kind.THIS);

  /** All that a value may be. {@code State.PAID.code()} counts as {@code PAID}. */
  public static List<Choice> of(Value value) {
    List<Choice> choices = new ArrayList<>();
    collect(value, List.of(), new HashSet<>(), choices);
    return choices;
  }

  /** The names of the constants among them. */
  public static List<String> namesOf(Value value) {
    return of(value).stream().flatMap(choice -> Stream.ofNullable(choice.name())).toList();
  }

  public Meaning meaning() {
    return name == null ? Meaning.OTHER : Meaning.of(origin.program(), name);
  }

  private static void collect(Value value, List<Value> onward, Set<Value> seen, List<Choice> all) {
    Lineage lineage =
        new Lineage(value, false, each -> nameOf(each) != null || spelledOut(each) != null);
    for (Value origin : lineage.origins()) {
      // What other callers store in the same field is no choice of this chain of calls.
      if (!origin.frame().root().equals(value.frame().root()) || !seen.add(origin)) {
        continue;
      }
      List<Value> way = new ArrayList<>(lineage.pathFrom(origin));
      way.removeIf(
          step ->
              DECLARATIONS.contains(step.kind())
                  || !step.frame().root().equals(value.frame().root()));
      way.replaceAll(Choice::asWritten);
      way.addAll(onward);
      Value whole = spelledOut(origin);
      if (whole != null) {
        collect(whole, way, seen, all);
      } else if (!origin.isNullLiteral()) {
        all.add(new Choice(origin, nameOf(origin), way));
      }
    }
  }

  private static Value asWritten(Value step) {
    Value call = step.frame().caller();
    return step.frame().method().isGenerated() && call != null ? asWritten(call) : step;
  }

  private static @Nullable String nameOf(Value value) {
    if (value.is(Kind.LITERAL)) {
      return value.isNullLiteral() ? null : value.name();
    }
    if (!value.is(Kind.NAME) && !value.is(Kind.FIELD)) {
      return null;
    }
    Field field = value.field();
    boolean fixed =
        field == null
            ? value.origins().contains(value) && value.constant() != null
            : field.is(Modifier.STATIC) || field.is(Modifier.ENUM_CONSTANT);
    if (!fixed) {
      return null;
    }
    return value.constant() instanceof String text
            && Meaning.of(value.program(), text) != Meaning.OTHER
        ? text
        : value.name();
  }

  /** The value of which this one is only another form: its code, its name or its number. */
  private static @Nullable Value spelledOut(Value value) {
    Value whole = value.is(Kind.FIELD) ? value.child(0) : value.receiver();
    if (whole != null && value.arguments().isEmpty() && !whole.is(Kind.THIS)) {
      ClassDef type = whole.type().source();
      boolean ofEnum = type != null && type.isEnum() && nameOf(value) == null;
      if ((ofEnum && (value.field() != null || value.method() == null || isGenerated(value)))
          || (value.isCall() && nameOf(whole) != null && whole.constant() instanceof Symbol)) {
        return whole;
      }
    }
    List<Value> parts = value.is(Kind.CALL) ? Parts.builtFrom(value) : List.of();
    return parts.size() == 1 ? parts.get(0) : null;
  }

  private static boolean isGenerated(Value call) {
    Method method = call.method();
    return method != null && method.isGenerated();
  }
}
