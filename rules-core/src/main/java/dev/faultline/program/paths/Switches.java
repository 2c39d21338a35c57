package dev.faultline.program.paths;

import dev.faultline.parse.Kind;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.Values;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs switch statements and expressions in a {@link Scenario}. */
final class Switches {
  private final Interpreter machine;

  Switches(Interpreter machine) {
    this.machine = machine;
  }

  Possible run(Value choice) {
    int mark = machine.jumps.size();
    Possible selector = machine.execute(choice.child(0));
    State selected = machine.state;
    List<Value> cases = choice.children().subList(1, choice.node().children().size());
    List<Possible> matches = cases.stream().map(entry -> matches(entry, selector)).toList();
    int sure =
        IntStream.range(0, cases.size())
            .filter(i -> !matches.get(i).mayBe(false))
            .findFirst()
            .orElse(-1);
    boolean isCovered =
        sure >= 0
            || (selector.isKnown()
                && selector.values().stream()
                    .allMatch(
                        value -> cases.stream().anyMatch(entry -> surelyMatches(entry, value))));
    boolean fallsOut = !isCovered && choice.name().isEmpty();
    machine.state = null;
    for (int i = 0; i < cases.size(); i++) {
      boolean isDefault = cases.get(i).node().children().size() == 1;
      fallsOut &= !isDefault;
      machine.state =
          State.join(
              machine.state,
              (sure >= 0 ? i == sure : isDefault ? !isCovered : matches.get(i).mayBe(true))
                  ? selected
                  : null);
      machine.execute(choice.frame().at(cases.get(i).node().last()));
    }
    machine.state = State.join(machine.state, fallsOut ? selected : null);
    Possible result =
        machine.land(
            mark,
            jump ->
                (jump.kind() == Kind.YIELD && !choice.name().isEmpty())
                    || (jump.kind() == Kind.BREAK && jump.at().name().isEmpty()));
    return result.values().isEmpty() ? Possible.UNKNOWN : result;
  }

  private boolean surelyMatches(Value entry, Object selector) {
    return !labelsOf(entry).isEmpty()
        && !compare(entry, labelsOf(entry), Possible.of(selector)).mayBe(false);
  }

  private static List<Value> labelsOf(Value entry) {
    return Values.of(entry.frame(), entry.node().allButLast());
  }

  private Possible matches(Value entry, Possible selector) {
    List<Value> labels = labelsOf(entry);
    if (labels.isEmpty() || machine.state == null) {
      return Possible.UNKNOWN;
    }
    labels.stream()
        .filter(label -> label.is(Kind.VARIABLE))
        .forEach(pattern -> machine.bind(pattern, selector));
    Possible result = compare(entry, labels, selector);
    machine.run.tests.merge(entry, result, Possible::or);
    machine.run.influence.tested(entry);
    return result;
  }

  private Possible compare(Value entry, List<Value> labels, Possible selector) {
    Object assumed = machine.assumed(entry);
    return assumed != null
        ? Possible.of(assumed)
        : selector.flatMap(
            value -> {
              List<Possible> each =
                  labels.stream()
                      .map(
                          label ->
                              label.is(Kind.VARIABLE)
                                  ? LibraryCalls.isInstance(
                                      Possible.of(value), label.type(), label.program())
                                  : value instanceof Symbol symbol && label.is(Kind.NAME)
                                      ? Possible.of(symbol.name().equals(label.name()))
                                      : Possible.of(value).equalTo(Possible.of(valueOf(label))))
                      .toList();
              return each.stream().anyMatch(match -> !match.mayBe(false))
                  ? Possible.of(true)
                  : each.stream().reduce(Possible.NOTHING, Possible::or);
            });
  }

  /** The value of a case label. That of a library's enum is named without its type. */
  private static @Nullable Object valueOf(Value label) {
    Object constant = label.constant();
    Value selector =
        Objects.requireNonNull(Objects.requireNonNull(label.parent()).parent()).child(0);
    return constant != null || !label.is(Kind.NAME)
        ? constant
        : label.program().modelTypes.constant(selector.type(), label.name());
  }
}
