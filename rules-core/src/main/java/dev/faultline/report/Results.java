package dev.faultline.report;

import dev.faultline.Finding;
import dev.faultline.Level;
import dev.faultline.Result;
import dev.faultline.Step;
import dev.faultline.facts.Observations;
import dev.faultline.rules.Verdict;
import dev.faultline.source.Place;
import dev.faultline.source.Sources;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns the rules' verdicts into the result that users see. */
public final class Results {
  private static final Comparator<Finding> ORDER =
      Comparator.comparing(Finding::file)
          .thenComparingInt(Finding::line)
          .thenComparingInt(Finding::column)
          .thenComparing(Finding::ruleId)
          .thenComparing(Finding::message)
          .thenComparingInt(finding -> finding.trace().size())
          .thenComparing(finding -> finding.trace().toString());

  private Results() {}

  public static Result of(List<Verdict> verdicts, Observations observations, int filesParsed) {
    Map<List<Object>, Finding> distinct = new LinkedHashMap<>();
    for (Verdict verdict : verdicts) {
      Level level = observations.ruleset().level(verdict.rule());
      if (level != null) {
        distinct.merge(
            List.of(verdict.rule(), verdict.place(), verdict.subject()),
            finding(verdict, level),
            (first, second) -> ORDER.compare(first, second) <= 0 ? first : second);
      }
    }
    Sources sources = observations.program().sources();
    return new Result(
        distinct.values().stream().sorted(ORDER).toList(),
        sources.problems(),
        observations.undecided(),
        sources.warnings(),
        sources.java().size(),
        filesParsed);
  }

  private static Finding finding(Verdict verdict, Level level) {
    Place place = verdict.place();
    List<Step> trace =
        verdict.trace().hops().stream()
            .map(
                hop ->
                    new Step(hop.place().file().path(), hop.place().span().line(), hop.message()))
            .toList();
    return new Finding(
        verdict.rule(),
        level,
        place.file().path(),
        place.span().line(),
        place.span().column(),
        verdict.message(),
        trace);
  }
}
