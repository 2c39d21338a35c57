package dev.faultline.program.paths;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Budget;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.flow.Backflow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Runs the statements of a {@link Scenario} along all possible paths at once. */
final class Interpreter {
  /**
   * After this many steps, only the calls that lead to watched values are entered and loops run
   * twice.
   */
  static final int MAX_STEPS = 10_000;

  final Scenario scenario;
  final Run run;
  final Rounds rounds;
  private final Value start;
  private final Budget budget;
  private final @Nullable Forced forced;
  private final Evaluator evaluator;
  private final Switches switches = new Switches(this);
  private final TryStatements tries = new TryStatements(this);
  private final Map<Value, Integer> watchedIndex = new HashMap<>();

  /** The paths that are on their way out of a statement. */
  final List<Jump> jumps = new ArrayList<>();

  /** Null where no path arrives. */
  @Nullable State state = State.START;

  /** Where any call in the innermost try may have failed. */
  @Nullable State failing;

  /** Counts what matters to a run but is not in its state: watched arrivals and stored values. */
  int effects;

  int tryDepth;

  /** How many tries were open when the helper that is running was entered. */
  int helperTryDepth;

  int steps;

  /**
   * A {@code return}, {@code throw}, {@code break}, {@code continue} or {@code yield} under way.
   */
  record Jump(Kind kind, Value at, State state, Possible value) {}

  /** A test whose outcome is fixed in a repeat of an earlier run. */
  record Forced(Value test, boolean outcome, Influence earlier, boolean skipsIdle) {}

  Interpreter(Scenario scenario, Value start, @Nullable Forced forced) {
    this.forced = forced;
    this.scenario = scenario;
    this.start = start;
    this.evaluator = new Evaluator(this, start);
    this.budget = start.program().budget;
    this.run = new Run(scenario, start);
    this.rounds = new Rounds(this);
    scenario.watched.forEach(value -> watchedIndex.put(value, watchedIndex.size()));
  }

  Run run() {
    scenario.given.forEach(
        (parameter, value) -> evaluator.variables.store(parameter, Possible.of(value)));
    rounds.begin(start);
    execute(start);
    jump(Kind.RETURN, start, Possible.UNKNOWN);
    jumps.forEach(
        jump ->
            run.exits.add(
                new Run.Exit(
                    jump.at(),
                    jump.kind() == Kind.THROW,
                    Optionals.unwrap(FutureStages.valueOf(jump.value())),
                    run.passed(jump.state()))));
    if (isExhausted()) {
      run.gaps.add(Gap.budget(start, "all the paths through this code"));
    }
    return run;
  }

  boolean isExhausted() {
    return steps > MAX_STEPS;
  }

  /** Runs a statement or evaluates an expression. */
  Possible execute(Value value) {
    if (state == null) {
      return Possible.NOTHING;
    }
    steps++;
    budget.step();
    Possible result = Possible.UNKNOWN;
    if (!value.isCall() && watchedIndex.containsKey(value)) {
      arrive(value);
    }
    switch (value.kind()) {
      case BLOCK -> block(value);
      case SYNCHRONIZED -> value.children().forEach(this::execute);
      case IF, CONDITIONAL -> result = branch(value);
      case LOOP, FOR_EACH -> loop(value);
      case SWITCH -> result = switches.run(value);
      case TRY -> tries.run(value);
      case LABELED -> {
        int mark = jumps.size();
        execute(value.child(0));
        land(mark, jump -> jump.kind() == Kind.BREAK && jump.at().name().equals(value.name()));
      }
      case RETURN, THROW, YIELD, BREAK, CONTINUE -> {
        Possible operand =
            value.node().children().isEmpty() ? Possible.UNKNOWN : evaluator.operandOfJump(value);
        record(value);
        jump(value.kind(), value, operand);
      }
      default -> result = evaluator.evaluate(value);
    }
    Object assumed = assumed(value);
    return state == null ? Possible.NOTHING : assumed != null ? Possible.of(assumed) : result;
  }

