package dev.faultline.report.render;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.faultline.report.Entry;
import dev.faultline.report.Report;
import dev.faultline.report.Site;
import dev.faultline.report.quote.Location;
import dev.faultline.report.quote.QuotedFile;
import dev.faultline.report.quote.QuotedFile.Range;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The code that the HTML report carries. Findings share many lines, so each is stored once. */
final class SourceLines {
  private static final int LINES_BEFORE = 2;
  private static final int LINES_AFTER = 3;

  /** How far a method is quoted on either side of a step. */
  private static final int WIDEST = 100;

  private final Report report;
  private final ObjectNode lines;
  private final ObjectNode members;
  private final Set<List<Object>> quoted = new HashSet<>();

  /** Both objects are keyed by file and line. The second has the bounds of each step's method. */
  SourceLines(Report report, ObjectNode lines, ObjectNode members) {
    this.report = report;
    this.lines = lines;
    this.members = members;
  }

  void write() {
    for (Entry entry : report.all()) {
      addWithMember(entry.location());
      entry.trace().forEach(step -> addWithMember(step.location()));
    }
    report.undecided().forEach(entry -> addWithMember(entry.why().lostAt()));
    for (Site site : report.inventory()) {
      add(site.location());
      site.answers().stream()
          .map(Site.Answer::evidence)
          .filter(Objects::nonNull)
          .forEach(this::add);
    }
  }

  private void addWithMember(Location at) {
    add(at);
    Range member = at.source().memberAt(at.line());
    int first = Math.max(member.first(), at.line() - WIDEST);
    int last = Math.min(member.last(), at.line() + WIDEST);
    if (first < last) {
      add(at.source(), first, last);
      members
          .withObjectProperty(report.path(at.file()))
          .putArray(String.valueOf(at.line()))
          .add(first)
          .add(last);
    }
  }

  private void add(Location at) {
    if (at.source().isJava()) {
      add(at.source(), Math.max(1, at.line() - LINES_BEFORE), at.line() + LINES_AFTER);
    } else {
      // The lines beside a setting say little about it, and may hold a secret in any syntax.
      add(at.source(), at.line(), at.line());
    }
  }

  private void add(QuotedFile file, int first, int last) {
    if (quoted.add(List.of(file, first, last))) {
      ObjectNode out = lines.withObjectProperty(report.path(file.path()));
      int number = first;
      for (String line : file.shown(first, last)) {
        out.put(String.valueOf(number++), line);
      }
    }
  }
}
