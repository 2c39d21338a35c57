package dev.faultline.report.harm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Harm;
import dev.faultline.Level;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.ruleset.RulesetLoader;
import org.junit.jupiter.api.Test;

class RuleHarmsTest {
  private final Ruleset essential = RulesetLoader.load("essential");

  @Test
  void everyBuiltInRuleHasAHarm() {
    assertThat(RuleHarms.ROWS).map(RuleHarms.Row::rule).containsAll(essential.ruleIds());
  }

  @Test
  void underEssentialNoRuleOfALesserHarmIsAlwaysAnError() {
    assertThat(essential.ruleIds())
        .filteredOn(rule -> essential.level(rule) == Level.ERROR)
        .map(rule -> RuleHarms.of(rule).harm())
        .containsOnly(Harm.MONEY, Harm.CREDENTIAL);
  }
}
