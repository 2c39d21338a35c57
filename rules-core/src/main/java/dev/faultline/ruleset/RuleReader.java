package dev.faultline.ruleset;

import dev.faultline.Harm;
import dev.faultline.Level;
import dev.faultline.ruleset.yaml.Spelling;
import dev.faultline.ruleset.yaml.Yaml;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the sections {@code rules} and {@code overrides}, file after file. */
final class RuleReader {
  static final List<String> SETTING_KEYS = List.of("level", "error-for", "options");
  static final List<String> OVERRIDE_KEYS = List.of("paths", "rules");
  static final List<String> RULE_KEYS =
      Stream.of(SETTING_KEYS, TeamRuleReader.KEYS, RuleDraft.KEYS).flatMap(List::stream).toList();
  static final Pattern ID = Pattern.compile("[A-Za-z][A-Za-z0-9_.-]{0,99}");

  private static final List<String> BUILT_IN_KEYS =
      Stream.concat(RULE_KEYS.stream(), RuleDraft.BUILT_IN_KEYS.stream()).toList();

  private final Patterns patterns;
  private final TeamRuleReader shapes;
  private final boolean hasAllFiles;
  private final Map<String, RuleDraft> drafts = new LinkedHashMap<>();
  private final Map<String, TeamRule> teamRules = new TreeMap<>();
  private final Map<String, List<RuleSetting>> settings = new HashMap<>();

  RuleReader(Patterns patterns, Map<String, Role> roles, boolean hasAllFiles) {
    this.patterns = patterns;
    this.shapes = new TeamRuleReader(patterns, roles);
    this.hasAllFiles = hasAllFiles;
  }

  /** Makes a built-in file's rules and options known, without turning any rule on. */
  void declare(Yaml document) {
    for (Yaml.Entry entry : document.get("rules").entries()) {
      RuleDraft draft = drafts.computeIfAbsent(entry.name(), id -> new RuleDraft(id, true, ""));
      draft.declareOptions(entry.value());
      draft.describe(entry.value());
    }
  }

  void apply(Yaml document) {
    document.get("rules").entries().forEach(this::applyRule);
    document.get("overrides").items().forEach(this::applyOverride);
  }

  List<RuleDescription> descriptions() {
    return drafts.values().stream().map(RuleDraft::description).toList();
  }

  List<TeamRule> teamRules() {
    return List.copyOf(teamRules.values());
  }

  Map<String, List<RuleSetting>> settings() {
    return settings;
  }

  private void applyRule(Yaml.Entry entry) {
    Yaml rule = entry.value();
    if (rule.isMapping()) {
      rule.allowKeys(rule.isBuiltIn() ? BUILT_IN_KEYS : RULE_KEYS);
    }
    if (TeamRuleReader.defines(rule)) {
      define(entry);
    }
    RuleDraft draft = find(entry.key());
    if (draft != null) {
      draft.describe(rule);
    }
    set(entry, draft, List.of());
  }

  private void define(Yaml.Entry entry) {
    String id = entry.name();
    RuleDraft earlier = drafts.get(id);
    if (earlier != null && earlier.isBuiltIn()) {
      entry
          .key()
          .wrong(
              Spelling.quote(id)
                  + " is a built-in rule, whose shape and message are fixed. Give a new rule a new id.");
      return;
    }
    if (!ID.matcher(id).matches()) {
      entry.key().expected("a rule id of letters, digits and hyphens, such as no-md5");
    }
    TeamRule rule = shapes.read(entry);
    drafts.put(id, new RuleDraft(id, false, rule == null ? "" : rule.message()));
    if (rule != null) {
      teamRules.put(id, rule);
    }
    add(id, RuleSetting.everywhere(Level.ERROR));
  }

  private void applyOverride(Yaml override) {
    override.allowKeys(OVERRIDE_KEYS);
    List<PathPattern> paths = PathPattern.read(override.get("paths"), patterns);
    if (override.get("paths").items().isEmpty() || !override.has("rules")) {
      override.wrong("An override needs 'paths' and 'rules'.");
    }
    for (Yaml.Entry entry : override.get("rules").entries()) {
      if (entry.value().isMapping()) {
        entry.value().allowKeys(SETTING_KEYS);
      }
      set(entry, find(entry.key()), paths);
    }
  }

  private @Nullable RuleDraft find(Yaml id) {
    RuleDraft draft = drafts.get(id.text());
    if (draft == null && (hasAllFiles || !Spelling.hint(id.text(), drafts.keySet()).isEmpty())) {
      id.unknown("rule", drafts.keySet());
    }
    return draft;
  }

  private void set(Yaml.Entry entry, @Nullable RuleDraft draft, List<PathPattern> paths) {
    Yaml rule = entry.value();
    boolean setsLevel = !rule.isMapping() || rule.has("level");
    Level level = setsLevel ? level(rule.isMapping() ? rule.get("level") : rule) : null;
    if (draft != null) {
      add(
          entry.name(),
          new RuleSetting(
              paths, setsLevel, level, harms(rule), options(rule.get("options"), draft)));
    }
  }

  private void add(String id, RuleSetting setting) {
    settings.computeIfAbsent(id, key -> new ArrayList<>()).add(setting);
  }

  private static @Nullable Level level(Yaml value) {
    if (value.isEmpty() || value.isList()) {
      value.expected("a level: error, warning or off");
    }
    // Tools that follow YAML 1.1 write off back as false.
    if (value.text().equalsIgnoreCase("false")) {
      return null;
    }
    return switch (value.oneOf("level", List.of("error", "warning", "off"))) {
      case "error" -> Level.ERROR;
      case "warning" -> Level.WARNING;
      default -> null;
    };
  }

  private static Set<Harm> harms(Yaml rule) {
    if (rule.has("error-for") && !rule.has("level")) {
      rule.get("error-for").wrong("'error-for' goes with 'level'.");
    }
    List<String> names =
        Arrays.stream(Harm.values()).map(harm -> harm.name().toLowerCase(Locale.ROOT)).toList();
    return rule.get("error-for").items().stream()
        .map(item -> item.oneOf("harm", names))
        .filter(names::contains)
        .map(name -> Harm.valueOf(name.toUpperCase(Locale.ROOT)))
        .collect(Collectors.toSet());
  }

  private static Map<String, List<String>> options(Yaml given, RuleDraft draft) {
    Map<String, List<String>> values = new HashMap<>();
    for (Yaml.Entry entry : given.entries()) {
      Option option = draft.options().get(entry.name());
      if (option != null) {
        values.put(entry.name(), option.read(entry.value()));
      } else if (draft.options().isEmpty()) {
        entry
            .key()
            .wrong(
                "Unknown option " + Spelling.quote(entry.name()) + ". This rule has no options.");
      } else {
        entry.key().unknown("option", draft.options().keySet());
      }
    }
    return values;
  }
}
