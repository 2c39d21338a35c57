package dev.faultline.facts.callbacks.guards;

import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.work.Copies;
import dev.faultline.facts.callbacks.work.Emptiness;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Scenario;
import java.util.List;

/**
 * Guards are often skipped for an event without an id. They are judged for the events that have
 * one.
 */
final class OptionalKeys {
  private OptionalKeys() {}

  /** The branches around an access that ask whether its key is there. */
  static List<Emptiness> testsOf(Access access, Work work) {
    return access.call().surroundings().stream()
        .filter(outer -> outer.is(Kind.IF) && !access.call().isWithin(outer.child(0)))
        .flatMap(branch -> branch.child(0).subtree().stream())
        .map(Emptiness::in)
        .filter(test -> test != null && isKeyOf(access, test.subject(), work))
        .toList();
  }

  /** A scenario in which those keys are there. */
  static Scenario present(List<Emptiness> tests, Work work) {
    Scenario scenario = work.scenario();
    tests.forEach(each -> scenario.assume(each.test(), !each.whenEmpty()));
    return scenario;
  }

  private static boolean isKeyOf(Access access, Value subject, Work work) {
    return access.keys().stream().anyMatch(key -> isMadeOf(key, subject))
        && work.isFromEvent(subject);
  }

  private static boolean isMadeOf(Value key, Value subject) {
    return key.dependsOn(part -> Copies.areSame(part, subject));
  }
}
