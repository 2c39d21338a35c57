package dev.faultline.program.paths;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Constants;
import dev.faultline.program.flow.Heap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads and writes the local variables and fields of a {@link Scenario}. */
final class Variables {
  private final Interpreter machine;
  private final HeldValues held;
  private final Set<Value> made = new HashSet<>();
  private final Set<Value> escaped = new HashSet<>();

  /** What {@code this} is in each method that has been entered. */
  private final Map<Frame, Possible> selves = new HashMap<>();

  Variables(Interpreter machine, HeldValues held) {
    this.machine = machine;
    this.held = held;
  }

  void enter(Frame frame, Possible self) {
    selves.put(frame, self);
  }

  boolean hasEntered(Frame frame) {
    return selves.containsKey(frame);
  }

  /** What {@code this} is at an expression. */
  Possible self(Value at) {
    return selves.getOrDefault(at.frame().self().frame(), Possible.UNKNOWN);
  }

  Possible read(Value read) {
    Value local = local(read);
    State state = machine.state;
    if (local != null) {
      Possible known = state == null ? null : state.known().get(local);
      // What a run's first frame was given lies before the run, where only value flow can see it.
      boolean fromBefore =
          !selves.containsKey(local.frame())
              && (local.is(Kind.PARAMETER) || !local.frame().equals(read.frame()));
      return known != null
          ? known
          : fromBefore && local.frame().caller() != null
              ? Possible.of(read.constant())
              : Possible.UNKNOWN;
    }
    Possible owner = read.is(Kind.FIELD) ? machine.execute(read.child(0)) : self(read);
    Field field = read.field();
    return field == null ? Possible.of(Constants.direct(read)) : load(read, field, owner);
  }

  Possible load(Value read, Field field, Possible owner) {
    Possible result = Possible.NOTHING;
    for (Object object : owner.values()) {
      State.Slot slot = slot(read, field, object);
      Possible known =
          slot == null || machine.state == null ? null : machine.state.known().get(slot);
      if (known == null && object instanceof Symbol constant && !field.is(Modifier.STATIC)) {
        known = ofEnumConstant(constant, field);
      } else if (known == null && slot != null && initialValue(slot).isKnown()) {
        known = initialValue(slot);
      } else if (known == null && object instanceof Instance made && isConstant(made.creation())) {
        known = fixedIn(Objects.requireNonNull(made.creation()), field);
      } else if (known == null) {
        known = objectOf(field);
      }
      boolean fixed =
          (field.is(Modifier.FINAL) || field.is(Modifier.PRIVATE))
              && (slot != null || object instanceof Symbol)
              && isSimple(field);
      result =
          result.or(
              known != null
                  ? known
                  : Possible.of(fixed || isOption(read, field) ? read.constant() : null));
    }
    return result;
  }

  /**
   * A final flag of an object that a caller of the run made, as in {@code send(new
   * Options(false))}.
   */
  private static boolean isOption(Value read, Field field) {
    Value holder =
        field.is(Modifier.FINAL) && field.type().name().equals("boolean") ? read.container() : null;
    return holder != null && holder.origins().stream().allMatch(origin -> origin.is(Kind.NEW));
  }

  /** Whether a field can hold a constant at all, which spares following the others. */
  private static boolean isSimple(Field field) {
    Type type = field.type();
    return type.boxed().name().startsWith("java.lang.")
        || (type.source() != null && type.source().isEnum());
  }

  private static State.@Nullable Slot slot(Value access, Field field, Object owner) {
    if (!field.is(Modifier.STATIC)
        && owner instanceof Instance instance
        && instance.creation() != null) {
      return new State.Slot(instance.creation(), field);
    }
    boolean own =
        field.is(Modifier.STATIC) || access.is(Kind.NAME) || access.node().child(0).is(Kind.THIS);
    return own ? new State.Slot(null, field) : null;
  }

  private static @Nullable Value local(Value name) {
    Node declaration =
        name.is(Kind.NAME) ? name.frame().method().locals().declaration(name.node()) : null;
    if (declaration == null) {
      return null;
    }
    boolean mayBeCaptured = name.frame().method().enclosing() != null;
    return (mayBeCaptured
            ? name.frame().lexical(name.program().declarations.methodAround(declaration))
            : name.frame())
        .at(declaration);
  }

