package dev.faultline.facts.callbacks.senders;

import dev.faultline.facts.callbacks.checks.SignatureCheck;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.parse.Kind;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Exceptions;
import dev.faultline.program.paths.LostOutcome;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says why an effect that a forged request seems to reach, in spite of some checks, may yet be
 * safe.
 */
final class CheckDoubts {
  private final Work work;
  private final List<SignatureCheck> checks;
  private final Run forged;
  private final List<Value> forks;
  private final Run besideForks;

  CheckDoubts(Work work, List<SignatureCheck> checks) {
    this.work = work;
    this.checks = checks;
    Scenario scenario = work.scenario();
    checks.forEach(check -> check.failIn(scenario));
    this.forged = scenario.run(work.frame());
    this.forks = forksAbove(checks.stream().map(SignatureCheck::site).toList());
    this.besideForks = forks.isEmpty() ? forged : scenario.endingAt(forks).run(work.frame());
  }

  /** The calls on the way to some checks that have several implementations. */
  static List<Value> forksAbove(List<Value> checks) {
    return checks.stream()
        .flatMap(check -> check.surroundings().stream())
        .filter(call -> call.method() != null && call.callees().size() > 1)
        .distinct()
        .toList();
  }

  static Gap gapAt(List<Value> forks) {
    return Gap.unknownValue(
        forks.get(0),
        "which implementation of " + forks.get(0).name() + " runs, and not each is known to check");
  }

  /** Null if nothing speaks for it. */
  @Nullable Gap before(Effect effect) {
    Value site = effect.site();
    if (!besideForks.reaches(site) && !forks.isEmpty()) {
      return gapAt(forks);
    }
    for (SignatureCheck check : checks) {
      if (forged.reachesAfter(check.site(), site) && isNotedInHelper(check, effect)) {
        return Gap.unknownValue(
            check.site(), "what a helper gives its caller once this check has failed");
      }
      Gap lost =
          check.failure() instanceof Boolean fails
              ? LostOutcome.between(check.site(), fails, !fails, site)
              : null;
      if (lost != null) {
        return lost;
      }
      if (site.mayPrecede(check.site()) && isPartOfLookupFor(check, site)) {
        return Gap.unknownValue(site, "whether a request has any say in what this lookup writes");
      }
    }
    return null;
  }

  /**
   * A helper notes the failure in its result, and a test of that result, which no run can compute,
   * decides.
   */
  private boolean isNotedInHelper(SignatureCheck check, Effect effect) {
    Value site = check.site();
    List<Value> helpers =
        site.surroundings().stream()
            .filter(call -> call.method() != null && !effect.site().isWithin(call))
            .toList();
    List<Value> onFailure = new ArrayList<>(Exceptions.clausesAround(site));
    forged.tests().stream()
        .filter(test -> test.dependsOn(site::equals))
        .map(Value::parent)
        .filter(branch -> branch != null && branch.is(Kind.IF))
        .forEach(onFailure::add);
    return forged.reached().stream()
            .anyMatch(
                step ->
                    isNote(step)
                        && onFailure.stream().anyMatch(step::isWithin)
                        && helpers.stream().anyMatch(step::isWithin))
        && forged.tests().stream()
            .anyMatch(
                test ->
                    !forged.decided(test)
                        && work.decisions().run().tests().contains(test)
                        && test.dependsOn(helpers::contains)
                        && work.decision(test, effect) != null);
  }

  private static boolean isNote(Value step) {
    return step.is(Kind.RETURN)
        || step.is(Kind.ASSIGN)
        || (step.is(Kind.CALL)
            && !step.is("log")
            && step.argument(0) != null
            && step.receiver() != null);
  }

  /** A helper may load what its check needs, and that lookup may keep its own rows up to date. */
  private static boolean isPartOfLookupFor(SignatureCheck check, Value site) {
    Value lookup = site.seenFrom(check.site().frame());
    return lookup != null
        && !lookup.equals(site)
        && check.site().frame().caller() != null
        && CallbackWords.startsWith(site.program(), lookup.name(), "asking-verb");
  }
}
