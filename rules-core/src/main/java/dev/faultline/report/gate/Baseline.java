package dev.faultline.report.gate;

import dev.faultline.BaselineChange;
import dev.faultline.FaultlineException;
import dev.faultline.report.Entry;
import dev.faultline.report.Gate;
import dev.faultline.report.Identity;
import dev.faultline.report.Report;
import dev.faultline.report.Status;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The findings that a project has accepted for now, so that only new ones fail. */
public final class Baseline {
  private static final String FILE_NAME = "faultline-baseline.json";
  private static final int PROBLEMS_NAMED = 10;

  private final Path file;
  private final List<BaselineFile.Row> rows;

  private Baseline(Path file, List<BaselineFile.Row> rows) {
    this.file = file;
    this.rows = rows;
  }

  public static Path defaultFile(Path root) {
    return root.resolve(FILE_NAME);
  }

  /** Reads a file, and throws {@link FaultlineException} if it is missing, corrupt or too new. */
  public static Baseline read(Path file) {
    return new Baseline(file, BaselineFile.read(file));
  }

  /** As {@link #read}, but a missing file is an empty baseline. */
  public static Baseline readIfPresent(Path file) {
    return Files.notExists(file) ? new Baseline(file, List.of()) : read(file);
  }

  /**
   * Records the report's findings and undecided sites. Entries for files that the report does not
   * cover stay.
   */
  public static BaselineChange record(Report report, Path file) {
    Baseline before = readIfPresent(file);
    Pairing pairing = before.pair(report);
    List<Identity> foreign =
        pairing.unpaired().stream().filter(id -> !covers(report, id.file())).toList();
    List<Identity> today =
        Pairing.faultsOf(report.unsuppressed()).stream().map(Entry::identity).toList();
    return before.replace(report, today, foreign, pairing);
  }

  /** Removes the stale entries, and admits no new finding. */
  public static BaselineChange prune(Report report, Path file) {
    Baseline before = read(file);
    Pairing pairing = before.pair(report);
    List<Identity> unjudged =
        pairing.unpaired().stream().filter(id -> !isStale(id, report)).toList();
    return before.replace(report, pairing.accepted(), unjudged, pairing);
  }

  /** The report, in which the findings that this baseline holds no longer count. */
  public Report apply(Report report) {
    Pairing pairing = pair(report);
    int stale = findings(pairing.unpaired().stream().filter(id -> isStale(id, report)).toList());
    Gate gate = report.gate().withStale(stale);
    return report
        .excusing(pairing.old(), Status.BASELINED, "Recorded in " + file.getFileName() + ".", gate)
        .noting(pairing.growth("in the baseline"));
  }

  private Pairing pair(Report report) {
    List<Identity> earlier = rows.stream().map(row -> row.identity(report.root())).toList();
    return new Pairing(report.unsuppressed(), earlier);
  }

  /** The lack of a finding says something only if its rule ran over its file, in a whole check. */
  private static boolean isStale(Identity unpaired, Report report) {
    return report.problems().isEmpty()
        && covers(report, unpaired.file())
        && report.rules().containsKey(unpaired.rule());
  }

  private static boolean covers(Report report, Path source) {
    return report.coverage().scope().test(source);
  }

  private BaselineChange replace(
      Report report, List<Identity> today, List<Identity> kept, Pairing pairing) {
    requireWhole(report);
    List<Identity> after = Stream.concat(today.stream(), kept.stream()).toList();
    BaselineFile.write(
        file, after.stream().map(id -> BaselineFile.Row.of(id, report.root())).toList());
    int before = (int) rows.stream().filter(row -> !row.undecided()).count();
    int added = findings(today) - findings(pairing.accepted());
    int entries = findings(after);
    return new BaselineChange(
        file, entries, added, before + added - entries, after.size() - entries);
  }

  private static int findings(List<Identity> verdicts) {
    return (int) verdicts.stream().filter(id -> !id.undecided()).count();
  }

  private static void requireWhole(Report report) {
    if (!report.problems().isEmpty()) {
      throw new FaultlineException(
          report.problems().stream()
              .limit(PROBLEMS_NAMED)
              .map(each -> "\n" + report.where(each.file(), each.line()) + ": " + each.message())
              .collect(
                  Collectors.joining(
                      "", "The baseline was not written, since the check was not whole:", "")));
    }
  }
}
