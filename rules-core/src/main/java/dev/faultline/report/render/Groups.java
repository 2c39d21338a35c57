package dev.faultline.report.render;

import dev.faultline.Level;
import dev.faultline.report.Entry;
import dev.faultline.report.Location;
import dev.faultline.report.harm.Rank;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Puts the entries that share a cause together, the worst first. */
public final class Groups {
  private static final Comparator<Entry> WORST_FIRST =
      Comparator.comparing(Entry::rank, Rank.WORST_FIRST)
          .thenComparing(entry -> entry.finding().level() != Level.ERROR)
          // The shorter the way, the surer the finding and the easier to check.
          .thenComparingInt(entry -> entry.trace().size());

  private Groups() {}

  /** A group stands where its worst entry does. Among equals, the larger comes first. */
  public static List<List<Entry>> of(List<Entry> entries) {
    return entries.stream()
        .sorted(WORST_FIRST.thenComparing(Entry::location, Location.ORDER))
        .collect(Collectors.groupingBy(Groups::causeOf, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .sorted(
            Comparator.<List<Entry>, Entry>comparing(group -> group.get(0), WORST_FIRST)
                .thenComparingInt(group -> -group.size()))
        .toList();
  }

  private static String causeOf(Entry entry) {
    return entry.doubt() == null ? entry.finding().cause() : entry.why().cause();
  }
}
