package dev.faultline.program;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs the statements of a {@link Scenario} along all possible paths at once. */
final class Interpreter {
  /**
   * After this many steps, only the calls that lead to watched values are entered and loops run
   * twice.
   */
  static final int MAX_STEPS = 20_000;

  final Scenario scenario;
  final Run run;
  final Rounds rounds;
  private final Value start;
  private final Budget budget;
  private final @Nullable Forced forced;
  private final Evaluator evaluator = new Evaluator(this);
  private final Map<Value, Integer> watchedIndex = new HashMap<>();

  /** The paths that are on their way out of a statement. */
  final List<Jump> jumps = new ArrayList<>();

  /** Null where no path arrives. */
  @Nullable State state = State.START;

  /** Where any call in the innermost try may have failed. */
  private @Nullable State failing;

  private int watchedArrivals;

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
    this.budget = start.program().budget;
    this.run = new Run(scenario, start);
    this.rounds = new Rounds(this);
    scenario.watched.forEach(value -> watchedIndex.put(value, watchedIndex.size()));
  }

  Run run() {
    scenario.given.forEach((parameter, value) -> evaluator.store(parameter, Possible.of(value)));
    rounds.begin(start);
    execute(start);
    jump(Kind.RETURN, start, Possible.UNKNOWN);
    jumps.forEach(
        jump ->
            run.exits.add(
                new Run.Exit(
                    jump.at(), jump.kind() == Kind.THROW, jump.value(), run.passed(jump.state()))));
    if (isExhausted()) {
      start.program().limitReached(start, "its paths take more than " + MAX_STEPS + " steps");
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
      case SWITCH -> result = choice(value);
      case TRY -> attempt(value);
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

  /** Records that control is here, and marks a watched value as passed. */
  void arrive(Value value) {
    record(value);
    Integer index = watchedIndex.get(value);
    if (index != null && state != null) {
      state = scenario.ends.contains(value) ? null : state.passing(index);
      rounds.arrive(value);
      watchedArrivals++;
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

  private List<Jump> take(int mark, Predicate<Jump> wanted) {
    if (mark == jumps.size()) {
      return List.of();
    }
    List<Jump> recent = jumps.subList(mark, jumps.size());
    List<Jump> taken = recent.stream().filter(wanted).toList();
    recent.removeIf(wanted);
    return taken;
  }

  private @Nullable Object assumed(Value value) {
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
    int arrivalsBefore = watchedArrivals;
    int mark = run.influence.mark();
    execute(statement);
    run.influence.ran(
        statement,
        mark,
        state == null
            || jumps.size() != jumpsBefore
            || watchedArrivals != arrivalsBefore
            || state.knowsOtherThan(before));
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
    execute(loop.child(0));
    boolean exact = rounds.begin(loop);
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
                ? Possible.UNKNOWN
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
    state = left;
    land(mark, own.and(jump -> jump.kind() == Kind.BREAK));
  }

  private boolean goesRound(int round, @Nullable State previous, boolean exact) {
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

  private Possible choice(Value choice) {
    int mark = jumps.size();
    Possible selector = execute(choice.child(0));
    State selected = state;
    List<Value> cases = choice.children().subList(1, choice.node().children().size());
    List<Possible> matches = cases.stream().map(entry -> matches(entry, selector)).toList();
    int sure =
        IntStream.range(0, cases.size())
            .filter(i -> !matches.get(i).mayBe(false))
            .findFirst()
            .orElse(-1);
    boolean fallsOut = sure < 0 && choice.name().isEmpty();
    state = null;
    for (int i = 0; i < cases.size(); i++) {
      boolean isDefault = cases.get(i).node().children().size() == 1;
      fallsOut &= !isDefault;
      state =
          State.join(state, (sure >= 0 ? i == sure : matches.get(i).mayBe(true)) ? selected : null);
      execute(choice.frame().at(cases.get(i).node().last()));
    }
    state = State.join(state, fallsOut ? selected : null);
    Possible result =
        land(
            mark,
            jump ->
                (jump.kind() == Kind.YIELD && !choice.name().isEmpty())
                    || (jump.kind() == Kind.BREAK && jump.at().name().isEmpty()));
    return result.values().isEmpty() ? Possible.UNKNOWN : result;
  }

  private Possible matches(Value entry, Possible selector) {
    List<Value> labels = entry.children().subList(0, entry.node().children().size() - 1);
    if (labels.isEmpty() || state == null) {
      return Possible.UNKNOWN;
    }
    Possible result = compare(entry, labels, selector);
    run.tests.merge(entry, result, Possible::or);
    run.influence.tested(entry);
    return result;
  }

  private Possible compare(Value entry, List<Value> labels, Possible selector) {
    Object assumed = assumed(entry);
    return assumed != null
        ? Possible.of(assumed)
        : selector.flatMap(
            value -> {
              List<Possible> each =
                  labels.stream()
                      .map(
                          label ->
                              value instanceof Symbol symbol && label.is(Kind.NAME)
                                  ? Possible.of(symbol.name().equals(label.name()))
                                  : Possible.of(value).equalTo(Possible.of(evaluator.label(label))))
                      .toList();
              return each.stream().anyMatch(match -> !match.mayBe(false))
                  ? Possible.of(true)
                  : each.stream().reduce(Possible.NOTHING, Possible::or);
            });
  }

  private void attempt(Value attempt) {
    int mark = jumps.size();
    State outerFailing = failing;
    failing = null;
    tryDepth++;
    execute(attempt.child(0));
    tryDepth--;
    State anyFailure = failing;
    failing = null;
    State after = state;
    List<Jump> thrown = new ArrayList<>();
    take(mark, jump -> jump.kind() == Kind.THROW)
        .forEach(
            jump ->
                jump.value()
                    .values()
                    .forEach(
                        value ->
                            thrown.add(
                                new Jump(
                                    Kind.THROW, jump.at(), jump.state(), Possible.of(value)))));
    boolean catchesAll = false;
    for (Value handler : attempt.children().subList(1, attempt.node().children().size() - 1)) {
      List<Type> types =
          handler.child(0).children().stream().map(literal -> literal.type().argument(0)).toList();
      handle(handler, types, thrown, anyFailure);
      after = State.join(after, state);
      catchesAll |=
          types.stream()
              .anyMatch(type -> Exceptions.catches(type, Type.UNKNOWN, attempt.program()));
    }
    jumps.addAll(thrown);
    failing = State.join(outerFailing, State.join(failing, catchesAll ? null : anyFailure));
    finish(attempt.frame().at(attempt.node().last()), mark, after);
  }

  /**
   * Runs a catch clause for the exceptions that it may take, and removes those that it surely does.
   */
  private void handle(
      Value handler, List<Type> types, List<Jump> thrown, @Nullable State anyFailure) {
    Program program = handler.program();
    state = anyFailure;
    Possible caught = anyFailure == null ? Possible.NOTHING : Possible.UNKNOWN;
    for (Jump jump : List.copyOf(thrown)) {
      Type type =
          jump.value().values().iterator().next() instanceof Instance instance
              ? instance.type()
              : Type.UNKNOWN;
      boolean surely = types.stream().anyMatch(each -> Exceptions.catches(each, type, program));
      if (surely
          || (!program.hierarchy.isFullyKnown(type)
              && (!type.isKnown() || types.stream().anyMatch(each -> each.source() == null)))) {
        state = State.join(state, jump.state());
        caught = caught.or(jump.value());
      }
      if (surely) {
        thrown.remove(jump);
      }
    }
    if (state != null) {
      state = state.with(handler.child(0), caught);
      arrive(handler);
      execute(handler.child(1));
    }
  }

  /** Runs a finally block on each way out of its try. */
  private void finish(Value cleanup, int mark, @Nullable State after) {
    if (!cleanup.is(Kind.NONE) && !isExhausted()) {
      for (Jump jump : take(mark, any -> true)) {
        state = jump.state();
        execute(cleanup);
        jump(jump.kind(), jump.at(), jump.value());
      }
    }
    state = after;
    execute(cleanup);
  }
}
