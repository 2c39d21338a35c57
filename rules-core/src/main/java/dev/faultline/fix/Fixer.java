package dev.faultline.fix;

import dev.faultline.FaultlineException;
import dev.faultline.FixResult;
import dev.faultline.Problem;
import dev.faultline.report.Entry;
import dev.faultline.report.Escapes;
import dev.faultline.report.Report;
import dev.faultline.ruleset.Models;
import dev.faultline.ruleset.RulesetLoader;
import dev.faultline.source.SourceModule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Mends the findings that have edits. Nothing is written before a check has confirmed it. */
public final class Fixer {
  private final List<SourceModule> modules;
  private final Function<List<SourceModule>, Report> check;
  private final Originals originals;
  private final Models models = RulesetLoader.load(RulesetLoader.DEFAULT).models();
  private final Map<Path, String> leftAlone = new TreeMap<>();

  private Fixer(List<SourceModule> modules, Function<List<SourceModule>, Report> check) {
    this.modules = modules;
    this.check = check;
    this.originals = new Originals(modules);
  }

  /**
   * Mends the findings that count in a check, which is also given sources that are not on disk.
   *
   * @param write whether to replace the files, or only to say what would change
   */
  public static FixResult run(
      List<SourceModule> modules, Function<List<SourceModule>, Report> check, boolean write) {
    return new Fixer(modules, check).run(write);
  }

  private FixResult run(boolean write) {
    MendingRounds rounds = new MendingRounds(modules, check, originals, models, leftAlone);
    rounds.run();
    Map<Path, String> texts = new TreeMap<>(rounds.texts());
    List<Path> changed =
        Stream.concat(
                texts.keySet().stream(),
                rounds.report().active().stream().map(entry -> entry.finding().file()))
            .distinct()
            .filter(file -> !leftAlone.containsKey(file) && originals.hasChanged(file))
            .toList();
    if (!changed.isEmpty()) {
      // The other edits were confirmed together with these.
      changed.forEach(file -> leftAlone.put(file, Originals.CHANGED));
      return run(write);
    }
    Report report = rounds.report();
    List<Problem> problems = new ArrayList<>(report.problems());
    if (write) {
      List<Problem> failures = write(texts);
      if (!failures.isEmpty()) {
        // What is mended is now a matter of what is on disk.
        failures.forEach(failure -> texts.remove(failure.file()));
        problems.addAll(failures);
        report = check.apply(modules);
      }
    }
    return new FixResult(
        report.root(),
        write,
        rounds.mended().stream()
            .filter(
                each ->
                    problems.isEmpty()
                        || each.edits().stream().allMatch(edit -> texts.containsKey(edit.file())))
            .toList(),
        report.active().stream().map(Entry::finding).toList(),
        List.copyOf(texts.keySet()),
        diff(texts, report),
        notes(rounds, report),
        problems);
  }

  private List<Problem> write(Map<Path, String> texts) {
    List<Problem> failures = new ArrayList<>();
    texts.forEach(
        (file, text) -> {
          try {
            originals.write(file, text);
          } catch (FaultlineException e) {
            failures.add(new Problem(file, 0, String.valueOf(e.getMessage())));
          }
        });
    return failures;
  }

  private String diff(Map<Path, String> texts, Report report) {
    UnifiedDiff diff = new UnifiedDiff(models);
    StringBuilder all = new StringBuilder();
    texts.forEach(
        (file, text) -> {
          String mark = originals.mark(file);
          all.append(diff.of(report.path(file), mark + originals.text(file), mark + text));
        });
    return all.toString();
  }

  private List<String> notes(MendingRounds rounds, Report report) {
    List<String> notes = new ArrayList<>();
    leftAlone.forEach(
        (file, reason) -> notes.add(report.path(file) + ": left alone, since " + reason + "."));
    notes.addAll(rounds.takenBack());
    return notes.stream().map(Escapes::terminal).toList();
  }
}
