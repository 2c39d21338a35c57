package dev.faultline.report.render;

import dev.faultline.Harm;
import dev.faultline.report.Entry;
import dev.faultline.report.Escapes;
import dev.faultline.report.Identity;
import dev.faultline.report.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Names undecided sites in a terminal: all if they fail the check, else the first few that matter.
 */
final class UndecidedLines {
  private static final int CAUSES = 3;
  private static final int SITES_PER_CAUSE = 3;

  private final Report report;
  private final Palette palette;
  private final boolean showsAll;
  private final List<String> lines = new ArrayList<>();

  private UndecidedLines(Report report, Palette palette) {
    this.report = report;
    this.palette = palette;
    showsAll = !report.failingUndecided().isEmpty();
  }

  static List<String> of(Report report, Palette palette) {
    return new UndecidedLines(report, palette).lines();
  }

  private List<String> lines() {
    int left = report.open().size();
    for (List<Entry> group :
        first(CAUSES, Groups.of(showsAll ? report.open() : writesAndCallbacks()))) {
      List<Entry> sites = first(SITES_PER_CAUSE, group);
      cause(sites);
      left -= sites.size();
    }
    if (left > 0 && !lines.isEmpty()) {
      lines.add(
          palette.dim(
              "The HTML and JSON reports list "
                  + Wording.count(left, "more undecided site")
                  + "."));
    }
    return lines;
  }

  /** Those on the inventory's sites, and those whose rule guards a write that is out of sight. */
  private List<Entry> writesAndCallbacks() {
    Set<Identity> listed =
        report.inventory().stream()
            .flatMap(site -> site.answers().stream())
            .flatMap(answer -> answer.undecided().stream())
            .collect(Collectors.toSet());
    Set<Harm> ofWrites = Set.of(Harm.MONEY, Harm.DATA);
    return report.open().stream()
        .filter(
            entry -> listed.contains(entry.identity()) || ofWrites.contains(entry.rank().harm()))
        .toList();
  }

  private void cause(List<Entry> sites) {
    lines.add(palette.bold("undecided:") + " " + Wording.cause(sites.get(0).why()));
    for (Entry site : sites) {
      lines.add(
          "  " + Escapes.terminal(Wording.place(report, site)) + ": " + TextReport.headline(site));
      String code = site.location().code().strip();
      lines.add("    " + palette.dim(site.location().line() + " | ") + Escapes.terminal(code));
    }
    sites.stream()
        .map(site -> site.why().model())
        .filter(model -> !model.isEmpty())
        .distinct()
        .forEach(model -> lines.add(settling(model, palette)));
  }

  static String settling(String model, Palette palette) {
    return "  " + palette.good("to settle it:") + " " + Escapes.terminal(model);
  }

  private <T> List<T> first(int most, List<T> items) {
    return showsAll ? items : items.stream().limit(most).toList();
  }
}
