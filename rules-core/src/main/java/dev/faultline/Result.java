package dev.faultline;

import java.util.List;

/**
 * The outcome of one check.
 *
 * @param findings the findings, in a stable order
 * @param problems what kept the check from being whole
 * @param undecided the sites without a verdict
 * @param warnings what the user should know although the check went on, such as a missing jar
 * @param filesSeen how many Java files were found
 * @param filesParsed how many of them the analysis needed
 */
public record Result(
    List<Finding> findings,
    List<Problem> problems,
    List<Undecided> undecided,
    List<String> warnings,
    int filesSeen,
    int filesParsed) {
  /** Whether the check was whole and found no error. */
  public boolean passed() {
    return problems.isEmpty() && findings.stream().noneMatch(f -> f.level() == Level.ERROR);
  }
}
