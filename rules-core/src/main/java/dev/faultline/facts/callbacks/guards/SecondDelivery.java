package dev.faultline.facts.callbacks.guards;

import dev.faultline.facts.callbacks.guards.StoredTests.StoredTest;
import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.Access.Change;
import dev.faultline.facts.callbacks.storage.Access.Medium;
import dev.faultline.facts.callbacks.storage.Access.Operation;
import dev.faultline.facts.callbacks.storage.Access.Trait;
import dev.faultline.facts.callbacks.storage.Table;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.parse.Kind;
import dev.faultline.program.Program;
import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Decisions.Decision;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Run;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Replays a second delivery: what does a test of stored state say once the first has written? */
final class SecondDelivery {
  private final Work work;
  private final Program program;
  private final Marks marks;
  private final Map<List<Object>, Run> supposed = new HashMap<>();

  SecondDelivery(Work work, Marks marks) {
    this.work = work;
    this.program = work.program();
    this.marks = marks;
  }

  /** Whether a write leaves something that a test of a read could come upon next time. */
  boolean changesOutcome(StoredTest test, Access read, Access write) {
    if (read.medium() != Medium.DATABASE) {
      // What is read out of a cached object says nothing of earlier deliveries, unless it is a
      // status.
      boolean telling =
          (test.columns().isEmpty() && (read.medium() != Medium.MEMORY || isOfResult(test)))
              || test.columns().stream()
                  .anyMatch(
                      column ->
                          CallbackWords.isState(program, column)
                              || CallbackWords.endsIn(program, column, "stamp-word"));
      return telling
          && !write.has(Trait.EXPIRY)
          && (write.is(Operation.DELETE) ? !isRefilled(read) : !marks.isLock(write));
    }
    return advancedColumn(test, write) != null
        || (test.columns().isEmpty() && (write.addsRow() || write.is(Operation.DELETE)))
        || leavesSelection(read, write);
  }

  /** A removal from a store that the handler also fills only refreshes a cache. */
  private boolean isRefilled(Access read) {
    return read.medium() == Medium.MEMORY
        && marks.writesTo(read).stream().map(Marks::accessOf).anyMatch(Access::addsRow);
  }

  private static boolean isOfResult(StoredTest test) {
    return test.test().subtree().stream()
        .anyMatch(part -> part.lineage().values().contains(test.source()));
  }

  /** The tested column that a write moves on, or null. */
  @Nullable String advancedColumn(StoredTest test, Access write) {
    return test.columns().stream()
        .filter(column -> marks.advances(write, column) && !picksBy(test, column))
        .findFirst()
        .orElse(null);
  }

  private boolean picksBy(StoredTest test, String column) {
    return !CallbackWords.isState(program, column)
        && Objects.requireNonNull(test.access()).conditions().stream()
            .anyMatch(each -> each.column().equals(column));
  }

  /** Whether the write moves a row into, or out of, what the read asks for. */
  private boolean leavesSelection(Access read, Access write) {
    return read.conditions().stream()
        .anyMatch(
            condition ->
                marks.advances(write, condition.column())
                    && (!condition.equality()
                        || !CallbackWords.endsIn(program, condition.column(), "stamp-word")));
  }

  /** False if the test is sure to come out the same for a second delivery. */
  boolean stopsRepeat(StoredTest test, Access read, Effect mark, Effect effect, Decision decision) {
    Access write = Marks.accessOf(mark);
    String column = read.medium() == Medium.DATABASE ? advancedColumn(test, write) : null;
    if (test.implicit()) {
      return column != null || !write.addsRow() || !decision.outcome() || isFiltered(test.test());
    }
    if (column != null) {
      return stopsByColumn(test, read, column, mark, decision);
    }
    if (read.medium() == Medium.DATABASE && leavesSelection(read, write)) {
      return true;
    }
    // A lookup that must find something is an existence check, unless the handler removes what it
    // finds.
    return write.is(Operation.DELETE)
        ? mayStop(whenNotFound(read), decision)
        : whenNotFound(read).reaches(effect.site())
            && (read.medium() == Medium.DATABASE || !asksForPresence(decision));
  }

  private boolean stopsByColumn(
      StoredTest test, Access read, String column, Effect mark, Decision decision) {
    Change change = Marks.accessOf(mark).change(column);
    Object written = change == null ? null : change.constant();
    if (written == null && CallbackWords.isState(program, column)) {
      return true;
    }
    if (asksForPresence(decision) && (written == null || onlyValidates(test, column, mark))) {
      return false;
    }
    if (written == null && countsRounds(decision.test(), column)) {
      return false;
    }
    // Of a time or an id that is written, it is known at least that it is there.
    return mayStop(
        afterWriting(read, column, Objects.requireNonNullElse(written, Instance.of(Type.UNKNOWN))),
        decision);
  }

  /** Asking for an id guards nothing, unless the method that asks goes on to clear that id. */
  private boolean onlyValidates(StoredTest test, String column, Effect mark) {
    return CallbackWords.endsIn(program, column, "stamp-word")
        && !mark.site().frame().isWithin(test.test().frame());
  }

  /** An id or a code bounds no loop: it has only travelled in one map with what does. */
  private boolean countsRounds(Value test, String column) {
    Value loop = test.parent();
    return loop != null
        && loop.is(Kind.LOOP)
        && test.name().startsWith("<")
        && CallbackWords.endsIn(program, column, "code-word");
  }

  /** Whether an effect needs a value to be there or above zero, as a written id or time is. */
  private static boolean asksForPresence(Decision decision) {
    Value test = decision.test();
    if (test.is(Kind.BINARY) && test.name().equals(decision.outcome() ? "&&" : "||")) {
      return test.children().stream()
          .anyMatch(part -> asksForPresence(new Decision(part, decision.outcome())));
    }
    if (test.isCall()) {
      return CallbackWords.lists(test, decision.outcome() ? "presence-test" : "absence-test");
    }
    return test.is(Kind.BINARY)
        && (Long.valueOf(0).equals(test.child(1).constant())
            || Symbol.NULL.equals(test.child(1).constant()))
        && (decision.outcome() ? Set.of(">", ">=", "!=") : Set.of("<", "<=", "=="))
            .contains(test.name());
  }

  private static boolean mayStop(Run run, Decision decision) {
    return run.mayComeOut(decision.test(), !decision.outcome());
  }

  /**
   * Whether a stream lets its elements through by a function of its own, which may ask for absence.
   */
  private static boolean isFiltered(Value stream) {
    return stream.lineage().values().stream()
        .anyMatch(each -> each.arguments().stream().anyMatch(argument -> argument.is(Kind.LAMBDA)));
  }

  private Run whenNotFound(Access read) {
    return supposed.computeIfAbsent(
        List.of(read.call()),
        key -> work.scenario().assume(read.call(), Symbol.NULL).run(work.frame()));
  }

  private Run afterWriting(Access read, String column, Object written) {
    Function<Value, @Nullable Object> stored =
        value -> {
          String property = value.field() != null || value.is("loads") ? value.property() : null;
          boolean scalar =
              value.equals(read.call())
                  && read.selected().equals(List.of(column))
                  && value.type().boxed().name().startsWith("java.lang.");
          return scalar
                  || (property != null
                      && Table.column(property).equals(column)
                      && value.dependsOn(read.call()::equals))
              ? written
              : null;
        };
    return supposed.computeIfAbsent(
        List.of(read.call(), column, written),
        key -> work.scenario().assume(stored).run(work.frame()));
  }
}
