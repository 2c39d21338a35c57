package dev.faultline.gradle;

import dev.faultline.Build;
import dev.faultline.BuildResult;
import dev.faultline.FaultlineException;
import dev.faultline.FixResult;
import dev.faultline.Level;
import dev.faultline.Messages;
import dev.faultline.Problem;
import dev.faultline.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.gradle.api.GradleException;
import org.gradle.api.logging.Logger;
import org.gradle.api.logging.Logging;

/** What the tasks do, inside the worker process. */
final class Goals {
  private static final Logger LOG = Logging.getLogger(Goals.class);
  private static final String SKIPPED = "Faultline is skipped.";
  private static final List<String> PROPERTIES =
      List.of("skip", "failOn", "ruleset", "baseline", "since", "maxHeapSize");

  private final EngineWork.Parameters parameters;
  private final DescribedBuild described;
  private final Path verdicts;

  Goals(EngineWork.Parameters parameters) {
    this.parameters = parameters;
    this.described = new DescribedBuild(parameters.getDescriptions().getFiles());
    this.verdicts = parameters.getVerdicts().get().getAsFile().toPath();
  }

  void run() throws IOException {
    Stamps.delete(verdicts);
    try {
      parameters.getGivenProperties().get().keySet().forEach(Goals::refuseNearMiss);
      switch (parameters.getGoal().get()) {
        case CHECK -> check(parameters.getReports().get().getAsFile().toPath());
        case RECORD_BASELINE -> unlessSkipped(build -> print(build.recordBaselines()));
        case PRUNE_BASELINE -> unlessSkipped(build -> print(build.pruneBaselines()));
        case FIX -> unlessSkipped(build -> print(build.fix()));
        case PREVIEW_FIX -> unlessSkipped(build -> print(build.previewFix()));
      }
    } catch (FaultlineException e) {
      // Gradle could not show an exception of the engine's, whose classes only this process has.
      GradleException mistake = new GradleException(String.valueOf(e.getMessage()));
      mistake.setStackTrace(e.getStackTrace());
      throw mistake;
    }
  }

  private void check(Path reports) throws IOException {
    Result.deleteAll(reports);
    if (described.isSkipped()) {
      for (Path file : described.verdicts().keySet()) {
        skipped().write(file);
      }
      Stamps.write(verdicts, List.of());
      return;
    }
    Build build = build();
    BuildResult whole = build.check();
    whole.result().writeAll(reports);
    for (Map.Entry<Path, Set<String>> each : described.verdicts().entrySet()) {
      Set<String> modules = each.getValue();
      (modules.isEmpty() ? skipped() : verdict(whole.only(modules), whole, reports))
          .write(each.getKey());
    }
    // A ref moves, and the cause of a problem may pass, without a change that Gradle sees.
    if (!described.dependsOnGit() && whole.result().problems().isEmpty()) {
      Stamps.write(verdicts, build.settingsFiles());
    }
  }

  private static Verdict verdict(BuildResult part, BuildResult whole, Path reports) {
    Verdict verdict = new Verdict();
    Result result = part.result();
    if (result.passed()
        && result.filesSeen() == 0
        && part.log().isEmpty()
        && whole.result().filesSeen() > 0) {
      return verdict; // A project that only holds the others.
    }
    for (BuildResult.LogEntry entry : part.log()) {
      boolean isError = entry.level() == Level.ERROR;
      Verdict.Kind kind = isError ? Verdict.Kind.ERROR : Verdict.Kind.WARN;
      verdict.add(
          kind,
          place(entry.file(), entry.line())
              + entry.column()
              + (isError ? ": error: " : ": warning: ")
              + entry.headline());
      entry.details().forEach(line -> verdict.add(kind, line));
    }
    part.undecidedLines().forEach(line -> verdict.add(Verdict.Kind.WARN, line));
    part.notes().forEach(note -> verdict.add(Verdict.Kind.WARN, "warning: " + note));
    result.problems().forEach(problem -> verdict.add(Verdict.Kind.ERROR, lineOf(problem)));
    Verdict.Kind end = result.passed() ? Verdict.Kind.LIFECYCLE : Verdict.Kind.FAILURE;
    if (!result.problems().isEmpty()) {
      verdict.add(end, "The check is not whole: " + lineOf(result.problems().get(0)));
    } else if (!result.passed()) {
      verdict.add(
          end,
          Messages.printable(
              "Faultline found faults in "
                  + String.join(", ", part.failingModules())
                  + ". They are listed above."));
    }
    verdict.add(end, result.summary());
    verdict.add(end, "Report: " + reports.resolve("report.html").toUri());
    return verdict;
  }

  private static Verdict skipped() {
    Verdict verdict = new Verdict();
    verdict.add(Verdict.Kind.LIFECYCLE, SKIPPED);
    return verdict;
  }

  private void unlessSkipped(Consumer<Build> goal) {
    if (described.isSkipped()) {
      LOG.lifecycle(SKIPPED);
    } else {
      goal.accept(build());
    }
  }

  private Build build() {
    return described.build(parameters.getCache().get().getAsFile().toPath());
  }

  private static void print(Build.BaselineUpdate update) {
    update.warnings().forEach(LOG::warn);
    update.changes().forEach(change -> LOG.lifecycle(Messages.printable(change.summary())));
  }

  private static void print(FixResult result) {
    if (!result.written()) {
      result.diff().lines().map(Messages::printable).forEach(LOG::quiet);
    }
    result.render().lines().forEach(LOG::lifecycle);
    if (!result.problems().isEmpty()) {
      throw new FaultlineException("The fix is not whole: " + lineOf(result.problems().get(0)));
    }
  }

  private static void refuseNearMiss(String property) {
    String name = property.substring(property.indexOf('.') + 1);
    String hint = PROPERTIES.contains(name) ? "" : Messages.didYouMean(name, PROPERTIES);
    if (!hint.isEmpty()) {
      throw new FaultlineException(
          Messages.printable("Faultline has no property " + property + "." + hint));
    }
  }

  private static String lineOf(Problem problem) {
    return place(problem.file(), Math.max(1, problem.line()))
        + " error: "
        + Messages.printable(problem.message());
  }

  private static String place(Path file, int line) {
    return Messages.printable(file.toString()) + ":" + line + ":";
  }
}
