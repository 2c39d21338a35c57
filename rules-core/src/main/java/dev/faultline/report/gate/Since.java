package dev.faultline.report.gate;

import dev.faultline.report.Entry;
import dev.faultline.report.Gate;
import dev.faultline.report.Notice;
import dev.faultline.report.Report;
import dev.faultline.report.Status;
import dev.faultline.source.SourceModule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Holds a report against the code at a git ref, so that only what is new since then counts. */
public final class Since {
  private Since() {}

  /**
   * The report, in which the findings that the code had when it parted from {@code ref} no longer
   * count.
   *
   * @param modules the modules from which the report was made
   * @param check runs the same check on those modules as they were
   */
  public static Report apply(
      Report report,
      List<SourceModule> modules,
      String ref,
      Function<List<SourceModule>, Report> check) {
    List<SourceModule> then;
    List<Notice> notices = new ArrayList<>();
    try (Revision revision = Revision.open(report.root(), ref)) {
      boolean anyCounts = !report.active().isEmpty() || !report.open().isEmpty();
      then = anyCounts ? new OldSources(revision, modules).modules() : modules;
      if (anyCounts && !revision.isMergeBase()) {
        notices.add(
            new Notice(
                null,
                0,
                "This clone shows no common ancestor with "
                    + ref
                    + ", so the findings were compared with that ref itself. In a shallow clone, fetch more history."));
      }
    }
    Report earlier = then.equals(modules) ? report : check.apply(then);
    Pairing pairing =
        new Pairing(
            report.unsuppressed(),
            Pairing.faultsOf(earlier.unsuppressed()).stream().map(Entry::identity).toList());
    notices.addAll(pairing.growth("at " + ref));
    Gate gate = report.gate().heldAgainst(ref);
    return report
        .excusing(pairing.old(), Status.PREEXISTING, "Already there at " + ref + ".", gate)
        .noting(notices);
  }
}
