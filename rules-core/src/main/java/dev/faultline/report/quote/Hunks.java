package dev.faultline.report.quote;

import dev.faultline.rules.Remedy.Change;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Shows what a finding's edits do to the lines that they touch. */
public final class Hunks {
  private static final Comparator<Change> ORDER =
      Comparator.<Change, Path>comparing(change -> change.file().path())
          .thenComparingInt(Change::line)
          .thenComparingInt(Change::column);

  private final Excerpts excerpts;

  public Hunks(Excerpts excerpts) {
    this.excerpts = excerpts;
  }

  /** None if an edit may copy a credential, so that no report shows any of them. */
  public List<Hunk> of(List<Change> changes) {
    if (changes.stream().anyMatch(this::mayCopySecret)) {
      return List.of();
    }
    List<List<Change>> runs = new ArrayList<>();
    Change last = null;
    for (Change change : changes.stream().sorted(ORDER).toList()) {
      if (last == null || last.file() != change.file() || last.endLine() < change.line()) {
        runs.add(new ArrayList<>());
      }
      runs.get(runs.size() - 1).add(change);
      last = change;
    }
    return runs.stream().map(this::hunk).toList();
  }

  private boolean mayCopySecret(Change change) {
    return !excerpts.redact(change.replacement()).equals(change.replacement())
        || excerpts
            .file(change.file())
            .givesAway(change.replacement(), change.line(), change.endLine());
  }

  private Hunk hunk(List<Change> run) {
    Change first = run.get(0);
    List<String> before =
        excerpts.file(first.file()).lines(first.line(), run.get(run.size() - 1).endLine());
    StringBuilder text = new StringBuilder(String.join("\n", before));
    for (int i = run.size() - 1; i >= 0; i--) {
      Change change = run.get(i);
      text.replace(
          offset(before, change.line() - first.line(), change.column()),
          offset(before, change.endLine() - first.line(), change.endColumn()),
          change.replacement());
    }
    List<String> after = List.of(text.toString().split("\r\n?|\n", -1));
    return new Hunk(first.file().path(), first.line(), clipped(before), clipped(after));
  }

  private static int offset(List<String> lines, int index, int column) {
    int start = lines.stream().limit(index).mapToInt(line -> line.length() + 1).sum();
    return index < lines.size()
        ? start + Math.min(column - 1, lines.get(index).length())
        : Math.max(0, start - 1);
  }

  private static List<String> clipped(List<String> lines) {
    return lines.stream().map(QuotedFile::clip).toList();
  }
}