  /** Evaluates a condition, and lists it as a test. */
  Possible test(Value condition) {
    Possible outcome = execute(condition);
    if (state != null && !condition.is(Kind.LITERAL)) {
      run.tests.merge(condition, outcome, Possible::or);
      run.influence.tested(condition);
    }
    return outcome;
  }

  /** Gives a variable, a slot or a container a value. */
  void set(Object key, Possible value) {
    if (state != null) {
      Possible before = state.known().get(key);
      // As when a second check sets a flag that the first may have set: the next join hides the
      // change.
      if (before != null
          && !before.equals(value)
          && value.isKnown()
          && before.values().containsAll(value.values())) {
        effects++;
      }
      state = state.with(key, value);
    }
  }

  /** Records that control is here, and marks a watched value as passed. */
  void arrive(Value value) {
    record(value);
    Integer index = watchedIndex.get(value);
    if (index != null && state != null) {
      state = scenario.ends.contains(value) ? null : state.passing(index);
      rounds.arrive(value);
      effects++;
    }
  }

  void record(Value value) {
    if (state != null) {
      run.arrivals.merge(value, state.orderOnly(), State::join);
    }
  }

  /** Notes that the call which is about to run may throw anything. */
  void mayFail() {
    if (tryDepth > 0
        && scenario.otherFailures
        && state != null
        && (!evaluator.isInHelper() || tryDepth > helperTryDepth)) {
      failing = State.join(failing, state);
    }
  }

  void jump(Kind kind, Value at, Possible value) {
    if (state != null) {
      jumps.add(new Jump(kind, at, state, value));
      state = null;
    }
  }

  /** Ends the matching jumps since {@code mark} here, and returns what they carry. */
  Possible land(int mark, Predicate<Jump> lands) {
    Possible carried = Possible.NOTHING;
    for (Jump jump : take(mark, lands)) {
      state = State.join(state, jump.state());
      carried = carried.or(jump.value());
    }
    return carried;
  }

  List<Jump> take(int mark, Predicate<Jump> wanted) {
    if (mark == jumps.size()) {
      return List.of();
    }
    List<Jump> recent = jumps.subList(mark, jumps.size());
    List<Jump> taken = new ArrayList<>();
    recent.removeIf(jump -> wanted.test(jump) && taken.add(jump));
    return taken;
  }

  @Nullable Object assumed(Value value) {
    if (forced != null && forced.test().equals(value)) {
      return forced.outcome();
    }
    return scenario.assumed.isEmpty() ? null : scenario.assumed.get(value);
  }

  private void block(Value block) {
    boolean declares = false;
    for (Node node : block.node().children()) {
      statement(block.frame().at(node));
      declares |= node.is(Kind.VARIABLE);
    }
    Node parent = Objects.requireNonNull(block.node().parent());
    boolean endsScope = parent.is(Kind.IF) || parent.is(Kind.TRY) || parent.is(Kind.CATCH);
    if (declares && endsScope && state != null && !scenario.closures.contains(block.frame())) {
      state =
          state.without(
              key ->
                  key instanceof Value local
                      && local.node().parent() == block.node()
                      && local.frame().equals(block.frame()));
    }
  }

  private void statement(Value statement) {
    State before = state;
    if (before == null) {
      return;
    }
    if (forced != null && forced.skipsIdle() && forced.earlier().isIdle(statement)) {
      mayFail();
      return;
    }
    int jumpsBefore = jumps.size();
    int effectsBefore = effects;
    int mark = run.influence.mark();
    execute(statement);
    run.influence.ran(
        statement,
        mark,
        state == null
            || jumps.size() != jumpsBefore
            || effects != effectsBefore
            || state.knowsOtherThan(before, statement));
  }

  private Possible branch(Value branch) {
    Possible outcome = test(branch.child(0));
    State before = state;
    state = outcome.mayBe(true) ? before : null;
    Possible result = execute(branch.child(1));
    State afterThen = state;
    state = outcome.mayBe(false) ? before : null;
    result = result.or(execute(branch.child(2)));
    state = State.join(afterThen, state);
    return result;
  }

