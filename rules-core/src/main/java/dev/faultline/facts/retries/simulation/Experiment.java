package dev.faultline.facts.retries.simulation;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Dependence;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import dev.faultline.ruleset.Model;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Asks whether something can happen in a scenario, and which tests could keep it from happening.
 */
public final class Experiment {
  /** Each test costs two more runs, and one far down in a helper rarely decides by itself. */
  private static final int MAX_CANDIDATES = 10;

  private final Supplier<Scenario> scenario;
  private final Value start;
  private final Predicate<Run> event;
  private final Run run;
  private @Nullable Experiment unguarded;
  private @Nullable Way way;
  private final Set<Value> entered = new HashSet<>();
  private final Map<Value, Boolean> decides = new HashMap<>();

  public Experiment(Supplier<Scenario> scenario, Value start, Predicate<Run> event) {
    this.scenario = scenario;
    this.start = start;
    this.event = event;
    this.run = scenario.get().run(start);
    run.reached().forEach(step -> entered.add(step.frame().caller()));
  }

  /** What a run came to and what it left open. Runs that agree in this need one closer look. */
  public record Way(Set<Value> reached, List<Value> openTests) {}

  public Way path() {
    if (way == null) {
      way = new Way(run.reached(), openTests());
    }
    return way;
  }

  public Run run() {
    return run;
  }

  public boolean happens() {
    return event.test(run);
  }

  /** The same question with one more assumption. */
  public Experiment varied(UnaryOperator<Scenario> change) {
    return new Experiment(() -> change.apply(scenario.get()), start, event);
  }

  /** Whether it depends on something about the reply that the scenario does not settle. */
  public boolean hangsOn(ReplyReads reply) {
    return candidates(test -> isOpen(test) && reply.informs(test)).anyMatch(this::canPrevent);
  }

  /** Whether some combination of outcomes of a few tests prevents it. */
  public boolean canBePreventedBy(List<Value> tests) {
    return !tests.isEmpty()
        && IntStream.range(0, 1 << tests.size())
            .anyMatch(outcomes -> !event.test(taking(tests, outcomes)));
  }

  /** The run in which each test comes out as its bit says. */
  private Run taking(List<Value> tests, int outcomes) {
    Scenario fixed = scenario.get();
    for (int i = 0; i < tests.size(); i++) {
      fixed.assume(tests.get(i), ((outcomes >> i) & 1) == 1);
    }
    return fixed.run(start);
  }

  /** Whether the answer to one of these other requests can prevent it. */
  public boolean isDecidedBy(List<Value> requests, Sending attempt) {
    Predicate<Value> leadsToOne =
        value ->
            value.isCall()
                && !attempt.call().isWithin(value)
                && requests.stream().anyMatch(request -> request.isWithin(value));
    Dependence answered = new Dependence(leadsToOne, attempt.calls()::contains);
    return !requests.isEmpty()
        && candidates(test -> !onlyAsksIfAnswered(test) && answered.test(test))
            .anyMatch(this::canPrevent);
  }

  /**
   * Other requests succeed here. A test that this alone settles does not look at what they read.
   */
  private boolean onlyAsksIfAnswered(Value test) {
    return run.decided(test)
        && Stream.concat(Stream.of(test), Comparisons.compared(test).stream())
            .anyMatch(
                operand -> operand.is("http-response") || Symbol.NULL.equals(operand.constant()));
  }

  /** The simple tests among the candidates that can prevent it, alone or in a larger condition. */
  public List<Value> deciding(Predicate<Value> candidate) {
    return candidates(candidate).filter(this::canPrevent).toList();
  }

  private Stream<Value> candidates(Predicate<Value> candidate) {
    return run.tests().stream()
        .filter(test -> !isCompound(test))
        .sorted(Comparator.comparingInt(test -> test.frame().depth()))
        .filter(test -> mayMatter(test) && candidate.test(test))
        .limit(MAX_CANDIDATES);
  }

  /** A test in a helper matters if the helper's result is a condition, or if the helper throws. */
  private boolean mayMatter(Value test) {
    Frame frame = test.frame();
    return isNearStart(test)
        || frame.method().returnType().isBoolean()
        || frame.method().isLambda()
        || !frame.values(Kind.THROW).isEmpty()
        || !frame.values(Kind.CATCH).isEmpty();
  }

