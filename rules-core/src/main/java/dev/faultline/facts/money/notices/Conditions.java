package dev.faultline.facts.money.notices;

import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.money.states.Choice;
import dev.faultline.facts.money.states.StoredState;
import dev.faultline.parse.Kind;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Frame;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Flows;
import dev.faultline.program.paths.Decisions;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tests of one callback, and which of them decide a write. */
final class Conditions {
  private final Frame handler;
  private final Supplier<Scenario> scenario;
  private final Decisions decisions;
  private final List<Value> tests;
  private final Map<Map<Value, Boolean>, Run> runs = new HashMap<>();

  /** Watches the ways of the states, and runs the code around the other values too. */
  Conditions(Frame handler, List<StoredState> states, List<Value> others) {
    List<Value> watched =
        Stream.concat(states.stream().flatMap(state -> state.way().stream()), others.stream())
            .distinct()
            .toList();
    this.handler = handler;
    this.scenario = () -> new Scenario().withoutOtherFailures().watch(watched);
    this.decisions = new Decisions(handler, scenario);
    // A helper's own tests say more than its call does.
    Set<Value> helpers =
        run().tests().stream()
            .flatMap(test -> Stream.ofNullable(test.frame().caller()))
            .filter(call -> call.method() != null && call.callees().size() == 1)
            .collect(Collectors.toSet());
    this.tests =
        run().tests().stream()
            .filter(
                test -> !isCompound(test) && !helpers.contains(test) && decisions.mayDecide(test))
            .toList();
  }

  /** The run in which nothing is assumed. */
  Run run() {
    return decisions.run();
  }

  /** One of the wanted tests, if they can keep a state from being stored; else null. */
  @Nullable Value deciding(StoredState state, Predicate<Value> wanted) {
    List<Value> candidates = before(state, wanted);
    for (Value test : candidates) {
      if (prevents(Map.of(test, true), state) || prevents(Map.of(test, false), state)) {
        return test;
      }
    }
    // In "this status or that one", neither test decides alone.
    Value together = matching(state, wanted);
    return together != null ? together : filtering(state, wanted);
  }

  /** One of the wanted comparisons, if a state is stored only where one of them matches. */
  @Nullable Value matching(StoredState state, Predicate<Value> wanted) {
    List<Value> candidates = before(state, wanted);
    Map<Value, Boolean> noMatch = new HashMap<>();
    candidates.forEach(test -> noMatch.put(test, test.is(Kind.BINARY) && test.name().equals("!=")));
    return !candidates.isEmpty() && prevents(noMatch, state) ? candidates.get(0) : null;
  }

  /** A wanted test in a filter through which the write's data or its turn has come, or null. */
  @Nullable Value filtering(StoredState state, Predicate<Value> wanted) {
    for (Value operand : operandsOf(state)) {
      Value filter =
          Flows.dependency(operand, call -> isFilter(call) && resultsOf(call).anyMatch(wanted));
      if (filter != null) {
        return filter;
      }
    }
    return null;
  }

  /** A wanted test that picks a value on which another test, which decides, depends; or null. */
  @Nullable Value steering(StoredState state, Predicate<Value> wanted) {
    for (Value test : before(state, wanted)) {
      Value branch = branchOf(test);
      Predicate<Value> picked =
          value ->
              value.constant() != null
                  && value.frame().equals(test.frame())
                  && value.isWithin(branch)
                  && !value.isWithin(branch.child(0));
      if (deciding(state, other -> !other.isWithin(branch) && other.dependsOn(picked)) != null) {
        return test;
      }
    }
    return null;
  }

  /**
   * Tells the values that lie on a path to a state which passes none of the wanted tests. Where one
   * endpoint serves several providers, each may make its own test or lack it.
   */
  Predicate<Value> bypassing(StoredState state, Predicate<Value> wanted) {
    Value write = state.access().call();
    Map<Value, Boolean> stopping = new LinkedHashMap<>();
    for (Value test : before(state, wanted)) {
      Stream.of(true, false)
          .filter(
              outcome ->
                  !scenario
                      .get()
                      .watch(test)
                      .assume(test, outcome)
                      .run(handler)
                      .reachesAfter(test, write))
          .forEach(outcome -> stopping.put(test, outcome));
    }
    if (stopping.isEmpty()) {
      return value -> run().reachesAfter(value, write);
    }
    List<Value> alternatives =
        stopping.keySet().stream().flatMap(Conditions::alternativesAround).distinct().toList();
    Scenario refused = scenario.get().watch(alternatives);
    stopping.forEach(refused::assume);
    Run run = refused.run(handler);
    // A run does not know that two calls on one object go to the same implementation.
    Set<ClassDef> testing =
        alternatives.stream()
            .filter(body -> !run.reachesAfter(body, write))
            .map(body -> body.frame().method().owner())
            .collect(Collectors.toSet());
    return value ->
        run.reachesAfter(value, write)
            && alternativesAround(value)
                .noneMatch(body -> testing.contains(body.frame().method().owner()));
  }

