package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.program.Budget;
import dev.faultline.program.Gap;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.Visited;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The expressions, variables, parameters and fields through which one value has been copied. */
public final class Lineage {

  private final Value start;

  private final Visited values;

  /** For each of the values, the index of the one that it was copied to. */
  private int[] copiedTo = new int[4];

  private boolean whole = true;
  private final List<Value> origins = new ArrayList<>(1);

  /**
   * Follows a value back.
   *
   * @param everywhere whether to go on through all callers, setters and bean definitions
   * @param stop the values at which to stop, which then count as origins
   */
  public Lineage(Value start, boolean everywhere, Predicate<Value> stop) {
    this.start = start;
    Backflow backflow = start.program().backflow;
    Budget budget = start.program().budget;
    int room = Budget.shareAt(start) / 3;
    long end = budget.spent() + 10L * room;
    values = new Visited(start);
    for (int i = 0; i < values.size(); i++) {
      Value value = values.get(i);
      boolean tooLong = values.size() > room || budget.spent() > end;
      boolean stopped = tooLong || stop.test(value);
      Backflow.Step step = stopped ? Backflow.Step.ORIGIN : backflow.step(value);
      whole &= !tooLong && !step.cut();
      List<Value> beyond =
          everywhere && step.open() && !stopped ? backflow.elsewhere(value) : List.of();
      if (step.open() && beyond.isEmpty()) {
        origins.add(value);
      }
      addSources(step.from(), i);
      addSources(beyond, i);
    }
    if (origins.isEmpty()) {
      origins.add(values.get(values.size() - 1));
    }
  }

  /** All of them, the nearest first, starting with the value itself. */
  public Set<Value> values() {
    return values;
  }

  public List<Value> origins() {
    return origins;
  }

  /**
   * The origins, without null and the nothing that a load gives in place of what has been put in.
   */
  public List<Value> presentOrigins() {
    return origins.stream().filter(origin -> !isAbsence(origin)).toList();
  }

  /** Where the steps ran out. What was not followed from there counts among the origins. */
  public List<Gap> gaps() {
    return whole ? List.of() : List.of(Gap.budget(start, "where this value comes from"));
  }

  /** The way from one of the {@link #values} to the value itself, both included. */
  public List<Value> pathFrom(Value source) {
    List<Value> path = new ArrayList<>(List.of(source));
    for (int i = values.indexOf(source); i != 0; path.add(values.get(i))) {
      i = copiedTo[i];
    }
    return path;
  }

  /**
   * What one of the origins is built from, and what has been put into it by the time that it is
   * read.
   */
  public List<Value> contentsOf(Value origin) {
    List<Value> contents = new ArrayList<>(Parts.builtFrom(origin));
    for (Parts.Entry entry : Parts.added(origin, start)) {
      contents.add(entry.value());
    }
    return contents;
  }

  /** The origins that are calls, and the calls made on the value before it is read. */
  public List<Value> shapingCalls() {
    Set<Value> calls = new LinkedHashSet<>();
    origins.stream().filter(Value::isCall).forEach(calls::add);
    origins.stream()
        .filter(origin -> !origin.is(Kind.LITERAL))
        .forEach(origin -> calls.addAll(Parts.callsOn(origin, start)));
    values().stream()
        .filter(value -> value.is(Kind.CALL) && value.method() == null)
        .forEach(calls::add);
    return List.copyOf(calls);
  }

  private void addSources(List<Value> sources, int copy) {
    for (int i = 0; i < sources.size(); i++) {
      if (values.add(sources.get(i))) {
        copiedTo =
            values.size() > copiedTo.length
                ? Arrays.copyOf(copiedTo, 2 * copiedTo.length)
                : copiedTo;
        copiedTo[values.size() - 1] = copy;
      }
    }
  }

  private static boolean isAbsence(Value origin) {
    Model model = origin.model("computes");
    return Symbol.NULL.equals(origin.constant())
        || (model != null && "null".equals(model.text("as")))
        || (Containers.isLoad(origin) && !origin.program().backflow.step(origin).from().isEmpty());
  }
}
