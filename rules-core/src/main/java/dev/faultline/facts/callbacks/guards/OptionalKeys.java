package dev.faultline.facts.callbacks.guards;

import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.DataSources;
import dev.faultline.facts.callbacks.work.Emptiness;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.parse.Kind;
import dev.faultline.program.Scenario;
import dev.faultline.program.Value;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Guards are often skipped for an event without an id. They are judged for the events that have
 * one.
 */
final class OptionalKeys {
  private OptionalKeys() {}

  /** A scenario in which an access's key is there, or null if no branch around it asks. */
  static @Nullable Scenario presentFor(Access access, Work work) {
    List<Emptiness> tests =
        access.call().surroundings().stream()
            .filter(outer -> outer.is(Kind.IF) && !access.call().isWithin(outer.child(0)))
            .flatMap(branch -> branch.child(0).subtree().stream())
            .map(Emptiness::in)
            .filter(test -> test != null && isKeyOf(access, test.subject(), work))
            .toList();
    if (tests.isEmpty()) {
      return null;
    }
    Scenario scenario = work.scenario();
    tests.forEach(each -> scenario.assume(each.test(), !each.whenEmpty()));
    return scenario;
  }

  private static boolean isKeyOf(Access access, Value subject, Work work) {
    return access.keys().stream().anyMatch(key -> isMadeOf(key, subject))
        && work.isFromEvent(subject);
  }

  private static boolean isMadeOf(Value key, Value subject) {
    return key.dependsOn(part -> isSame(part, subject));
  }

  /** Two reads of one property, as two calls of a getter are, or copies of one value. */
  private static boolean isSame(Value first, Value second) {
    return second.property() == null
        ? isCopy(first, second)
        : Objects.equals(first.property(), second.property())
            && isCopy(first.container(), second.container());
  }

  private static boolean isCopy(@Nullable Value first, @Nullable Value second) {
    return first != null
        && second != null
        && first.type().equals(second.type())
        && !Collections.disjoint(first.origins(), second.origins());
  }
}
