package dev.faultline.report;

import dev.faultline.FailOn;
import dev.faultline.Problem;
import dev.faultline.ruleset.RuleDescription;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The outcome of a check, with all that any format shows. It holds on to no program, and to no
 * source but the files that it quotes.
 *
 * @param root the folder to which the paths in reports are relative
 * @param entries every finding, whether it counts or not
 * @param rules the rules that were on, by id
 */
public record Report(
    Path root,
    List<Entry> entries,
    List<Site> inventory,
    NavigableMap<String, RuleDescription> rules,
    Owners owners,
    Coverage coverage,
    Gate gate) {

  /** Joins reports on different modules. The failing level and the git ref are the first one's. */
  public static Report merge(List<Report> parts) {
    NavigableMap<String, RuleDescription> rules = new TreeMap<>();
    parts.forEach(part -> rules.putAll(part.rules));
    int stale = parts.stream().mapToInt(part -> part.gate.stale()).sum();
    return new Report(
        Root.common(parts.stream().map(Report::root).toList()),
        Lists.union(parts, Report::entries, Entry.ORDER),
        Lists.union(parts, Report::inventory, Site.ORDER),
        rules,
        Owners.merge(parts.stream().map(Report::owners).toList()),
        Coverage.merge(parts.stream().map(Report::coverage).toList()),
        parts.get(0).gate.withStale(stale));
  }

  /** Cut down to some modules. A problem stays unless it lies in a file of another module. */
  public Report only(Set<String> modules) {
    Predicate<Path> owned =
        file -> {
          String module = owners.moduleOf(file);
          return module != null && modules.contains(module);
        };
    Set<Path> foreign =
        coverage.files().stream()
            .map(Coverage.CheckedFile::path)
            .filter(owned.negate())
            .collect(Collectors.toSet());
    return cut(owned, problem -> !foreign.contains(problem.file()));
  }

  /** Cut down to some files. Every problem stays, since it may have hidden a finding in them. */
  Report onlyFiles(Predicate<Path> files) {
    return cut(files, problem -> true);
  }

  public Report failingOn(FailOn level) {
    return new Report(root, entries, inventory, rules, owners, coverage, gate.failingOn(level));
  }

  /** The findings that count. */
  public List<Entry> active() {
    return having(Status.NEW);
  }

  public List<Entry> having(Status status) {
    return entries.stream().filter(entry -> entry.status() == status).toList();
  }

  /** The one list of undecided sites, the accepted ones among them. */
  public List<Entry> undecided() {
    return coverage.undecided();
  }

  /** The undecided sites that nothing accepts. */
  public List<Entry> open() {
    return undecided().stream().filter(entry -> entry.status() == Status.NEW).toList();
  }

  /** The undecided sites that fail the check. */
  public List<Entry> failingUndecided() {
    return gate.failOn() == FailOn.UNDECIDED ? open() : List.of();
  }

  /** The findings, then the undecided sites. */
  public List<Entry> all() {
    return Stream.concat(entries.stream(), undecided().stream()).toList();
  }

  /** Whether a finding or an undecided site that counts is at the failing level. */
  public boolean fails() {
    return active().stream().anyMatch(entry -> gate.failOn().includes(entry.finding().level()))
        || !failingUndecided().isEmpty();
  }

  public boolean passed() {
    return problems().isEmpty() && !fails();
  }

  public List<Problem> problems() {
    return coverage.problems();
  }

  /** The notices as text, each after its place if it has one. */
  public List<String> warnings() {
    return coverage.notices().stream()
        .map(
            note ->
                note.file() == null
                    ? note.message()
                    : where(note.file(), note.line()) + ": " + note.message())
        .toList();
  }

  /** A file's path from the root, with forward slashes. */
  public String path(Path file) {
    return Root.relative(root, file);
  }

  /** A file's path, and the line unless that is 0. */
  public String where(Path file, int line) {
    return line > 0 ? path(file) + ":" + line : path(file);
  }

  /** The findings and undecided sites that a baseline or an older revision can account for. */
  public List<Entry> unsuppressed() {
    return all().stream().filter(entry -> entry.status() != Status.SUPPRESSED).toList();
  }

  public Report excusing(Set<Entry> excused, Status status, String reason, Gate newGate) {
    UnaryOperator<Entry> excuse =
        entry -> excused.contains(entry) ? entry.excused(status, reason) : entry;
    return new Report(
        root,
        entries.stream().map(excuse).toList(),
        inventory,
        rules,
        owners,
        coverage.withUndecided(undecided().stream().map(excuse).toList()),
        newGate);
  }

  public Report noting(List<Notice> notices) {
    return new Report(root, entries, inventory, rules, owners, coverage.noting(notices), gate);
  }

  private Report cut(Predicate<Path> wanted, Predicate<Problem> relevant) {
    return new Report(
        root,
        entries.stream().filter(entry -> wanted.test(entry.location().file())).toList(),
        inventory.stream().filter(site -> wanted.test(site.location().file())).toList(),
        rules,
        owners,
        coverage.only(wanted, relevant),
        gate);
  }
}
