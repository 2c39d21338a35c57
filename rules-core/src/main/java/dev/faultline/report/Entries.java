package dev.faultline.report;

import dev.faultline.Finding;
import dev.faultline.Level;
import dev.faultline.Step;
import dev.faultline.program.Gap;
import dev.faultline.report.Entry.Waypoint;
import dev.faultline.rules.Verdict;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.source.Place;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes one entry for each site on which a rule that is on has a verdict. */
final class Entries {

  private final Ruleset ruleset;
  private final Excerpts excerpts;
  private final Placement placement;

  Entries(Ruleset ruleset, Excerpts excerpts, Placement placement) {
    this.placement = placement;
    this.ruleset = ruleset;
    this.excerpts = excerpts;
  }

  /** The findings, and the undecided sites that no finding settles. */
  List<Entry> of(List<Verdict> verdicts) {
    Set<List<Object>> reported = new HashSet<>();
    verdicts.stream().filter(each -> each.gap() == null).forEach(each -> reported.add(site(each)));
    Map<List<Object>, Entry> distinct = new HashMap<>();
    for (Verdict verdict : verdicts) {
      Level level = levelOf(verdict);
      if (level != null && (verdict.gap() == null || !reported.contains(site(verdict)))) {
        distinct.merge(
            List.of(verdict.rule(), verdict.place(), verdict.subject()),
            entry(verdict, level),
            Entries::moreTelling);
      }
    }
    return distinct.values().stream().sorted(Entry.ORDER).toList();
  }

  private static List<Object> site(Verdict verdict) {
    Place place = verdict.place();
    return List.of(verdict.rule(), place.file(), place.span().line(), verdict.subject());
  }

  private @Nullable Level levelOf(Verdict verdict) {
    return verdict.rule().isEmpty()
        ? Level.WARNING
        : ruleset.level(verdict.rule(), verdict.place().file().path());
  }

  /** Of a site's gaps, one that a model line closes tells the user most. */
  private static Entry moreTelling(Entry first, Entry second) {
    if (hasModel(first) != hasModel(second)) {
      return hasModel(first) ? first : second;
    }
    return Entry.ORDER.compare(first, second) <= 0 ? first : second;
  }

  private static boolean hasModel(Entry entry) {
    return entry.doubt() != null && !entry.doubt().model().isEmpty();
  }

  private Entry entry(Verdict verdict, Level level) {
    Place place = verdict.place();
    Location at = excerpts.locate(place);
    List<Waypoint> trace =
        verdict.trace().hops().stream()
            .map(hop -> new Waypoint(excerpts.locate(hop.place()), excerpts.redact(hop.message())))
            .toList();
    List<Step> steps =
        trace.stream()
            .map(step -> new Step(step.location().file(), step.location().line(), step.message()))
            .toList();
    String rule = verdict.rule();
    Gap gap = verdict.gap();
    String message = excerpts.redact(verdict.message());

    String fix = gap == null ? ruleset.description(rule).fix().strip() : "";
    return new Entry(
        new Finding(rule, level, at.file(), at.line(), at.column(), message, steps, fix),
        place.file().module().name(),
        at,
        trace,
        placement.identity(verdict),
        gap == null ? null : doubt(rule, gap),
        Status.NEW,
        "");
  }

  private Doubt doubt(String rule, Gap gap) {
    return new Doubt(
        excerpts.locate(gap.place()),
        rule.isEmpty() ? "" : excerpts.redact(gap.cause()),
        ModelLines.settling(rule, gap));
  }
}
