package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.program.Member;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Visited;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Generic code cannot make an object of its user's type, so one that comes out of it has been put
 * in. This carries a value through libraries that no model describes.
 */
final class Parametricity {
  private static final List<String> DESCRIBING_ROLES =
      List.of(
          "same",
          "derives",
          "loads",
          "stores",
          "computes",
          "feeds",
          "feeds-elements",
          "future-stage",
          "stream-collector",
          "composes",
          "identity",
          "lists-keys");

  private Parametricity() {}

  /** Whether a generic call of the JDK that no model describes may give back what it is given. */
  static boolean mayHandOn(Value call) {
    Member member = call.target().member();
    return member != null
        && call.is(Kind.CALL)
        && call.ownerType().name().startsWith("java.util.")
        && (member.result().isVariable() || !member.result().arguments().isEmpty())
        && DESCRIBING_ROLES.stream().noneMatch(call::is);
  }

  /** Whether so few objects have a type that it says which of them a value is. */
  static boolean isTelling(Type type) {
    return type.isKnown()
        && !type.isVariable()
        && !type.isArray()
        && !Type.isPrimitive(type.name())
        && !type.name().startsWith("java.lang.")
        && !type.name().startsWith("java.util.");
  }

  /**
   * The objects of a value's own type that it can be: its origins, or what went into the generic
   * code that gave it.
   */
  static Set<Value> objectsBehind(Value value) {
    Set<Value> objects = new LinkedHashSet<>();
    Visited seen = new Visited(value);
    for (int i = 0; i < seen.size(); i++) {
      Value each = seen.get(i);
      Backflow.Step step = each.program().backflow.step(each);
      seen.addAll(step.from());
      if (!step.open() || each.is(Kind.LITERAL)) {
        continue;
      }
      List<Value> inputs =
          Flows.inputs(each).stream().filter(input -> mayCarry(input, each, value.type())).toList();
      if (inputs.isEmpty() && hasType(each, value.type())) {
        objects.add(each);
      }
      seen.addAll(inputs);
    }
    return objects;
  }

  /** An object's own methods give other objects, as a response's give the one before it. */
  private static boolean mayCarry(Value input, Value user, Type wanted) {
    Type type = input.type();
    if (hasType(input, wanted)) {
      return !input.equals(user.receiver());
    }
    return input.is(Kind.LAMBDA)
        || !type.isKnown()
        || type.isVariable()
        || type.source() != null
        || type.name().startsWith("java.util.")
        || mentions(type, wanted);
  }

  private static boolean mentions(Type type, Type wanted) {
    return type.arguments().stream()
        .anyMatch(
            each ->
                !each.isKnown()
                    || each.isVariable()
                    || each.source() != null
                    || each.name().equals(wanted.name())
                    || mentions(each, wanted));
  }

  private static boolean hasType(Value value, Type type) {
    return value.type().name().equals(type.name());
  }
}
