package dev.faultline.report;

import dev.faultline.Finding;
import dev.faultline.Step;
import dev.faultline.Undecided;
import dev.faultline.report.harm.Rank;
import dev.faultline.report.quote.Hunk;
import dev.faultline.report.quote.Location;
import dev.faultline.report.undecided.Doubt;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A finding or an undecided site, with all that the reports show of it.
 *
 * @param finding for an undecided site, what is open there
 * @param diff what its edits do; empty if it has none that a report may show
 * @param doubt null for a finding
 * @param reason why it does not count; empty for a new one
 */
public record Entry(
    Finding finding,
    String module,
    Location location,
    List<Waypoint> trace,
    Identity identity,
    Rank rank,
    List<Hunk> diff,
    @Nullable Doubt doubt,
    Status status,
    String reason) {
  static final Comparator<Entry> ORDER =
      Comparator.comparing(Entry::location, Location.ORDER)
          .thenComparing(entry -> entry.finding.ruleId())
          .thenComparing(entry -> entry.finding.message())
          .thenComparing(entry -> entry.identity.subject())
          .thenComparingInt(entry -> entry.trace.size())
          .thenComparing(entry -> entry.finding.trace().toString())
          .thenComparing(entry -> String.valueOf(entry.doubt));

  /** One step of the trace. */
  public record Waypoint(Location location, String message) {}

  /** The doubt of an entry that is known to be undecided. */
  public Doubt why() {
    return Objects.requireNonNull(doubt);
  }

  /** An undecided entry as the API shows it. */
  public Undecided asUndecided() {
    Location lostAt = why().lostAt();
    return new Undecided(
        finding.file(),
        finding.line(),
        finding.message(),
        finding.ruleId(),
        location.code().strip(),
        new Step(lostAt.file(), lostAt.line(), why().cause()),
        why().model(),
        status != Status.NEW);
  }

  /** The same finding, no longer counting. One that is already excused keeps its first excuse. */
  public Entry excused(Status excuse, String why) {
    return status == Status.NEW
        ? new Entry(finding, module, location, trace, identity, rank, diff, doubt, excuse, why)
        : this;
  }
}