  /** The bodies around a value that are each one of several implementations of a method. */
  private static Stream<Value> alternativesAround(Value value) {
    return value.surroundings().stream()
        .filter(
            around ->
                around.equals(around.frame().body()) && around.frame().entry() == Frame.Entry.CALL)
        .filter(body -> Objects.requireNonNull(body.frame().caller()).callees().size() > 1);
  }

  /** Whether a state is not stored once a call has thrown. */
  boolean isStoppedBy(Value call, Type exception, StoredState state) {
    return !state.isStoredIn(scenario.get().failing(call, Instance.of(exception)).run(handler));
  }

  /** The objects that a write works on, and the streams and loops that lead to it. */
  static List<Value> operandsOf(StoredState state) {
    Set<Value> operands = new LinkedHashSet<>(state.access().keys());
    for (Value step : state.way()) {
      for (Value around : Stream.concat(Stream.of(step), step.surroundings().stream()).toList()) {
        Value operand = around.is(Kind.FOR_EACH) ? around.child(0) : around.receiver();
        if (operand != null && !operand.is(Kind.THIS) && operand.field() == null) {
          operands.add(operand);
        }
      }
    }
    return List.copyOf(operands);
  }

  /** The names of the constants that a test compares with. */
  static List<String> constantsOf(Value test) {
    Stream<Value> operands =
        test.is(Kind.CASE)
            ? test.children().stream().limit(test.children().size() - 1L)
            : test.origins().stream()
                .flatMap(
                    origin ->
                        origin.isCall()
                            ? origin.select(List.of("receiver", "arguments")).stream()
                            : origin.is(Kind.BINARY) ? origin.children().stream() : Stream.empty());
    return operands
        .flatMap(
            operand ->
                operand.constant() != null || operand.type().equals(Type.STRING)
                    ? Stream.of(operand)
                    : Stream.concat(Stream.of(operand), operand.contents().stream()))
        .flatMap(Conditions::namesOf)
        .toList();
  }

  /** Whether a test asks only if something is there. */
  static boolean asksForPresence(Value test) {
    return test.origins().stream()
        .allMatch(
            origin ->
                origin.is(Kind.BINARY)
                    ? origin.children().stream().anyMatch(Value::isNullLiteral)
                    : origin.is(Kind.CALL)
                        && Stream.of("absence-test", "presence-test", "key-test")
                            .anyMatch(role -> CallbackWords.lists(origin, role)));
  }

  private static Stream<String> namesOf(Value operand) {
    if (operand.constant() instanceof String text) {
      return Stream.of(text);
    }
    // The label of a case may be a constant of an enum that is not in sight.
    Value parent = operand.parent();
    return operand.is(Kind.NAME) && parent != null && parent.is(Kind.CASE)
        ? Stream.of(operand.name())
        : Choice.of(operand).stream()
            .filter(choice -> choice.origin().isWithin(operand) || operand.constant() != null)
            .flatMap(choice -> Stream.ofNullable(choice.name()));
  }

  /** Without its library's jar, a list of notices has no type, and nor has its stream. */
  private static boolean isFilter(Value call) {
    return call.is("filters")
        || (call.is(Kind.CALL) && call.name().equals("filter") && !call.ownerType().isKnown());
  }

  private static Stream<Value> resultsOf(Value filter) {
    return filter.select(List.of("lambda")).stream().flatMap(Conditions::conjuncts);
  }

  private static Stream<Value> conjuncts(Value condition) {
    return isCompound(condition)
        ? condition.children().stream().flatMap(Conditions::conjuncts)
        : Stream.of(condition);
  }

  private static Value branchOf(Value test) {
    Value parent = test.parent();
    return parent == null ? test : isCompound(parent) ? branchOf(parent) : parent;
  }

  private List<Value> before(StoredState state, Predicate<Value> wanted) {
    Value write = state.access().call();
    return tests.stream().filter(test -> test.mayPrecede(write) && wanted.test(test)).toList();
  }

  private boolean prevents(Map<Value, Boolean> outcomes, StoredState state) {
    return !state.isStoredIn(runs.computeIfAbsent(outcomes, this::runWith));
  }

  private Run runWith(Map<Value, Boolean> outcomes) {
    if (outcomes.size() == 1) {
      Map.Entry<Value, Boolean> only = outcomes.entrySet().iterator().next();
      return run().forcing(only.getKey(), only.getValue());
    }
    Scenario fixed = scenario.get();
    outcomes.forEach(fixed::assume);
    return fixed.run(handler);
  }

  private static boolean isCompound(Value test) {
    return test.is(Kind.UNARY)
        ? test.name().equals("!")
        : test.is(Kind.BINARY) && (test.name().equals("&&") || test.name().equals("||"));
  }
}
