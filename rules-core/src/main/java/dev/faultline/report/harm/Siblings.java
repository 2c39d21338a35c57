package dev.faultline.report.harm;

import dev.faultline.program.Words;
import dev.faultline.report.quote.Excerpts;
import dev.faultline.rules.Verdict;
import dev.faultline.source.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds a fault that was copied through a family of classes, and so takes one decision. */
final class Siblings {
  /** Two classes can be alike by chance. */
  private static final int FAMILY = 3;

  /**
   * What the copies have in common.
   *
   * @param kind the last word of the class's name, as in {@code client}
   * @param code how the site begins, up to its arguments
   */
  record Pattern(String rule, String kind, String method, String code) {}

  private final Map<List<Object>, Pattern> patterns = new HashMap<>();

  Siblings(List<Verdict> verdicts, Excerpts excerpts) {
    verdicts.stream()
        // A finding that has edits is mended by those, and needs no decision.
        .filter(each -> each.gap() == null && each.remedy().changes().isEmpty())
        .filter(each -> each.place().file().isJava() && each.place().member().contains("#"))
        .collect(Collectors.groupingBy(each -> patternOf(each, excerpts)))
        .forEach(
            (pattern, copies) -> {
              if (copies.stream().map(each -> each.place().file()).distinct().count() >= FAMILY) {
                copies.forEach(each -> patterns.put(siteOf(each), pattern));
              }
            });
  }

  Optional<Pattern> of(Verdict verdict) {
    return Optional.ofNullable(patterns.get(siteOf(verdict)));
  }

  private static List<Object> siteOf(Verdict verdict) {
    return List.of(verdict.rule(), verdict.place(), verdict.subject());
  }

  private static Pattern patternOf(Verdict verdict, Excerpts excerpts) {
    Place place = verdict.place();
    String[] member = beforeArguments(place.member()).split("#", 2);
    List<String> words = Words.of(member[0]);
    return new Pattern(
        verdict.rule(),
        words.isEmpty() ? "" : words.get(words.size() - 1),
        member[member.length - 1],
        beforeArguments(excerpts.code(place)));
  }

  private static String beforeArguments(String code) {
    return code.split("\\(", 2)[0];
  }
}