  /** Two exact rounds, then one in which all that kept changing is unknown. */
  private void loop(Value loop) {
    int mark = jumps.size();
    Value label = loop.parent();
    Predicate<Jump> own =
        jump ->
            jump.at().name().isEmpty()
                || (label != null
                    && label.is(Kind.LABELED)
                    && jump.at().name().equals(label.name()));
    Possible source = execute(loop.child(0));
    boolean exact = rounds.begin(loop);
    List<Object> steps = exact || state == null ? List.of() : listedElements(loop);
    if (!steps.isEmpty()) {
      for (Object step : steps) {
        evaluator.variables.store(loop.child(1), Possible.of(step));
        execute(loop.child(2));
        land(mark, own.and(jump -> jump.kind() == Kind.CONTINUE));
      }
      land(mark, own.and(jump -> jump.kind() == Kind.BREAK));
      return;
    }
    State left = null;
    State previous = null;
    for (int round = 0; goesRound(round, previous, exact); round++) {
      if (!exact && state != null && previous != null && (round == 2 || isExhausted())) {
        state = state.widenedFrom(previous);
        round = 2;
      }
      previous = state;
      if (round > 0 || !loop.name().equals("do")) {
        Possible goesOn =
            loop.is(Kind.FOR_EACH)
                ? nextElement(loop, source, round)
                : loop.node().child(1).is(Kind.NONE) ? Possible.of(true) : test(loop.child(1));
        left = goesOn.mayBe(false) ? State.join(left, state) : left;
        state = goesOn.mayBe(true) ? state : null;
      } else {
        previous = null;
      }
      execute(loop.child(2));
      land(mark, own.and(jump -> jump.kind() == Kind.CONTINUE));
      if (loop.is(Kind.LOOP)) {
        execute(loop.child(3));
      }
    }
    // The elements of a for-each loop run out, whatever its rounds do.
    state = loop.is(Kind.FOR_EACH) ? State.join(left, state) : left;
    land(mark, own.and(jump -> jump.kind() == Kind.BREAK));
  }

  boolean goesRound(int round, @Nullable State previous, boolean exact) {
    if (state == null) {
      return false;
    }
    boolean changed = !state.equals(previous);
    return exact
        ? round == 0 || rounds.next(round, changed)
        : round < 3 && changed && (round == 0 || steps < 10 * MAX_STEPS);
  }

  /** Whether a watched value may have run on some path here. */
  boolean mayHavePassed(Value watched) {
    return state != null
        && state.may().get(watchedIndex.getOrDefault(watched, watchedIndex.size()));
  }

  /** Gives the variable of a for-each loop its value, and says whether there is another round. */
  private Possible nextElement(Value loop, Possible source, int round) {
    evaluator.variables.store(loop.child(1), evaluator.held.load(loop.child(1), source));
    if (round > 0 || !source.isKnown()) {
      return Possible.UNKNOWN;
    }
    return HeldValues.isWrittenOut(loop.child(0))
        ? Possible.of(true)
        : evaluator.held.isFilled(source);
  }

  /**
   * The numbers, functions or strategies of a list that is written out, for each of which a loop
   * surely runs.
   */
  private static List<Object> listedElements(Value loop) {
    Type type = loop.is(Kind.FOR_EACH) ? loop.child(1).type() : Type.UNKNOWN;
    boolean isNumber = type.boxed().name().equals("java.lang.Integer");
    if (!(isNumber || Reach.mayBeCode(type, loop.program()))
        || !HeldValues.isWrittenOut(loop.child(0))) {
      return List.of();
    }
    Backflow.Step elements = loop.program().backflow.step(loop.child(1));
    List<Object> known = new ArrayList<>();
    for (Value element : elements.open() ? List.<Value>of() : elements.from()) {
      Value made = isNumber || element.origins().size() > 1 ? element : element.origins().get(0);
      Object value =
          isNumber
              ? element.constant()
              : made.is(Kind.LAMBDA) || made.is(Kind.NEW)
                  ? new Instance(made.type(), made, null)
                  : null;
      if (value == null) {
        return List.of();
      }
      known.add(value);
    }
    return known;
  }

  boolean hasEntered(Frame frame) {
    return evaluator.variables.hasEntered(frame);
  }

  void bind(Value pattern, Possible value) {
    evaluator.variables.store(pattern, value);
  }
}
