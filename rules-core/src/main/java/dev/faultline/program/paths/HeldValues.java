package dev.faultline.program.paths;

import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Backflow;
import dev.faultline.program.flow.Constants;
import dev.faultline.program.flow.Containers;
import dev.faultline.program.flow.Fillings;
import dev.faultline.program.flow.Parts;
import dev.faultline.ruleset.Model;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What containers hold in a {@link Scenario}. {@link Containers} says which stores a load can see,
 * and the run says what was stored.
 */
final class HeldValues {
  private final Interpreter machine;
  private final Map<Value, Possible> stored = new HashMap<>();

  /** Whether the collection that is made at {@code creation} has an element. */
  private record Filled(Value creation) {}

  /** The one value of the atomic, or of the array of one, that is made at {@code creation}. */
  private record Cell(Value creation) {}

  HeldValues(Interpreter machine) {
    this.machine = machine;
  }

  /** Notes what a call or an array is given, and returns the container if it makes one. */
  Possible fill(Value site, Possible receiver, List<Value> operands, List<Possible> values) {
    Model store = site.model("stores");
    Model made = site.model("derives");
    boolean makes =
        site.is(Kind.ARRAY) || site.is("pairs") || (made != null && made.text("keeps") != null);
    if (store == null && !makes) {
      return site.is(Kind.NEW) ? startEmpty(site, values) : Possible.UNKNOWN;
    }
    for (int i = 0; i < operands.size(); i++) {
      note(operands.get(i), values.get(i));
    }
    Model counter = site.model("steps-counter");
    if (counter != null) {
      return stepCounter(receiver, counter);
    }
    if (store != null) {
      boolean plain = store.flag("replaces") && store.list("value").isEmpty() && values.size() == 1;
      setCell(receiver, plain ? values.get(0) : Possible.UNKNOWN);
      setFilled(receiver, store.flag("all") ? Possible.UNKNOWN : Possible.of(true));
      return Possible.UNKNOWN;
    }
    if (isCell(site) && values.size() == 1) {
      machine.set(new Cell(site), values.get(0));
    } else if (isCell(site) && values.isEmpty()) {
      machine.set(
          new Cell(site),
          Possible.of(
              site.type().simpleName().equals("AtomicBoolean") ? (Object) false : (Object) 0L));
    }
    return Possible.of(new Instance(site.type(), site, null));
  }

  void assign(Value assignment, Possible array, Possible value) {
    note(assignment.child(1), value);
    setCell(array, value);
  }

  /** Notes the value of an expression that a load may give. */
  void note(Value operand, Possible value) {
    if (operand.is(Kind.LITERAL)) {
      return;
    }
    if (value.isKnown() && !value.values().isEmpty()) {
      stored.put(operand, value);
      machine.effects++;
    } else if (!stored.isEmpty()) {
      stored.remove(operand);
    }
  }

  /** What a load gives from a container. */
  Possible load(Value load, Possible container) {
    Value creation = creationOf(container);
    if ((creation == null && stored.isEmpty()) || !Containers.isLoad(load)) {
      return Possible.UNKNOWN;
    }

    Backflow.Step step = load.program().backflow.step(load);
    if (creation == null && step.from().stream().anyMatch(source -> !stored.containsKey(source))) {
      return Possible.UNKNOWN;
    } else if (creation != null && isCell(creation)) {
      Possible held = machine.state == null ? null : machine.state.known().get(new Cell(creation));
      return held != null && step.from().stream().allMatch(store -> isSeen(store, creation))
          ? held
          : Possible.UNKNOWN;
    }
    return step.open()
        ? Possible.UNKNOWN
        : step.from().stream().map(this::valueAt).reduce(Possible.NOTHING, Possible::or);
  }

  /** Whether a container surely has an element, since it is written out with one. */
  static boolean isWrittenOut(Value container) {
    List<Value> origins = container.origins();
    return origins.size() == 1
        && !Fillings.madeWith(origins.get(0)).isEmpty()
        && !origins.get(0).is("feeds-elements")
        && Fillings.madeWith(origins.get(0)).get(0).key() != null;
  }

  private Possible valueAt(Value source) {
    return source.is(Kind.LITERAL)
        ? Possible.of(Constants.direct(source))
        : stored.getOrDefault(source, Possible.UNKNOWN);
  }

  /** Code that the run has not entered may have set the cell. */
  private boolean isSeen(Value store, Value creation) {
    return store.frame().equals(creation.frame()) || machine.hasEntered(store.frame());
  }

