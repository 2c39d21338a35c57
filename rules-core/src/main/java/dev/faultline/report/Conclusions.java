package dev.faultline.report;

import dev.faultline.Undecided;
import dev.faultline.facts.Listing;
import dev.faultline.facts.Observations;
import dev.faultline.rules.Verdict;
import dev.faultline.source.SourceFile;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What one ruleset's analysis came to, before levels, suppressions and excerpts. It holds on to no
 * program.
 *
 * @param parsed the files that had to be parsed for it
 */
public record Conclusions(
    List<Verdict> verdicts,
    List<Listing> listings,
    List<Undecided> undecided,
    Set<SourceFile> parsed) {
  public static Conclusions of(
      List<Verdict> verdicts, Observations observations, Set<SourceFile> parsed) {
    List<Listing> listings =
        observations.facts().stream()
            .filter(Listing.class::isInstance)
            .map(Listing.class::cast)
            .toList();
    return new Conclusions(verdicts, listings, observations.undecided(), parsed);
  }

  public Conclusions with(List<Verdict> more) {
    return new Conclusions(
        Stream.concat(verdicts.stream(), more.stream()).toList(), listings, undecided, parsed);
  }
}
