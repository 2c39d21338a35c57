package dev.faultline.report.suppression;

import dev.faultline.Finding;
import dev.faultline.report.Entry;
import dev.faultline.report.Notice;
import dev.faultline.report.Status;
import dev.faultline.report.quote.Excerpts;
import dev.faultline.rules.Verdict;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.ruleset.yaml.Spelling;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import dev.faultline.source.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** The suppression comments and annotations of one check. */
public final class Suppressions {
  private static final Pattern MENTION = Pattern.compile("faultline ?:", Pattern.CASE_INSENSITIVE);
  private static final Pattern SETTINGS_FILE =
      Pattern.compile("(application|bootstrap).*\\.(ya?ml|properties)");
  private final Ruleset ruleset;
  private final Excerpts excerpts;
  private final Map<Path, List<Suppression>> byFile = new HashMap<>();
  private final Set<Suppression> used = new HashSet<>();
  private final List<Notice> mistakes = new ArrayList<>();

  private record Suppression(Path file, String rule, Directive directive) {}

  public Suppressions(Sources sources, Ruleset ruleset, Excerpts excerpts, List<SourceFile> files) {
    this.excerpts = excerpts;
    this.ruleset = ruleset;
    Map<Path, List<Directive>> written = new ConcurrentHashMap<>();
    Workers.forEach(
        files.stream().filter(sources::mayNameFaultline).toList(),
        file -> written.put(file.path(), read(file, sources.text(file))));
    written.forEach((file, directives) -> directives.forEach(each -> add(file, each)));
  }

  /** Whether a file is searched for suppressions even if it has no finding. */
  public static boolean canHold(SourceFile file) {
    return file.isJava() || SETTINGS_FILE.matcher(file.name()).matches();
  }

  /** The entry, suppressed by the narrowest suppression that covers it, if there is one. */
  public Entry apply(Entry entry) {
    Finding finding = entry.finding();
    Optional<Suppression> narrowest =
        covering(finding.ruleId(), finding.file(), finding.line(), finding.column());
    narrowest.ifPresent(used::add);
    return narrowest
        .map(each -> entry.excused(Status.SUPPRESSED, excerpts.redact(each.directive().reason())))
        .orElse(entry);
  }

  public boolean cover(Verdict verdict) {
    Place place = verdict.place();
    return covering(verdict.rule(), place.file().path(), place.span().line(), place.span().column())
        .isPresent();
  }

  private Optional<Suppression> covering(String rule, Path file, int line, int column) {
    return byFile.getOrDefault(file, List.of()).stream()
        .filter(each -> each.rule().equals(rule) && each.directive().covers(line, column))
        .min(
            Comparator.comparingInt(
                each -> each.directive().covered().endLine() - each.directive().covered().line()));
  }

  /** Why some comments do not suppress. */
  public List<Notice> mistakes() {
    return mistakes;
  }

  /** The suppressions that no entry has needed so far, for rules that are on. */
  public List<Notice> unused() {
    return byFile.values().stream()
        .flatMap(List::stream)
        .filter(each -> !used.contains(each) && ruleset.level(each.rule(), each.file()) != null)
        .map(
            each ->
                new Notice(
                    each.file(),
                    each.directive().line(),
                    "Unused suppression: " + each.rule() + " reports nothing here. Remove it."))
        .toList();
  }

  private void add(Path file, Directive directive) {
    if (directive.misplaced() != null) {
      reject(file, directive, directive.misplaced() + ".");
      return;
    }
    if (directive.rules().isEmpty() || directive.reason().isEmpty()) {
      String missing = directive.rules().isEmpty() ? "names no rule" : "gives no reason";
      reject(file, directive, "it " + missing + ". Write: faultline:ignore RULE-ID -- reason");
      return;
    }
    for (String name : directive.rules()) {
      Optional<String> rule = ruleset.ruleIds().stream().filter(name::equalsIgnoreCase).findFirst();
      if (rule.isPresent()) {
        byFile
            .computeIfAbsent(file, key -> new ArrayList<>())
            .add(new Suppression(file, rule.get(), directive));
      } else {
        String hint = Spelling.hint(name, ruleset.ruleIds());
        reject(file, directive, "there is no rule '" + name + "'." + hint);
      }
    }
  }

  private void reject(Path file, Directive directive, String why) {
    mistakes.add(new Notice(file, directive.line(), "This suppression has no effect: " + why));
  }

  private static List<Directive> read(SourceFile file, String text) {
    if (!MENTION.matcher(text).find()) {
      return List.of();
    }
    return file.isJava() ? JavaDirectives.in(text) : LineDirectives.in(text.lines().toList());
  }
}
