package dev.faultline.report;

import dev.faultline.facts.Trace;
import dev.faultline.report.quote.Excerpts;
import dev.faultline.report.suppression.Suppressions;
import dev.faultline.rules.Verdict;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Says where each verdict stands in a report, and by what a baseline knows it. */
final class Placement {
  /** Under these rules each path is a fault of its own: one more write, or one more secret. */
  private static final Set<String> COUNTED =
      Set.of("retry-on-write", "retry-fresh-key", "log-secret", "log-device-id");

  private final Sources sources;
  private final Ruleset ruleset;
  private final Excerpts excerpts;
  private final WrittenCode written;
  private final List<Verdict> placed = new ArrayList<>();
  private final IdentityHashMap<Verdict, Fault> faults = new IdentityHashMap<>();
  private final Map<Fault, Set<List<Place>>> paths = new HashMap<>();
  private final Map<Fault, Identity> identities = new HashMap<>();

  /** What a verdict is in a check of the whole build, so that a check of a part agrees with it. */
  private record Fault(String rule, Place place, String subject, boolean undecided) {
    Fault(Verdict verdict) {
      this(verdict.rule(), verdict.place(), verdict.subject(), verdict.gap() != null);
    }
  }

  Placement(List<Verdict> verdicts, Sources sources, Ruleset ruleset, Excerpts excerpts) {
    this.sources = sources;
    this.ruleset = ruleset;
    this.excerpts = excerpts;
    this.written = new WrittenCode(ruleset);
    List<Verdict> inWrittenCode =
        verdicts.stream().flatMap(each -> written.placed(each).stream()).toList();
    Suppressions inUncheckedCode =
        new Suppressions(
            sources,
            ruleset,
            excerpts,
            inWrittenCode.stream()
                .map(each -> each.place().file())
                .filter(file -> !file.isRequested())
                .distinct()
                .toList());
    for (Verdict verdict : inWrittenCode) {
      Fault fault = new Fault(verdict);
      if (COUNTED.contains(verdict.rule())) {
        paths
            .computeIfAbsent(fault, key -> new HashSet<>())
            .add(verdict.trace().hops().stream().map(Trace.Hop::place).toList());
      }
      Verdict shown = inCheckedCode(verdict, inUncheckedCode);
      placed.add(shown);
      faults.put(shown, fault);
    }
  }

  /** The verdicts, moved out of generated, excluded and unchecked code where their traces allow. */
  List<Verdict> verdicts() {
    return placed;
  }

  /** Of one of the {@link #verdicts}. Those that show one fault get the same instance. */
  Identity identity(Verdict verdict) {
    return identities.computeIfAbsent(Objects.requireNonNull(faults.get(verdict)), this::identify);
  }

  /** A fault in a module that is not checked stands at the checked code that calls into it. */
  private Verdict inCheckedCode(Verdict verdict, Suppressions suppressions) {
    SourceFile origin = verdict.place().file();
    if (origin.isRequested()
        || ruleset.level(verdict.rule(), origin.path()) == null
        || suppressions.cover(verdict)) {
      return verdict;
    }
    Predicate<SourceFile> isCaller =
        file ->
            file.isRequested()
                && written.contains(file)
                && !file.module().name().equals(origin.module().name())
                && sources.sees(file, origin);
    return WrittenCode.moved(verdict, isCaller, "a module that is not checked").orElse(verdict);
  }

  private Identity identify(Fault fault) {
    Set<List<Place>> ways = paths.getOrDefault(fault, Set.of());
    Place place = fault.place();
    String tokens = excerpts.code(place);
    return new Identity(
        place.file().path(),
        fault.rule(),
        place.member(),
        excerpts.redact(fault.subject()),
        Identity.hash(tokens),
        fault.undecided(),
        ways.size(),
        new Identity.Context(tokens, forks(ways)));
  }

  /** The first place of each path that not all of them pass. */
  private static List<String> forks(Set<List<Place>> ways) {
    Map<Place, Long> uses =
        ways.stream()
            .flatMap(way -> way.stream().distinct())
            .collect(Collectors.groupingBy(place -> place, Collectors.counting()));
    return ways.stream()
        .flatMap(
            way ->
                way.stream().filter(place -> uses.getOrDefault(place, 0L) < ways.size()).limit(1))
        .map(Place::toString)
        .distinct()
        .sorted()
        .toList();
  }
}
