package dev.faultline.facts.retries.simulation;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Run;
import java.util.List;
import java.util.stream.Stream;

/** Finds the status with which a request succeeds, where the code accepts only 201, say. */
final class SuccessStatus {
  static final long USUAL = 200;
  private static final long NO_CONTENT = 204;

  private SuccessStatus() {}

  /** The status that the code asks for, given a run in which 200 did not end the attempts. */
  static long expectedIn(Run run, ReplyReads reply) {
    List<Long> named =
        run.tests().stream()
            .filter(run::decided)
            .flatMap(test -> test.is(Kind.NAME) ? test.origins().stream() : Stream.of(test))
            .flatMap(
                test ->
                    successesIn(test).stream()
                        .filter(any -> reply.informs(Comparisons.subjectOf(test))))
            .sorted()
            .toList();
    return named.isEmpty() || mayEndPolling(named.get(0), run, reply) ? USUAL : named.get(0);
  }

  private static List<Long> successesIn(Value test) {
    return Comparisons.named(test).stream()
        .map(Value::constant)
        .filter(Long.class::isInstance)
        .map(Long.class::cast)
        .filter(status -> status / 100 == 2)
        .toList();
  }

  /**
   * Code that reads until it gets another status takes 200 for "there is more", and not for a
   * failure.
   */
  private static boolean mayEndPolling(long status, Run run, ReplyReads reply) {
    Requests requests = Requests.in(reply.observations);
    HttpCall request = requests.describe(reply.sending.call());
    boolean mayRead =
        requests.intent(request) != HttpCall.Intent.WRITE
            || (status == NO_CONTENT && request.verbs().contains("POST"));
    return mayRead
        && run.reachedAfter(reply.sending.call()).stream()
            .noneMatch(step -> step.is(Kind.THROW) && isBranchOnSuccess(step));
  }

  private static boolean isBranchOnSuccess(Value step) {
    return step.surroundings().stream()
        .filter(around -> around.is(Kind.IF) && around.frame().equals(step.frame()))
        .flatMap(branch -> branch.child(0).subtree().stream())
        .anyMatch(test -> !successesIn(test).isEmpty());
  }
}
