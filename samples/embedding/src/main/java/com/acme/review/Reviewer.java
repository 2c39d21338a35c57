package com.acme.review;

import dev.faultline.Faultline;
import dev.faultline.Finding;
import dev.faultline.Problem;
import dev.faultline.Result;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes review comments for one team. Build it once: any number of threads can share it. */
public final class Reviewer {
  private final Faultline faultline;

  /** Throws a {@code FaultlineException} that lists the ruleset's mistakes, if it has any. */
  public Reviewer(String ruleset) {
    faultline = Faultline.builder().ruleset(ruleset).build();
  }

  /** One comment for each finding, and for each file that could not be checked. */
  public List<String> review(Path folder) {
    Result result = faultline.check(folder);
    List<String> comments = new ArrayList<>();
    for (Finding finding : result.findings()) {
      comments.add(comment(finding.file(), finding.line(), finding.ruleId(), finding.message()));
    }
    for (Problem problem : result.problems()) {
      comments.add(comment(problem.file(), problem.line(), "not checked", problem.message()));
    }
    return comments;
  }

  private static String comment(Path file, int line, String label, String message) {
    return file.getFileName() + ":" + line + " [" + label + "] " + message;
  }

  /** Takes a ruleset and a folder. */
  public static void main(String[] args) {
    new Reviewer(args[0]).review(Path.of(args[1])).forEach(System.out::println);
  }
}
