package dev.faultline.ruleset;

import dev.faultline.FaultlineException;
import dev.faultline.Harm;
import dev.faultline.Level;
import dev.faultline.ruleset.yaml.Digests;
import dev.faultline.ruleset.yaml.FileLocation;
import dev.faultline.ruleset.yaml.Spelling;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The levels, options, models and team rules that a check runs with. Immutable. */
public final class Ruleset {
  private final Content content;
  private final Path root;

  /** What the files say. Each rule's settings are in the order in which they apply. */
  record Content(
      String fingerprint,
      boolean builtIn,
      Map<String, RuleDescription> descriptions,
      Map<String, List<RuleSetting>> settings,
      List<PathPattern> excluded,
      List<TeamRule> teamRules,
      Map<String, Role> roles,
      Models models,
      List<Mention> mentions,
      List<Path> files) {}

  Ruleset(Content content, Path root) {
    this.content = content;
    this.root = root.toAbsolutePath().normalize();
  }

  /**
   * This ruleset for one project. A path pattern starts at the folder of the file that holds it,
   * and at this root where that file is in a jar or does not lie above the source.
   */
  public Ruleset rootedAt(Path projectRoot) {
    return new Ruleset(content, projectRoot);
  }

  /** This ruleset with one rule on, everywhere, and no other: the way its examples are checked. */
  public Ruleset only(String rule) {
    Map<String, List<RuleSetting>> only = new HashMap<>();
    for (String id : ruleIds()) {
      Stream<RuleSetting> general =
          settings(id).stream().filter(setting -> setting.paths().isEmpty());
      only.put(
          id,
          Stream.concat(
                  general, Stream.of(RuleSetting.everywhere(id.equals(rule) ? Level.ERROR : null)))
              .toList());
    }
    return new Ruleset(
        new Content(
            Digests.of(content.fingerprint(), rule),
            content.builtIn(),
            content.descriptions(),
            only,
            List.of(),
            content.teamRules(),
            content.roles(),
            content.models(),
            List.of(),
            content.files()),
        root);
  }

  /**
   * A digest of all that can change a finding: the name and text of each file, built-in ones
   * included, their order, and the root at which a team's path patterns start.
   */
  public String fingerprint() {
    return isBuiltIn() ? content.fingerprint() : Digests.of(content.fingerprint(), root.toString());
  }

  /** The files on disk that it was read from. */
  public List<Path> files() {
    return content.files();
  }

  /** Whether it is a built-in ruleset itself, with no file of a team's. */
  public boolean isBuiltIn() {
    return content.builtIn();
  }

  /** The rule's level where no override applies, or null if it is off. */
  public @Nullable Level level(String rule) {
    return lastLevel(rule, setting -> setting.paths().isEmpty());
  }

  /** The rule's level in one file, or null if it is off there. */
  public @Nullable Level level(String rule, Path file) {
    return lastLevel(rule, setting -> setting.holdsFor(file, root));
  }

  /** The level in one file of a finding that can do some harm, or null if the rule is off there. */
  public @Nullable Level level(String rule, Path file, Harm harm) {
    RuleSetting last = last(rule, setting -> setting.setsLevel() && setting.holdsFor(file, root));
    if (last == null || last.level() == null) {
      return null;
    }
    return last.errorFor().contains(harm) ? Level.ERROR : last.level();
  }

  /** Whether the rule is on anywhere, so that its facts are worth gathering. */
  public boolean isOn(String rule) {
    return lastLevel(rule, setting -> setting.paths().isEmpty() || setting.level() != null) != null;
  }

  /** The values of a rule's option where no override applies. A single value is a list of one. */
  public List<String> option(String rule, String name) {
    return lastOption(rule, name, setting -> setting.paths().isEmpty());
  }

  /** The values of a rule's option as they hold in one file. A single value is a list of one. */
  public List<String> option(String rule, String name, Path file) {
    return lastOption(rule, name, setting -> setting.holdsFor(file, root));
  }

  /** Whether nothing is reported in a file. It is still analysed. */
  public boolean excludes(Path file) {
    return content.excluded().stream().anyMatch(pattern -> pattern.matches(file, root));
  }

  /** Every rule, on or off, in alphabetical order. */
  public List<String> ruleIds() {
    return content.descriptions().keySet().stream().sorted().toList();
  }

  /** Every rule, on or off: the built-in ones family by family, then the team's. */
  public List<RuleDescription> descriptions() {
    return List.copyOf(content.descriptions().values());
  }

  /** Throws a {@link FaultlineException} that suggests another id if there is no such rule. */
  public RuleDescription description(String rule) {
    RuleDescription description = content.descriptions().get(rule);
    if (description == null) {
      throw new FaultlineException(Spelling.printable(Spelling.unknown("rule", rule, ruleIds())));
    }
    return description;
  }

  /** The rules written in YAML that are on anywhere. */
  public List<TeamRule> teamRules() {
    return content.teamRules().stream().filter(rule -> isOn(rule.id())).toList();
  }

  public Collection<Role> roles() {
    return content.roles().values();
  }

  public Models models() {
    return content.models();
  }

  /** The names of code in the team's own files. */
  public List<Mention> mentions() {
    return content.mentions();
  }

  /** Whether a name stands in a file that serves other projects too, which have other types. */
  public boolean isShared(Mention mention) {
    if (!mention.inTopFile()) {
      return true;
    }
    Path file = Path.of(mention.position().file());
    return !file.startsWith(root) && FileLocation.FILE_NAMES.stream().noneMatch(file::endsWith);
  }

  private List<RuleSetting> settings(String rule) {
    return content.settings().getOrDefault(rule, List.of());
  }

  private @Nullable Level lastLevel(String rule, Predicate<RuleSetting> applies) {
    RuleSetting last = last(rule, setting -> setting.setsLevel() && applies.test(setting));
    return last == null ? null : last.level();
  }

  private List<String> lastOption(String rule, String name, Predicate<RuleSetting> applies) {
    RuleSetting last =
        last(rule, setting -> setting.options().containsKey(name) && applies.test(setting));
    if (last != null) {
      return last.options().getOrDefault(name, List.of());
    }
    return description(rule).options().stream()
        .filter(option -> option.name().equals(name))
        .findFirst()
        .map(Option::defaults)
        .orElse(List.of());
  }

  private @Nullable RuleSetting last(String rule, Predicate<RuleSetting> wanted) {
    List<RuleSetting> settings = settings(rule);
    for (int i = settings.size() - 1; i >= 0; i--) {
      if (wanted.test(settings.get(i))) {
        return settings.get(i);
      }
    }
    return null;
  }
}
