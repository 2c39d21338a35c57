package dev.faultline;

import java.nio.file.Path;

/**
 * A site where a rule may be broken, but the deciding code is out of sight. It is never a finding.
 *
 * @param file the file, as an absolute path
 * @param line the line, counted from 1
 * @param reason what is open
 * @param ruleId the rule that could not be decided
 * @param code the site's line, with credentials hidden
 * @param lostAt the place where the analysis lost sight. Its message is the {@link #cause}
 * @param model a line for a ruleset that would settle it; empty if there is none
 * @param accepted whether it is suppressed, baselined or older than the git ref, so that it does
 *     not count for {@link FailOn#UNDECIDED}
 */
public record Undecided(
    Path file,
    int line,
    String reason,
    String ruleId,
    String code,
    Step lostAt,
    String model,
    boolean accepted) {
  /** Why sight was lost. Sites with the same cause are settled together. */
  public String cause() {
    return lostAt.message();
  }
}
