package dev.faultline.advice;

import dev.faultline.facts.Observations;
import dev.faultline.rules.Remedy;
import dev.faultline.rules.Remedy.Instruction;
import dev.faultline.rules.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The stage that follows the rules. */
public final class Remedies {
  private Remedies() {}

  /** A remedy for each verdict that is a finding. */
  public static Map<Verdict, Remedy> of(List<Verdict> verdicts, Observations observations) {
    Map<Verdict, Remedy> remedies = new HashMap<>();
    for (Verdict verdict : verdicts) {
      if (verdict.gap() == null) {
        String fix = observations.ruleset().description(verdict.rule()).fix().strip();
        List<Instruction> steps =
            fix.isEmpty() ? List.of() : List.of(new Instruction(verdict.place(), fix));
        remedies.put(verdict, new Remedy(steps, "", List.of()));
      }
    }
    return remedies;
  }
}
