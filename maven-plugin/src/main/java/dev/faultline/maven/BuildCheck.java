package dev.faultline.maven;

import dev.faultline.FailOn;
import dev.faultline.Problem;
import dev.faultline.report.Entry;
import dev.faultline.report.Report;
import dev.faultline.report.render.TextReport;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * The check of one Maven build. The first module's turn analyses every module; a later turn only
 * reads its verdict off that report, unless the build has since changed sources or settings.
 */
final class BuildCheck {
  private static final String CHECKED_TOO_LATE =
      "Maven installs this aggregator's modules before their check. To check each one first,"
          + " add <extensions>true</extensions> to Faultline's plugin block.";

  private final Reactor reactor;
  private final Plan plan;
  private final Analysis analysis;
  private final OutputFiles output;
  private final FindingLog findings;
  private final Set<MavenProject> passedInAnyCopy;
  private final Set<MavenProject> arrived = new HashSet<>();
  private final Set<MavenProject> passed = new HashSet<>();
  private Map<MavenProject, Settings> checked = Map.of();
  private @Nullable Report report;

  BuildCheck(
      Reactor reactor,
      Plan plan,
      Analysis analysis,
      OutputFiles output,
      FindingLog findings,
      Set<MavenProject> passedInAnyCopy) {
    this.reactor = reactor;
    this.plan = plan;
    this.analysis = analysis;
    this.output = output;
    this.findings = findings;
    this.passedInAnyCopy = passedInAnyCopy;
  }

  /** Prints the findings of the projects that a run of the goal answers for, and fails on them. */
  synchronized void turn(Settings settings, boolean caches, Log log) throws MojoFailureException {
    MavenProject current = settings.project();
    boolean foreseen = plan.confirm(settings);
    boolean changed = analysis.sources().refresh(current);
    List<MavenProject> own =
        plan.checked().entrySet().stream()
            .filter(each -> each.getValue().equals(settings))
            .map(Map.Entry::getKey)
            .toList();
    if (own.stream().anyMatch(module -> reactor.installsRegardlessOf(current, module))) {
      log.warn(CHECKED_TOO_LATE);
    }
    arrived.addAll(own);

    Set<MavenProject> due = new LinkedHashSet<>(own);
    Report whole = report;
    if (whole == null || !foreseen || changed || !checked.keySet().containsAll(own)) {
      // Should this analysis throw, nothing must go on showing the verdict of an earlier one.
      report = null;
      output.discard();
      whole = analyse(current, caches);
      report = whole;
      output.write(whole, current, log);
      // Code that was generated just now can bring a fault in an earlier module to light.
      due.addAll(passed);
    }
    judge(whole, own, due, log);
  }

  private Report analyse(MavenProject current, boolean caches) {
    checked = plan.checked();
    checked
        .entrySet()
        .removeIf(
            each ->
                !arrived.contains(each.getKey())
                    && !analysis.hasRuleset(each.getKey(), each.getValue()));
    return withVerdict(analysis.news(checked, caches ? output.cache(current) : null));
  }

  /** Modules may fail on different levels. The report takes one that gives the build's verdict. */
  private Report withVerdict(Report whole) {
    List<Entry> entries = whole.active();
    boolean fails = checked.keySet().stream().anyMatch(project -> fails(project, entries));
    return checked.values().stream()
        .map(settings -> whole.failingOn(settings.failOn()))
        .filter(candidate -> candidate.fails() == fails)
        .findFirst()
        .orElse(whole);
  }

  private void judge(Report whole, List<MavenProject> own, Set<MavenProject> due, Log log)
      throws MojoFailureException {
    Set<String> names = due.stream().map(reactor::name).collect(Collectors.toSet());
    List<Entry> entries =
        whole.active().stream().filter(entry -> names.contains(entry.module())).toList();
    List<Problem> problems = whole.problems().isEmpty() ? List.of() : whole.only(names).problems();
    List<MavenProject> failing = due.stream().filter(project -> fails(project, entries)).toList();
    findings.notes(whole, log);
    if (failing.isEmpty() && problems.isEmpty()) {
      findings.findings(whole, entries, log);
      passed.addAll(own);
      passedInAnyCopy.addAll(own);
      log.info(passedInAnyCopy.containsAll(checked.keySet()) ? summary(whole) : progress(own));
      return;
    }
    // The build may stop here, so the modules that are still to come are shown too.
    findings.findings(whole, whole.active(), log);
    findings.problems(whole.problems(), log);
    passed.removeAll(failing);
    throw new MojoFailureException(cause(failing, problems) + "\n" + summary(whole));
  }

  private boolean fails(MavenProject project, List<Entry> entries) {
    FailOn level = Objects.requireNonNull(checked.get(project)).failOn();
    String name = reactor.name(project);
    return entries.stream()
        .anyMatch(entry -> entry.module().equals(name) && level.includes(entry.finding().level()));
  }

  private String cause(List<MavenProject> failing, List<Problem> problems) {
    if (!problems.isEmpty()) {
      return "The check is not whole: " + FindingLog.line(problems.get(0));
    }
    return failing.stream()
        .map(reactor::name)
        .sorted()
        .collect(
            Collectors.joining(", ", "Faultline found faults in ", ". They are listed above."));
  }

  private String progress(List<MavenProject> own) {
    int files = own.stream().mapToInt(analysis.sources()::javaFiles).sum();
    return "Checked " + files + (files == 1 ? " Java file." : " Java files.");
  }

  private String summary(Report whole) {
    return TextReport.summary(whole) + "\nReport: " + output.html();
  }
}
