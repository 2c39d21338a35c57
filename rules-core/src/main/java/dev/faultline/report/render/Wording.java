package dev.faultline.report.render;

import dev.faultline.Finding;
import dev.faultline.Level;
import dev.faultline.report.Coverage;
import dev.faultline.report.Entry;
import dev.faultline.report.Escapes;
import dev.faultline.report.Report;
import dev.faultline.report.Status;
import dev.faultline.report.quote.Location;
import dev.faultline.report.undecided.Doubt;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The words that several formats share. */
final class Wording {
  private Wording() {}

  static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  /** Text from a rule's description, which may be wrapped over several lines. */
  static String oneLine(String text) {
    return text.strip().replaceAll("\\s+", " ");
  }

  /** As {@code file:line:column}. */
  static String place(Report report, Entry entry) {
    Location at = entry.location();
    return report.where(at.file(), at.line()) + ":" + at.column();
  }

  /** The harm, and why the finding ranks as it does. */
  static String harm(Finding finding) {
    return name(finding.harm()) + ". " + finding.harmReason();
  }

  /** Why and where sight was lost, for a terminal. */
  static String cause(Doubt doubt) {
    Location at = doubt.lostAt();
    return Escapes.terminal(doubt.cause() + " (" + at.file().getFileName() + ":" + at.line() + ")");
  }

  /** What an undecided site's message leaves out. */
  static String doubt(Entry entry) {
    return entry.finding().message() + " Undecided, because " + entry.why().cause() + ".";
  }

  /** Passed, Failed or Incomplete. */
  static String verdict(Report report) {
    if (!report.problems().isEmpty()) {
      return "Incomplete";
    }
    return report.fails() ? "Failed" : "Passed";
  }

  /** The findings that count, such as "2 errors and 1 warning". */
  static String tally(Report report) {
    int older = report.having(Status.BASELINED).size() + report.having(Status.PREEXISTING).size();
    String adjective = older > 0 ? "new " : "";
    List<String> parts = new ArrayList<>();
    for (Level level : List.of(Level.ERROR, Level.WARNING)) {
      long found = report.active().stream().filter(each -> each.finding().level() == level).count();
      if (found > 0) {
        parts.add(count(found, adjective + name(level)));
      }
    }
    if (!report.failingUndecided().isEmpty()) {
      parts.add(count(report.failingUndecided().size(), "unaccepted undecided site"));
    }
    return parts.isEmpty() ? "no " + adjective + "findings" : String.join(" and ", parts);
  }

  /** The counts that follow the verdict. */
  static String totals(Report report) {
    Coverage coverage = report.coverage();
    List<String> rest = new ArrayList<>();
    addIfAny(
        rest, report.problems().size(), report.problems().size() == 1 ? "problem" : "problems");
    addIfAny(rest, report.having(Status.BASELINED).size(), "baselined");
    addIfAny(rest, report.having(Status.PREEXISTING).size(), "already at " + report.gate().since());
    addIfAny(rest, report.having(Status.SUPPRESSED).size(), "suppressed");
    int accepted = report.undecided().size() - report.open().size();
    addIfAny(
        rest,
        report.undecided().size(),
        accepted == 0 ? "undecided" : "undecided (" + accepted + " accepted)");
    return String.format(
        Locale.ROOT,
        "%s in %s (%,d parsed)%s.",
        tally(report),
        count(coverage.files().size(), "Java file"),
        coverage.filesParsed(),
        rest.isEmpty() ? "" : "; " + String.join(", ", rest));
  }

  /** What the user should know although it fails nothing. */
  static List<String> notes(Report report) {
    List<String> notes = new ArrayList<>(report.warnings());
    int stale = report.gate().stale();
    if (stale > 0) {
      notes.add(
          "The baseline holds %s that the code no longer has. Prune it to keep %s from coming back."
              .formatted(count(stale, "finding"), stale == 1 ? "that one" : "them"));
    }
    List<Coverage.CheckedFile> files = report.coverage().files();
    if (files.isEmpty()) {
      notes.add("No Java files were found outside test folders, so no code was checked.");
    } else if (files.stream().allMatch(Wording::isPassedOver)) {
      notes.add("Every Java file is excluded or generated, so no code was checked.");
    }
    return notes;
  }

  private static boolean isPassedOver(Coverage.CheckedFile file) {
    return file.state() == Coverage.State.EXCLUDED || file.state() == Coverage.State.GENERATED;
  }

  private static void addIfAny(List<String> parts, int number, String what) {
    if (number > 0) {
      parts.add(String.format(Locale.ROOT, "%,d %s", number, what));
    }
  }
}
