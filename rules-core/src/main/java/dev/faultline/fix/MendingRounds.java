package dev.faultline.fix;

import dev.faultline.Finding;
import dev.faultline.report.Entry;
import dev.faultline.report.Identity;
import dev.faultline.report.Report;
import dev.faultline.ruleset.Models;
import dev.faultline.source.SourceModule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Edits the sources in memory until no finding has an edit left that a check confirms. It takes
 * several rounds where edits overlap, or where one finding stood in front of another.
 */
final class MendingRounds {
  /** Each round must mend something, so only edits that undo each other could get this far. */
  private static final int MAX_ROUNDS = 20;

  private final Function<List<SourceModule>, Report> check;
  private final Originals originals;
  private final Models models;
  private final Map<Path, String> leftAlone;
  private final Set<Identity> refused = new HashSet<>();
  private final List<String> takenBack = new ArrayList<>();

  /** The findings of the first check, and where each one's code stands now. */
  private final Map<Finding, Spot> firstFindings = new LinkedHashMap<>();

  private Overlay overlay;
  private Report report;

  /** {@code leftAlone} says why each of some files must not be edited, and is added to. */
  MendingRounds(
      List<SourceModule> modules,
      Function<List<SourceModule>, Report> check,
      Originals originals,
      Models models,
      Map<Path, String> leftAlone) {
    this.check = check;
    this.originals = originals;
    this.models = models;
    this.leftAlone = leftAlone;
    this.overlay = new Overlay(modules, Map.of());
    this.report = check.apply(modules);
    report.active().forEach(entry -> firstFindings.put(entry.finding(), Spot.of(entry.finding())));
  }

  void run() {
    int rounds = 0;
    for (List<Mend> mends = next(); !mends.isEmpty() && rounds < MAX_ROUNDS; mends = next()) {
      if (keepSyntax(mends) && confirm(mends)) {
        rounds++;
      }
    }
  }

  /** The new text of each file that has changed. */
  Map<Path, String> texts() {
    return overlay.texts();
  }

  /** The check of the edited sources. */
  Report report() {
    return report;
  }

  List<String> takenBack() {
    return takenBack;
  }

  List<Finding> mended() {
    Set<Spot> left =
        report.active().stream()
            .map(entry -> Spot.of(entry.finding()).wholeLine())
            .collect(Collectors.toSet());
    return firstFindings.entrySet().stream()
        .filter(each -> !left.contains(each.getValue().wholeLine()))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** As many of the untried mends as fit together. */
  private List<Mend> next() {
    Patch patch = new Patch(this::textOf);
    List<Mend> mends = new ArrayList<>();
    for (Mend mend : Mend.in(report)) {
      if (!mend.entries().stream().map(Entry::identity).allMatch(refused::contains)
          && mend.files().stream().allMatch(this::isOpen)
          && patch.add(mend.edits())) {
        mends.add(mend);
      }
    }
    return mends;
  }

  private boolean isOpen(Path file) {
    return leftAlone.computeIfAbsent(file, originals::open) == null;
  }

  private boolean keepSyntax(List<Mend> mends) {
    Set<Path> broken = broken(mends);
    if (broken.isEmpty()) {
      return true;
    }
    List<Mend> suspects = touching(mends, broken);
    List<Mend> guilty = suspects.stream().filter(each -> !broken(List.of(each)).isEmpty()).toList();
    (guilty.isEmpty() ? List.of(suspects.get(0)) : guilty)
        .forEach(mend -> refuse(mend, "the file does not parse with it"));
    return false;
  }

  private Set<Path> broken(List<Mend> mends) {
    Map<Path, String> texts = patchOf(mends).result();
    Set<Path> broken = new HashSet<>(overlay.with(texts).broken(texts.keySet(), models));
    texts.keySet().stream()
        .filter(file -> !originals.canEncode(file, Objects.requireNonNull(texts.get(file))))
        .forEach(broken::add);
    broken.retainAll(texts.keySet());
    return broken;
  }

  /** Keeps all the mends, or else refuses at least one of them. */
  private boolean confirm(List<Mend> mends) {
    Recheck recheck = recheck(mends);
    List<Mend> useless = mends.stream().filter(mend -> !recheck.helped(mend)).toList();
    Set<Path> harmed = recheck.harmed();
    if (!useless.isEmpty()) {
      useless.forEach(mend -> refuse(mend, "the check does not confirm it"));
    } else if (!harmed.isEmpty()) {
      List<Mend> suspects = touching(mends, harmed);
      refuse(culpritAmong(suspects.isEmpty() ? mends : suspects), "it adds a finding");
    } else {
      overlay = overlay.with(recheck.patch().result());
      firstFindings.replaceAll((finding, spot) -> recheck.patch().moved(spot));
      report = recheck.after();
      return true;
    }
    return false;
  }

  private Mend culpritAmong(List<Mend> suspects) {
    if (suspects.size() == 1) {
      return suspects.get(0);
    }
    List<Mend> half = suspects.subList(0, suspects.size() / 2);
    return culpritAmong(
        recheck(half).harmed().isEmpty() ? suspects.subList(half.size(), suspects.size()) : half);
  }

  private Recheck recheck(List<Mend> mends) {
    Patch patch = patchOf(mends);
    return new Recheck(report, patch, check.apply(overlay.with(patch.result()).modules()));
  }

  private Patch patchOf(List<Mend> mends) {
    Patch patch = new Patch(this::textOf);
    mends.forEach(mend -> patch.add(mend.edits()));
    return patch;
  }

  private static List<Mend> touching(List<Mend> mends, Set<Path> files) {
    return mends.stream().filter(mend -> !Collections.disjoint(mend.files(), files)).toList();
  }

  private void refuse(Mend mend, String reason) {
    mend.entries().forEach(entry -> refused.add(entry.identity()));
    Finding finding = mend.entries().get(0).finding();
    takenBack.add(
        "%s: took back the edit for %s, since %s."
            .formatted(report.where(finding.file(), finding.line()), finding.ruleId(), reason));
  }

  private String textOf(Path file) {
    String edited = overlay.texts().get(file);
    return edited != null ? edited : originals.text(file);
  }
}
