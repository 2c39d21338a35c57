package dev.faultline.fix;

import dev.faultline.Finding;
import java.nio.file.Path;

/** Where a rule is broken. */
record Spot(String rule, Path file, int line, int column) {
  static Spot of(Finding finding) {
    return new Spot(finding.ruleId(), finding.file(), finding.line(), finding.column());
  }

  /** An edit can move a finding within its line, as when a constructor becomes a builder. */
  Spot wholeLine() {
    return new Spot(rule, file, line, 1);
  }
}
