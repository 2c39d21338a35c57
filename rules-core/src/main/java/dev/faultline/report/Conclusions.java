package dev.faultline.report;

import dev.faultline.Undecided;
import dev.faultline.facts.Listing;
import dev.faultline.facts.Observations;
import dev.faultline.facts.Unmatched;
import dev.faultline.rules.Verdict;
import dev.faultline.source.SourceFile;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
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
    List<Unmatched> unmatched,
    Set<SourceFile> parsed) {
  public static Conclusions of(
      List<Verdict> verdicts, Observations observations, Set<SourceFile> parsed) {
    return new Conclusions(
        verdicts.stream().filter(each -> each.gap() == null).toList(),
        observations.facts(Listing.class),
        Stream.concat(
                observations.undecided().stream(),
                verdicts.stream()
                    .filter(each -> each.gap() != null)
                    .map(
                        each ->
                            new Undecided(
                                each.place().file().path(),
                                each.place().span().line(),
                                each.message())))
            .distinct()
            .toList(),
        observations.facts(Unmatched.class),
        parsed);
  }

  /** Joins the conclusions about the islands of one build. */
  public static Conclusions merge(List<Conclusions> parts) {
    return new Conclusions(
        parts.stream().flatMap(part -> part.verdicts.stream()).toList(),
        parts.stream().flatMap(part -> part.listings.stream()).toList(),
        Lists.union(parts, Conclusions::undecided, Coverage.UNDECIDED_ORDER),
        unmatchedInAll(parts),
        parts.stream().flatMap(part -> part.parsed.stream()).collect(Collectors.toSet()));
  }

  public Conclusions with(List<Verdict> more) {
    return new Conclusions(
        Stream.concat(verdicts.stream(), more.stream()).toList(),
        listings,
        undecided,
        unmatched,
        parsed);
  }

  /** Only the island that has a misspelt member's class can give a hint. */
  private static List<Unmatched> unmatchedInAll(List<Conclusions> parts) {
    Map<String, List<Unmatched>> byWarning =
        parts.stream()
            .flatMap(part -> part.unmatched.stream().distinct())
            .collect(Collectors.groupingBy(Unmatched::warning));
    return byWarning.values().stream()
        .filter(alike -> alike.size() == parts.size())
        .map(alike -> Collections.max(alike, Comparator.comparing(Unmatched::hint)))
        .toList();
  }
}
