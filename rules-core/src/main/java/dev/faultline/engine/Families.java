package dev.faultline.engine;

import dev.faultline.facts.Crashes;
import dev.faultline.facts.Observations;
import dev.faultline.facts.defaults.ClientDefaults;
import dev.faultline.facts.logs.LogFacts;
import dev.faultline.facts.logs.credentials.Fixtures;
import dev.faultline.facts.money.MoneyFacts;
import dev.faultline.facts.responses.Responses;
import dev.faultline.facts.retries.Retries;
import dev.faultline.facts.retries.installed.InstalledRetries;
import dev.faultline.facts.team.TeamFacts;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.source.Sources;
import java.util.List;
import java.util.function.Consumer;

/** The families of facts, in the order in which they are observed. */
final class Families {
  private static final List<Consumer<Observations>> ALL =
      List.of(
          InstalledRetries::observe,
          Retries::observe,
          MoneyFacts::observeAfterRetries,
          ClientDefaults::observe,
          Responses::observe,
          LogFacts::observe,
          MoneyFacts::observeWithCallbacks,
          TeamFacts::observe);

  private Families() {}

  static void observe(Observations observations) {
    for (Consumer<Observations> family : ALL) {
      try {
        family.accept(observations);
      } catch (RuntimeException | StackOverflowError crash) {
        Crashes.record(observations.program().sources(), "the analysis", null, crash);
      }
    }
  }

  static List<Object> observeTests(Sources sources, Ruleset ruleset) {
    try {
      return Fixtures.in(sources, ruleset);
    } catch (RuntimeException | StackOverflowError crash) {
      Crashes.record(sources, "the search of the tests", null, crash);
      return List.of();
    }
  }
}