  Possible store(Object key, Possible value) {
    machine.set(key, value);
    return value;
  }

  Possible assign(Value assignment) {
    Value target = assignment.child(0);
    Possible owner = target.is(Kind.NAME) ? self(target) : machine.execute(target.child(0));
    Possible before = assignment.name().startsWith("x") ? machine.execute(target) : null;
    Possible value = machine.execute(assignment.child(1));
    Value local = local(target);
    Field field = target.field();
    if (local != null) {
      store(local, value);
    } else if (field != null) {
      owner.values().stream()
          .map(object -> slot(target, field, object))
          .filter(Objects::nonNull)
          .map(
              slot ->
                  isSetForSure(slot, assignment)
                      ? slot
                      : new State.Slot(slot.creation(), field, initialValue(slot)))
          .forEach(slot -> store(slot, value));
    } else if (target.is(Kind.INDEX)) {
      held.assign(assignment, owner, value);
    }
    machine.record(assignment);
    return before != null ? before : value;
  }

  /** Notes that code which the run does not enter gets hold of some objects. */
  void escape(Possible objects) {
    for (Object each : objects.values()) {
      if (each instanceof Instance object
          && object.creation() != null
          && object.type().source() != null) {
        escaped.add(object.creation());
      }
    }
  }

  /** Notes that the constructor of an object has run. */
  void made(Value creation) {
    made.add(creation);
  }

  /** What a field holds until it is assigned, in an object whose every change the run has seen. */
  private Possible initialValue(State.Slot slot) {
    Field field = slot.field();
    Method initializer = field.initializer();
    if (!made.contains(slot.creation())
        || escaped.contains(slot.creation())
        || !field.annotations().isEmpty()
        || !isSimple(field)) {
      return Possible.UNKNOWN;
    } else if (initializer != null) {
      return Possible.of(initializer.frame().returns().get(0).constant());
    }
    return field.type().name().equals("boolean") ? Possible.of(false) : Possible.UNKNOWN;
  }

  /** Whether no branch lies between the creation of an object and an assignment to its field. */
  private static boolean isSetForSure(State.Slot slot, Value assignment) {
    Value creation = slot.creation();
    return creation == null
        || assignment.surroundings().stream()
            .takeWhile(around -> !creation.isWithin(around))
            .noneMatch(
                around ->
                    around.is(Kind.IF)
                        || around.is(Kind.SWITCH)
                        || around.is(Kind.TRY)
                        || around.kind().isLoop());
  }

  private static @Nullable Possible ofEnumConstant(Symbol constant, Field field) {
    Value creation = field.owner().isEnum() ? creationOf(constant, field.owner()) : null;
    return creation == null ? null : fixedIn(creation, field);
  }

  /** Where a constant of an enum is made, or null. */
  static @Nullable Value creationOf(Symbol constant, ClassDef type) {
    Field declared = type.field(constant.name());
    return declared == null || declared.assignedValues().size() != 1
        ? null
        : declared.assignedValues().get(0);
  }

  /** The object of a constant such as {@code Result.OK}; null for any other field. */
  private static @Nullable Possible objectOf(Field field) {
    Method initializer =
        field.is(Modifier.STATIC) && field.is(Modifier.FINAL) && !field.is(Modifier.ENUM_CONSTANT)
            ? field.initializer()
            : null;
    Value made = initializer == null ? null : initializer.frame().returns().get(0);
    return made != null && made.is(Kind.NEW) && made.type().source() != null
        ? Possible.of(new Instance(made.type(), made, null))
        : null;
  }

  private static boolean isConstant(@Nullable Value creation) {
    return creation != null
        && creation.frame().caller() == null
        && creation.frame().method().initializedField() != null;
  }

  /** What an object that no run makes has in a field that cannot change; else null. */
  private static @Nullable Possible fixedIn(Value creation, Field field) {
    List<Heap.Store> stores =
        field.isSettable() ? List.of() : creation.program().heap.stores(creation, field);
    return stores.size() == 1 ? Possible.of(stores.get(0).value().constant()) : null;
  }
}
