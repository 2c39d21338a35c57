package dev.faultline.facts.team;

import dev.faultline.facts.Observations;
import dev.faultline.ruleset.TeamRule;

/** Hands the team's rules to Drools as data, with what their selectors pick. */
public final class TeamFacts {
  private TeamFacts() {}

  public static void observe(Observations observations) {
    RoleSites roles = new RoleSites(observations);
    Selection selection = new Selection(roles);
    Candidates candidates = new Candidates(roles, selection);
    for (TeamRule rule : observations.ruleset().teamRules()) {
      observations.add(rule);
      if (rule instanceof TeamRule.Forbid forbid) {
        new ForbiddenUses(observations, selection, candidates, forbid).observe();
      } else if (rule instanceof TeamRule.Require require) {
        new Obligations(observations, roles, selection, candidates, require).observe();
      } else if (rule instanceof TeamRule.Flow flow) {
        new Arrivals(observations, selection, candidates, flow).observe();
      }
    }
    observations.ruleset().mentions().forEach(new UnmatchedNames(observations, candidates)::check);
  }
}
