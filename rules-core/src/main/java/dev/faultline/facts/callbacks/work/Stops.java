package dev.faultline.facts.callbacks.work;

import dev.faultline.parse.Kind;
import dev.faultline.program.Decisions.Decision;
import dev.faultline.program.Frame;
import dev.faultline.program.Possible;
import dev.faultline.program.Run;
import dev.faultline.program.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says which effects a test can stop. In a large handler a test is forced in its own method first,
 * and in the caller only if that changes how the method ends.
 */
final class Stops {
  private final Work work;
  private final Frame root;
  private final List<Value> sites;
  private final Map<Frame, Run> free = new HashMap<>();
  private final Map<Decision, Set<Value>> stopped = new HashMap<>();

  Stops(Work work) {
    this.work = work;
    this.root = work.frame();
    this.sites = work.effects().stream().map(Effect::site).toList();
    free.put(root, work.decisions().run());
  }

  /** The outcome that a test must have for a site to run, or null if it runs either way. */
  @Nullable Decision decision(Value test, Value site) {
    return Stream.of(new Decision(test, true), new Decision(test, false))
        .filter(decision -> stopped.computeIfAbsent(decision, this::stoppedWithout).contains(site))
        .findFirst()
        .orElse(null);
  }

  /** False if the shape of a test's statement shows that it stops no effect. */
  boolean mayStop(Value test) {
    Branch branch = work.isLarge() ? Branch.of(test) : null;
    return branch == null || !within(branch.statement()).isEmpty() || !branch.isSelfContained();
  }

  private Set<Value> stoppedWithout(Decision decision) {
    Branch branch = work.isLarge() ? Branch.of(decision.test()) : null;
    if (branch == null || !within(branch.statement().child(0)).isEmpty()) {
      return stoppedInRuns(decision);
    }
    Value skipped = branch.skippedIf(!decision.outcome());
    if (branch.isSelfContained()
        || (branch.onlyLeaves() && (skipped == null || !skipped.is(Kind.NONE)))) {
      return skipped == null ? Set.of() : within(skipped);
    }
    return stoppedInRuns(decision);
  }

  private Set<Value> within(Value region) {
    return sites.stream().filter(site -> site.isWithin(region)).collect(Collectors.toSet());
  }

  private Set<Value> stoppedInRuns(Decision decision) {
    Set<Value> found = new HashSet<>();
    Frame frame = work.isLarge() ? decision.test().frame() : root;
    while (frame != null) {
      Run before = free.computeIfAbsent(frame, this::run);
      Run forced = before.forcing(decision.test(), !decision.outcome());
      sites.stream()
          .filter(site -> before.reaches(site) && !forced.reaches(site))
          .forEach(found::add);
      Value caller = frame.equals(root) ? null : frame.caller();
      frame =
          caller != null && (frame.method().isLambda() || endsOtherwise(forced, before))
              ? caller.frame()
              : null;
    }
    return found;
  }

  private Run run(Frame frame) {
    return work.watching(sites.stream().filter(site -> site.frame().isWithin(frame)).toList())
        .run(frame);
  }

  private static boolean endsOtherwise(Run forced, Run before) {
    Set<Object> results = resultsOf(forced);
    return !results.contains(Possible.ANYTHING) && !results.equals(resultsOf(before));
  }

  private static Set<Object> resultsOf(Run run) {
    return run.exits().stream()
        .filter(exit -> !exit.thrown())
        .flatMap(exit -> exit.value().values().stream())
        .collect(Collectors.toSet());
  }
}