  public boolean isNearStart(Value test) {
    return test.frame().depth() <= start.frame().depth() + 1;
  }

  private boolean canPrevent(Value test) {
    return decides(test) || test.surroundings().stream().anyMatch(this::isDecidingCondition);
  }

  /**
   * The scenario in which no open test leads straight to a {@code throw}, and the answer can be
   * decoded.
   */
  public Experiment withoutGuardedThrows(Value request) {
    if (unguarded == null) {
      // A throw that nothing catches only ends a path, and cannot bring another attempt about.
      unguarded =
          run.reached().stream().anyMatch(step -> step.is(Kind.CATCH))
              ? passingGuards(decodersThatThrow(request))
              : this;
      // A request that is made only after something has thrown needs those throws.
      unguarded = unguarded.run.reaches(request) ? unguarded : this;
    }
    return unguarded;
  }

  /**
   * The calls beside the way to a request that work out data and may throw, as a parser in the
   * sources does.
   */
  private Set<Value> decodersThatThrow(Value request) {
    return run.reachedAfter(request).stream()
        .filter(step -> step.is(Kind.THROW) && !request.frame().isWithin(step.frame()))
        .flatMap(
            step ->
                step.surroundings().stream()
                    .filter(around -> request.frame().isWithin(around.frame()))
                    .limit(1)
                    .filter(call -> isDecoder(call, step)))
        .collect(Collectors.toSet());
  }

  /** A helper that throws by itself tests the answer, and may well mean "not ready yet". */
  private static boolean isDecoder(Value call, Value thrown) {
    return call.method() != null
        && !call.type().isBoolean()
        && !call.type().name().equals("void")
        && (!call.equals(thrown.frame().caller()) || call.callees().size() > 1);
  }

  private Experiment passingGuards(Set<Value> decoders) {
    Map<Value, Boolean> passed = new LinkedHashMap<>();
    for (Value test : run.tests()) {
      Value branch = test.parent();
      Model demand = branch == null ? null : branch.model("requires");
      if (demand != null && !run.decided(test)) {
        passed.put(test, !demand.flag("negated"));
      } else if (branch != null && branch.is(Kind.IF) && !run.decided(test)) {
        boolean thenThrows = endsInThrow(branch.child(1));
        if (thenThrows != endsInThrow(branch.child(2))) {
          passed.put(test, !thenThrows);
        }
      }
    }
    return passed.isEmpty() && decoders.isEmpty()
        ? this
        : varied(
            changed -> {
              passed.forEach(changed::assume);
              return changed.skipping(decoders::contains);
            });
  }

  /** The tests whose own operands are not known. A helper that was run has tests of its own. */
  public List<Value> openTests() {
    return run.tests().stream().filter(test -> !isCompound(test) && isOpen(test)).toList();
  }

  private boolean isDecidingCondition(Value around) {
    return run.tests().contains(around)
        && run.mayComeOut(around, true)
        && run.mayComeOut(around, false)
        && decides(around);
  }

  private boolean decides(Value test) {
    return decides.computeIfAbsent(
        test,
        key -> Stream.of(true, false).anyMatch(forced -> !event.test(run.forcing(test, forced))));
  }

  private boolean isOpen(Value test) {
    if (run.decided(test)) {
      return false;
    } else if (test.is(Kind.NAME) && test.field() == null) {
      return test.origins().stream()
          .anyMatch(
              origin ->
                  !origin.is(Kind.LITERAL) && !isCompound(origin) && !run.tests().contains(origin));
    }
    return !entered.contains(test);
  }

  private static boolean isCompound(Value test) {
    return (test.is(Kind.UNARY) && test.name().equals("!"))
        || (test.is(Kind.BINARY) && (test.name().equals("&&") || test.name().equals("||")));
  }

  private static boolean endsInThrow(Value statement) {
    List<Value> inner = statement.is(Kind.BLOCK) ? statement.children() : List.of();
    return inner.isEmpty() ? statement.is(Kind.THROW) : endsInThrow(inner.get(inner.size() - 1));
  }
}
