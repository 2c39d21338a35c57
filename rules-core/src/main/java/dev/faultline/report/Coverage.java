package dev.faultline.report;

import dev.faultline.Problem;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a check looked at, and where it fell short.
 *
 * @param scope whether the report speaks for a file, which need not exist any more
 * @param files the Java files, tests aside
 * @param undecided every undecided site, whether it is accepted or not
 */
public record Coverage(
    Predicate<Path> scope,
    List<CheckedFile> files,
    List<Problem> problems,
    List<Entry> undecided,
    List<Notice> notices) {
  private static final Comparator<Problem> PROBLEM_ORDER =
      Comparator.comparing(Problem::file)
          .thenComparingInt(Problem::line)
          .thenComparing(Problem::message);

  /** One Java file, and whether the analysis needed to parse it. */
  public record CheckedFile(Path path, State state, boolean parsed) {}

  /** What became of a file. */
  public enum State {
    READ,
    GENERATED,
    EXCLUDED,
    UNREADABLE
  }

  public int filesParsed() {
    return (int) files.stream().filter(CheckedFile::parsed).count();
  }

  Coverage withUndecided(List<Entry> sites) {
    return new Coverage(scope, files, problems, sites, notices);
  }

  Coverage only(Predicate<Path> wanted, Predicate<Problem> relevant) {
    return new Coverage(
        scope.and(wanted),
        files.stream().filter(file -> wanted.test(file.path())).toList(),
        problems.stream().filter(relevant).toList(),
        undecided.stream().filter(site -> wanted.test(site.location().file())).toList(),
        notices.stream().filter(note -> note.file() == null || wanted.test(note.file())).toList());
  }

  Coverage noting(List<Notice> more) {
    List<Notice> all = Stream.concat(notices.stream(), more.stream()).sorted(Notice.ORDER).toList();
    return new Coverage(scope, files, problems, undecided, all);
  }

  static Coverage merge(List<Coverage> parts) {
    List<Predicate<Path>> scopes = parts.stream().map(Coverage::scope).toList();
    return new Coverage(
        file -> scopes.stream().anyMatch(scope -> scope.test(file)),
        Lists.union(parts, Coverage::files, Comparator.comparing(CheckedFile::path)),
        Lists.union(parts, Coverage::problems, PROBLEM_ORDER),
        Lists.union(parts, Coverage::undecided, Entry.ORDER),
        Lists.union(parts, Coverage::notices, Notice.ORDER));
  }
}
