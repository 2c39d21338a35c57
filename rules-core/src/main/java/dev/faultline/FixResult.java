package dev.faultline;

import dev.faultline.report.Escapes;
import dev.faultline.report.Root;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What {@link Faultline#fix} did, or what {@link Faultline#previewFix} would do.
 *
 * @param root the folder to which the paths in the diff and the notes are relative
 * @param written whether the files were replaced
 * @param mended the findings that are gone, as they were before the edits
 * @param remaining the findings that still count after the edits
 * @param files the files that the edits change, as absolute paths
 * @param diff the changes as a unified diff from the project's root, with credentials hidden
 * @param notes which files were left alone and which edits were taken back, and why
 * @param problems what kept the check from being whole, or a file from being written
 */
public record FixResult(
    Path root,
    boolean written,
    List<Finding> mended,
    List<Finding> remaining,
    List<Path> files,
    String diff,
    List<String> notes,
    List<Problem> problems) {
  /** Copies the lists. */
  public FixResult {
    mended = List.copyOf(mended);
    remaining = List.copyOf(remaining);
    files = List.copyOf(files);
    notes = List.copyOf(notes);
    problems = List.copyOf(problems);
  }

  /** The counts, in one line. */
  public String summary() {
    String done =
        files.isEmpty()
            ? "Changed nothing."
            : (written ? "Mended " : "Would mend ")
                + count(mended, "finding")
                + " in "
                + count(files, "file")
                + ".";
    String verb = remaining.size() == 1 ? " is left." : " are left.";
    return remaining.isEmpty() ? done : done + " " + count(remaining, "finding") + verb;
  }

  /** For a terminal: a line for each mended finding, note and problem, and then the summary. */
  public String render() {
    return Stream.of(
            mended.stream()
                .map(each -> where(each.file(), each.line()) + ": mends [" + each.ruleId() + "]"),
            notes.stream(),
            problems.stream().map(each -> where(each.file(), each.line()) + ": " + each.message()),
            Stream.of(summary()))
        .flatMap(lines -> lines)
        .map(line -> Escapes.terminal(line) + "\n")
        .collect(Collectors.joining());
  }

  private String where(Path file, int line) {
    return Root.relative(root, file) + (line > 0 ? ":" + line : "");
  }

  private static String count(List<?> items, String noun) {
    return items.size() + " " + noun + (items.size() == 1 ? "" : "s");
  }
}
