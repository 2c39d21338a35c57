package dev.faultline.report;

import dev.faultline.facts.Trace;
import dev.faultline.facts.Trace.Hop;
import dev.faultline.rules.Verdict;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The files in which a finding can stand: those that are neither generated nor excluded. */
final class WrittenCode {
  private final Ruleset ruleset;

  WrittenCode(Ruleset ruleset) {
    this.ruleset = ruleset;
  }

  /** The verdict, moved out of generated or excluded code; nothing if its trace never leaves it. */
  Optional<Verdict> placed(Verdict verdict) {
    SourceFile file = verdict.place().file();
    if (contains(file)) {
      return Optional.of(verdict);
    }
    return moved(verdict, this::contains, file.isGenerated() ? "generated code" : "excluded code");
  }

  /** The verdict at the nearest step of its trace that lies in a fitting file, if there is one. */
  static Optional<Verdict> moved(Verdict verdict, Predicate<SourceFile> fits, String origin) {
    List<Hop> hops = verdict.trace().hops();
    int anchor = anchor(verdict.place(), hops);
    Trace trace = verdict.trace().then(verdict.place(), "the fault lies here, in " + origin);
    return IntStream.range(0, hops.size())
        .filter(index -> fits.test(hops.get(index).place().file()))
        .boxed()
        .min(Comparator.comparingInt(index -> Math.abs(index - anchor)))
        .map(index -> hops.get(index).place())
        .map(place -> verdict.movedTo(place, trace));
  }

  /** Where a place stands in its trace: at its own step, else one in its file, else before all. */
  private static int anchor(Place place, List<Hop> hops) {
    int own = hops.stream().map(Hop::place).toList().indexOf(place);
    return own >= 0
        ? own
        : hops.stream().map(hop -> hop.place().file()).toList().indexOf(place.file());
  }

  boolean contains(SourceFile file) {
    return !file.isGenerated() && !ruleset.excludes(file.path());
  }
}