  private void setCell(Possible holder, Possible value) {
    for (Object each : holder.values()) {
      if (each instanceof Instance cell && cell.creation() != null && isCell(cell.creation())) {
        machine.set(
            new Cell(cell.creation()), holder.values().size() == 1 ? value : Possible.UNKNOWN);
      }
    }
  }

  private static boolean isCell(Value creation) {
    return creation.is(Kind.ARRAY)
        ? creation.node().children().size() == 1
        : creation.is(Kind.NEW)
            && creation.type().name().startsWith("java.util.concurrent.atomic.");
  }

  private static @Nullable Value creationOf(Possible container) {
    return container.values().size() == 1
            && container.values().iterator().next() instanceof Instance instance
        ? instance.creation()
        : null;
  }

  /** Whether each of the collections has an element. */
  Possible isFilled(Possible collections) {
    return collections.flatMap(
        each ->
            each instanceof Instance made && made.creation() != null
                ? isFilledAt(made.creation())
                : Possible.UNKNOWN);
  }

  private Possible isFilledAt(Value creation) {
    if (!isCollection(creation) || !isOnlyAddedTo(creation)) {
      return Possible.UNKNOWN;
    } else if (creation.is(Kind.CALL)) {
      return creation.receiver() != null || !Fillings.sharedBy(creation).isEmpty()
          ? Possible.UNKNOWN
          : Possible.of(!creation.arguments().isEmpty());
    }
    Possible filled =
        machine.state == null ? null : machine.state.known().get(new Filled(creation));
    return filled == null ? Possible.UNKNOWN : filled;
  }

  /** Whether the run sees all that changes a collection's size. */
  private boolean isOnlyAddedTo(Value creation) {
    return !creation.program().aliases.isCutShort(creation)
        && !Containers.mayBeFilledByLibrary(creation)
        && creation.aliases().stream()
            .noneMatch(
                alias ->
                    alias.field() != null
                        && !machine.hasEntered(alias.frame())
                        && !alias.frame().equals(creation.frame()))
        && creation.uses().stream().noneMatch(use -> use.is("takes-next") || use.is("shrinks"))
        && Parts.everAdded(creation).stream()
            .allMatch(
                entry ->
                    entry.call().frame().equals(creation.frame())
                        || machine.hasEntered(entry.call().frame()));
  }

  private Possible startEmpty(Value creation, List<Possible> arguments) {
    if (arguments.isEmpty() && isCollection(creation)) {
      machine.set(
          new Filled(creation), isStillHeld(creation) ? Possible.UNKNOWN : Possible.of(false));
    }
    return Possible.UNKNOWN;
  }

  /**
   * Whether another variable keeps what an earlier round made here. A run cannot tell the two
   * objects apart.
   */
  private boolean isStillHeld(Value creation) {
    Known known = machine.state == null ? Known.NOTHING : machine.state.known();
    return known.get(new Filled(creation)) != null
        && IntStream.range(0, known.size())
            .anyMatch(
                i ->
                    !known.key(i).equals(creation.parent())
                        && known.value(i).values().stream()
                            .anyMatch(
                                held ->
                                    held instanceof Instance object
                                        && creation.equals(object.creation())));
  }

  private void setFilled(Possible holder, Possible filled) {
    for (Object each : holder.values()) {
      if (each instanceof Instance made
          && made.creation() != null
          && isCollection(made.creation())) {
        machine.set(
            new Filled(made.creation()), holder.values().size() == 1 ? filled : Possible.UNKNOWN);
      }
    }
  }

  static boolean isCollection(Value creation) {
    return creation.isCall()
        && creation.type().source() == null
        && (creation.program().isSubtype(creation.type(), "java.util.Collection")
            || (creation.is(Kind.NEW)
                && creation.program().isSubtype(creation.type(), "java.util.Map")));
  }

  private Possible stepCounter(Possible counter, Model model) {
    Value creation = creationOf(counter);
    boolean inSight =
        creation != null
            && Parts.everAdded(creation).stream().allMatch(entry -> isSeen(entry.call(), creation));
    Possible before =
        creation == null || !inSight || machine.state == null
            ? null
            : machine.state.known().get(new Cell(creation));
    Possible after =
        before == null
            ? Possible.UNKNOWN
            : before.map(count -> Constants.apply("+", count, (long) model.number("by", 0)));
    setCell(counter, after);
    return before != null && model.flag("before") ? before : after;
  }
}
