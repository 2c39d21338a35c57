package dev.faultline.report;

import dev.faultline.Finding;
import dev.faultline.Level;
import dev.faultline.Step;
import dev.faultline.facts.harm.Mitigation;
import dev.faultline.program.Gap;
import dev.faultline.report.Entry.Waypoint;
import dev.faultline.report.harm.Causes;
import dev.faultline.report.harm.Rank;
import dev.faultline.report.harm.Ranks;
import dev.faultline.report.quote.Excerpts;
import dev.faultline.report.quote.Hunks;
import dev.faultline.report.quote.Location;
import dev.faultline.report.undecided.Doubt;
import dev.faultline.report.undecided.ModelLines;
import dev.faultline.rules.Remedy;
import dev.faultline.rules.Verdict;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.source.Place;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes one entry for each site on which a rule that is on has a verdict. */
final class Entries {
  private static final Comparator<Verdict> ORDER =
      Comparator.<Verdict, Path>comparing(verdict -> verdict.place().file().path())
          .thenComparingInt(verdict -> verdict.place().span().line())
          .thenComparingInt(verdict -> verdict.place().span().column())
          .thenComparing(Verdict::rule)
          .thenComparing(Verdict::subject)
          .thenComparing(verdict -> verdict.remedy().advice(""));

  private final Ruleset ruleset;
  private final Excerpts excerpts;
  private final Placement placement;
  private final Ranks ranks;
  private final Path root;

  Entries(
      Ruleset ruleset,
      Excerpts excerpts,
      Placement placement,
      List<Mitigation> mitigations,
      Path root) {
    this.placement = placement;
    this.ruleset = ruleset;
    this.excerpts = excerpts;
    ranks = new Ranks(ruleset.models(), mitigations, root);
    this.root = root;
  }

  /** The findings, and the undecided sites that no finding settles. */
  List<Entry> of(List<Verdict> verdicts) {
    Set<List<Object>> reported = new HashSet<>();
    for (Verdict verdict : verdicts) {
      if (verdict.gap() == null) {
        reported.add(site(verdict, verdict.subject()));
        // A doubt with no subject is about the site as a whole.
        reported.add(site(verdict, ""));
      }
    }
    Map<List<Object>, Entry> distinct = new HashMap<>();
    List<Verdict> sorted = verdicts.stream().sorted(ORDER).toList();
    Causes causes = new Causes(root, sorted, excerpts);
    for (Verdict verdict : sorted) {
      Rank rank = ranks.of(verdict);
      Level level = ruleset.level(verdict.rule(), verdict.place().file().path(), rank.harm());
      if (level != null
          && (verdict.gap() == null || !reported.contains(site(verdict, verdict.subject())))) {
        distinct.merge(
            List.of(verdict.rule(), verdict.place(), verdict.subject()),
            entry(verdict, level, rank, causes),
            Entries::moreTelling);
      }
    }
    return distinct.values().stream().sorted(Entry.ORDER).toList();
  }

  private static List<Object> site(Verdict verdict, String subject) {
    Place place = verdict.place();
    return List.of(verdict.rule(), place.file(), place.span().line(), subject);
  }

  /**
   * Of a site's gaps, one that a model line closes tells the user most; of its findings, the worst.
   */
  private static Entry moreTelling(Entry first, Entry second) {
    if (hasModel(first) != hasModel(second)) {
      return hasModel(first) ? first : second;
    }
    int worse = Rank.WORST_FIRST.compare(first.rank(), second.rank());
    return (worse != 0 ? worse : Entry.ORDER.compare(first, second)) <= 0 ? first : second;
  }

  private static boolean hasModel(Entry entry) {
    return entry.doubt() != null && !entry.doubt().model().isEmpty();
  }

  private Entry entry(Verdict verdict, Level level, Rank rank, Causes causes) {
    Place place = verdict.place();
    Location at = excerpts.locate(place);
    List<Waypoint> trace =
        verdict.trace().hops().stream()
            .map(hop -> new Waypoint(excerpts.locate(hop.place()), excerpts.message(hop.message())))
            .toList();
    List<Step> steps =
        trace.stream()
            .map(step -> new Step(step.location().file(), step.location().line(), step.message()))
            .toList();
    String rule = verdict.rule();
    Gap gap = verdict.gap();
    String message = excerpts.redact(verdict.message());
    Remedy remedy = permitted(verdict.remedy());
    String fix = gap == null ? remedy.advice(ruleset.description(rule).fix().strip()) : "";
    return new Entry(
        new Finding(
            rule,
            level,
            at.file(),
            at.line(),
            at.column(),
            message,
            steps,
            excerpts.redact(fix),
            excerpts.redact(remedy.ifFalseAlarm()),
            remedy.edits(),
            rank.harm(),
            rank.reason(),
            gap == null ? causes.of(verdict) : ""),
        place.file().module().name(),
        at,
        trace,
        placement.identity(verdict),
        rank,
        new Hunks(excerpts).of(remedy.changes()),
        gap == null ? null : doubt(rule, gap),
        Status.NEW,
        "");
  }

  /** Generated and excluded code is not to be edited. */
  private Remedy permitted(Remedy remedy) {
    boolean foreign =
        remedy.changes().stream()
            .anyMatch(each -> each.file().isGenerated() || ruleset.excludes(each.file().path()));
    return foreign ? new Remedy(remedy.steps(), remedy.ifFalseAlarm(), List.of()) : remedy;
  }

  private Doubt doubt(String rule, Gap gap) {
    return new Doubt(
        excerpts.locate(gap.place()),
        excerpts.redact(gap.cause()),
        ModelLines.settling(rule, gap),
        gap.reason() == Gap.Reason.BUDGET);
  }
}
