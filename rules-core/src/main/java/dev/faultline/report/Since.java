package dev.faultline.report;

import dev.faultline.source.SourceModule;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Function;

/** Holds a report against the code at a git ref, so that only what is new since then counts. */
public final class Since {
  private Since() {}

  /**
   * The report, in which the findings that the code at {@code ref} had too no longer count.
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
    try (Revision revision = Revision.open(report.root(), ref)) {
      then = report.active().isEmpty() ? modules : new OldSources(revision, modules).modules();
    }
    Report earlier = then.equals(modules) ? report : check.apply(then);
    Pairing pairing =
        new Pairing(
            report.unsuppressed(),
            earlier.unsuppressed().stream().map(Entry::identity).toList(),
            Files::notExists);
    Gate gate = report.gate().heldAgainst(ref);
    return report.excusing(
        pairing.old(), Status.PREEXISTING, "Already there at " + ref + ".", gate);
  }
}
