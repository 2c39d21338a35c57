package dev.faultline.fix;

import dev.faultline.Finding;
import dev.faultline.Step;
import dev.faultline.report.Entry;
import dev.faultline.report.Identity;
import dev.faultline.report.Report;
import dev.faultline.report.Status;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The checks before and after a patch, and what tells them apart. */
final class Recheck {
  private final Report before;
  private final Patch patch;
  private final Report after;
  private final Set<List<Object>> present;
  private final Set<Spot> undecided;

  Recheck(Report before, Patch patch, Report after) {
    this.before = before;
    this.patch = patch;
    this.after = after;
    this.present =
        after.entries().stream()
            .map(entry -> fault(entry, Spot.of(entry.finding())))
            .collect(Collectors.toSet());
    this.undecided =
        after.coverage().undecided().stream()
            .map(site -> Spot.of(site.finding()).wholeLine())
            .collect(Collectors.toSet());
  }

  Patch patch() {
    return patch;
  }

  Report after() {
    return after;
  }

  /** Whether one of its findings is gone, and not merely out of the analysis's sight. */
  boolean helped(Mend mend) {
    return mend.entries().stream()
        .anyMatch(
            entry -> {
              Spot moved = patch.moved(Spot.of(entry.finding()));
              return !present.contains(fault(entry, moved))
                  && !undecided.contains(moved.wholeLine());
            });
  }

  /** The files that have a part in the findings and problems which were not there before. */
  Set<Path> harmed() {
    Set<Path> files = new HashSet<>();
    Map<List<Object>, List<Entry>> earlier = byMember(before);
    byMember(after)
        .forEach(
            (member, entries) -> {
              if (entries.size() > earlier.getOrDefault(member, List.of()).size()) {
                entries.stream().map(Entry::finding).flatMap(Recheck::filesOf).forEach(files::add);
              }
            });
    Set<Path> troubled =
        before.problems().stream().map(each -> each.file()).collect(Collectors.toSet());
    after.problems().stream()
        .map(each -> each.file())
        .filter(file -> !troubled.contains(file))
        .forEach(files::add);
    return files;
  }

  private static List<Object> fault(Entry entry, Spot spot) {
    return List.of(spot.wholeLine(), entry.identity().subject());
  }

  /** An edit that parts a suppression from its line adds a finding too. */
  private static Map<List<Object>, List<Entry>> byMember(Report report) {
    return report.entries().stream()
        .filter(entry -> entry.status() != Status.SUPPRESSED)
        .collect(Collectors.groupingBy(entry -> member(entry.identity())));
  }

  private static List<Object> member(Identity identity) {
    return List.of(identity.file(), identity.rule(), identity.member());
  }

  private static Stream<Path> filesOf(Finding finding) {
    return Stream.concat(Stream.of(finding.file()), finding.trace().stream().map(Step::file));
  }
}
