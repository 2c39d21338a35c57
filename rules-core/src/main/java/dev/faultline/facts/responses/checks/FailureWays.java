package dev.faultline.facts.responses.checks;

import dev.faultline.facts.responses.flow.ClientModels;
import dev.faultline.facts.responses.flow.Form;
import dev.faultline.facts.responses.flow.Positions;
import dev.faultline.facts.responses.flow.ResponseTrail;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells the ways through the code that only an answer with an error status takes. */
final class FailureWays {
  static final long SUCCESS = 200;
  static final List<Long> FAILURES = List.of(500L, 400L, 401L, 404L, 429L);

  private final ResponseTrail trail;
  private final List<Inspection> statusTests;

  FailureWays(ResponseTrail trail, List<Inspection> statusTests) {
    this.trail = trail;
    this.statusTests = statusTests;
  }

  boolean include(List<Value> way) {
    if (way.stream().anyMatch(ClientModels::isFailureOnly)) {
      return true;
    }
    return !statusTests.isEmpty() && isClosedToSuccess(way);
  }

  private boolean isClosedToSuccess(List<Value> way) {
    // If no status closes the way, the test is one that cannot be evaluated, and may be either.
    return statusTests.stream().anyMatch(test -> test.guards(way))
        && (!isOpenAt(SUCCESS, way) || FAILURES.stream().allMatch(status -> isOpenAt(status, way)));
  }

  /** The innermost frame that holds a whole way. */
  private Frame top(List<Value> way) {
    return way.stream()
        .map(step -> Positions.common(step, trail.start()))
        .min(Comparator.comparingInt(Frame::depth))
        .orElseThrow();
  }

  /** What each read of the status gives. */
  static Map<Value, Object> readsAt(long status, ResponseTrail trail) {
    Map<Value, Object> reads = new LinkedHashMap<>();
    trail
        .pieces(Form.Part.STATUS)
        .forEach(
            read ->
                reads.put(
                    read.value(),
                    read.form().equals(Form.SUCCESSFUL) ? (Object) (status == SUCCESS) : status));
    return reads;
  }

  private boolean isOpenAt(long status, List<Value> way) {
    Map<Value, Object> reads = readsAt(status, trail);
    // A helper that is given nothing of the status can only matter by throwing.
    Set<Value> involved =
        Stream.concat(reads.keySet().stream(), way.stream())
            .flatMap(value -> Stream.concat(Stream.of(value), value.surroundings().stream()))
            .collect(Collectors.toSet());
    Run run =
        new Scenario()
            .withoutOtherFailures()
            .skipping(call -> !involved.contains(call) && !call.type().name().equals("void"))
            .assume(reads::get)
            .watch(way)
            .watch(statusTests.stream().map(Inspection::at).toList())
            .run(top(way));
    return way.stream()
        .allMatch(
            step ->
                run.reaches(step)
                    || step.surroundings().stream().anyMatch(around -> around.is(Kind.CATCH)));
  }
}
