package dev.faultline.program;

import dev.faultline.parse.Kind;
import dev.faultline.ruleset.Model;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What containers hold in a {@link Scenario}. {@link Containers} says which stores a load can see,
 * and the run says what was stored.
 */
final class HeldValues {
  private final Interpreter machine;
  private final Map<Value, Possible> stored = new HashMap<>();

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
      return Possible.UNKNOWN;
    }
    for (int i = 0; i < operands.size(); i++) {
      note(operands.get(i), values.get(i));
    }
    if (store != null) {
      boolean plain = store.flag("replaces") && store.list("value").isEmpty() && values.size() == 1;
      setCell(receiver, plain ? values.get(0) : Possible.UNKNOWN);
      return Possible.UNKNOWN;
    }
    if (isCell(site) && values.size() == 1) {
      machine.state =
          machine.state == null ? null : machine.state.with(new Cell(site), values.get(0));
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

  /** What a load gives from a container. Only one that this run has made is looked into. */
  Possible load(Value load, Possible container) {
    Value creation = creationOf(container);
    Backflow.Step step =
        creation == null || !Containers.isLoad(load) ? null : load.program().backflow.step(load);
    if (creation == null || step == null) {
      return Possible.UNKNOWN;
    }
    if (isCell(creation)) {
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
  static boolean isFilled(Value container) {
    List<Value> origins = container.origins();
    return origins.size() == 1
        && !Containers.madeWith(origins.get(0)).isEmpty()
        && !origins.get(0).is("feeds-elements")
        && Containers.madeWith(origins.get(0)).get(0).key() != null;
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
      if (machine.state != null
          && each instanceof Instance cell
          && cell.creation() != null
          && isCell(cell.creation())) {
        machine.state =
            machine.state.with(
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
}
