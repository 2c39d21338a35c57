package dev.faultline.report;

import dev.faultline.Finding;
import java.util.Comparator;
import java.util.List;

/**
 * A finding with all that the reports show of it.
 *
 * @param reason why it does not count; empty for a new one
 */
public record Entry(
    Finding finding,
    String module,
    Location location,
    List<Waypoint> trace,
    Identity identity,
    Status status,
    String reason) {
  static final Comparator<Entry> ORDER =
      Comparator.comparing(Entry::location, Location.ORDER)
          .thenComparing(entry -> entry.finding.ruleId())
          .thenComparing(entry -> entry.finding.message())
          .thenComparing(entry -> entry.identity.subject())
          .thenComparingInt(entry -> entry.trace.size())
          .thenComparing(entry -> entry.finding.trace().toString());

  /** One step of the trace. */
  public record Waypoint(Location location, String message) {}

  /** The same finding, no longer counting. One that is already excused keeps its first excuse. */
  Entry excused(Status excuse, String why) {
    return status == Status.NEW
        ? new Entry(finding, module, location, trace, identity, excuse, why)
        : this;
  }
}
