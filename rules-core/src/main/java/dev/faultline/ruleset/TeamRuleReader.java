package dev.faultline.ruleset;

import dev.faultline.ruleset.yaml.Spelling;
import dev.faultline.ruleset.yaml.Yaml;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the three shapes of a team's rule, and their selectors. */
final class TeamRuleReader {
  static final List<String> SHAPES = List.of("forbid", "each", "flow");
  static final List<String> KEYS =
      List.of(
          "forbid",
          "within",
          "directly",
          "each",
          "require",
          "before",
          "decides",
          "always",
          "argument",
          "flow",
          "message");
  static final List<String> FLOW_KEYS = List.of("from", "to", "stop");
  static final List<String> SELECTOR_KEYS =
      List.of(
          "call",
          "type",
          "annotated",
          "package",
          "name",
          "word",
          "args",
          "is",
          "declared",
          "of-type",
          "without",
          "catch",
          "unless");
  private static final List<String> WAYS = List.of("before", "decides", "always", "argument");

  private static final Map<String, String> SHAPE_OF_KEY =
      Map.of(
          "within",
          "forbid",
          "directly",
          "within",
          "require",
          "each",
          "before",
          "each",
          "decides",
          "each",
          "always",
          "each",
          "argument",
          "each");

  private final Patterns patterns;
  private final Map<String, Role> roles;

  TeamRuleReader(Patterns patterns, Map<String, Role> roles) {
    this.patterns = patterns;
    this.roles = roles;
  }

  /** Whether an entry under "rules" sets out to define a rule, not to adjust one. */
  static boolean defines(Yaml rule) {
    return KEYS.stream().anyMatch(rule::has);
  }

  /** The rule, or null if it has no single shape. */
  @Nullable TeamRule read(Yaml.Entry entry) {
    Yaml rule = entry.value();
    if (SHAPES.stream().filter(rule::has).count() != 1) {
      entry.key().wrong("A new rule has exactly one of 'forbid', 'each' and 'flow'.");
      return null;
    }
    for (Yaml.Entry part : rule.entries()) {
      String needed = SHAPE_OF_KEY.get(part.name());
      if (needed != null && !rule.has(needed)) {
        part.key().wrong("'" + part.name() + "' goes with '" + needed + "'.");
      }
    }
    String id = entry.name();
    String message =
        rule.has("message") ? rule.get("message").text().strip().replaceAll("\\s+", " ") : "";
    if (message.isEmpty()) {
      entry.key().wrong("A new rule needs a 'message', which its findings show.");
    }
    if (rule.has("forbid")) {
      return new TeamRule.Forbid(
          id,
          message,
          required(rule, "forbid"),
          optional(rule, "within"),
          rule.has("directly") && rule.get("directly").flag());
    }
    if (rule.has("each")) {
      return require(id, message, rule);
    }
    Yaml flow = rule.get("flow");
    flow.allowKeys(FLOW_KEYS);
    return new TeamRule.Flow(
        id, message, required(flow, "from"), required(flow, "to"), optional(flow, "stop"));
  }

  private TeamRule.Require require(String id, String message, Yaml rule) {
    List<String> ways = WAYS.stream().filter(rule::has).toList();
    if (ways.size() > 1) {
      rule.get(ways.get(1))
          .wrong("'" + ways.get(0) + "' and '" + ways.get(1) + "' need a rule each.");
    }
    Selector each = required(rule, "each");
    TeamRule.Way way =
        switch (ways.isEmpty() ? "" : ways.get(0)) {
          case "before" -> TeamRule.Way.BEFORE;
          case "decides" -> TeamRule.Way.DECIDES;
          case "argument" -> TeamRule.Way.ON_ARGUMENT;
          case "always" -> rule.get("always").flag() ? TeamRule.Way.ALWAYS : TeamRule.Way.REACHED;
          default -> TeamRule.Way.REACHED;
        };
    if (way == TeamRule.Way.ON_ARGUMENT
        && !each.clauses().stream().allMatch(Selector.Clause::canPickCalls)) {
      rule.get("argument").wrong("'argument' goes with an 'each' that picks calls.");
    }
    return new TeamRule.Require(
        id,
        message,
        each,
        required(rule, "require"),
        way,
        optional(rule, rule.has("decides") ? "decides" : "before"),
        rule.has("argument") ? rule.get("argument").number(0) : 0);
  }

  private Selector required(Yaml parent, String key) {
    if (!parent.has(key)) {
      parent.wrong("This rule needs '" + key + "'.");
    }
    return optional(parent, key);
  }

  private Selector optional(Yaml parent, String key) {
    return new Selector(each(parent, key, clause -> List.of(clause(clause, key))));
  }

  private Selector.Clause clause(Yaml clause, String under) {
    if (!clause.isMapping() || clause.entries().isEmpty()) {
      clause.expected("a selector such as {call: \"com.acme.Gateway#charge\"}");
    }
    clause.allowKeys(SELECTOR_KEYS);
    if (clause.has("catch") && !under.equals("each")) {
      clause.get("catch").wrong("'catch' goes directly under 'each'.");
    }
    return new Selector.Clause(
        each(clause, "call", patterns::signatures),
        each(clause, "type", patterns::types),
        each(clause, "annotated", patterns::annotations),
        each(clause, "package", patterns::packages),
        each(clause, "name", patterns::names),
        arguments(clause),
        each(clause, "is", this::role),
        each(clause, "word", patterns::words),
        each(clause, "catch", patterns::types),
        declared(clause),
        optional(clause, "unless"));
  }

  private Declared declared(Yaml clause) {
    if (clause.has("without") && !clause.has("annotated")) {
      clause.get("without").wrong("'without' goes with 'annotated'.");
    }
    if (clause.has("call") || clause.has("args")) {
      Stream.concat(Declared.KEYS.stream(), Stream.of("catch"))
          .filter(clause::has)
          .forEach(
              key ->
                  clause
                      .get(key)
                      .wrong(
                          "'"
                              + key
                              + "' picks no calls, so it does not go with 'call' or 'args'."));
    }
    return new Declared(
        each(clause, "declared", TeamRuleReader::phrase),
        each(clause, "of-type", patterns::types),
        each(clause, "without", patterns::words));
  }

  private static List<String> phrase(Yaml value) {
    String phrase = value.text().strip().replaceAll("\\s+", " ").toLowerCase(Locale.ROOT);
    for (String word : phrase.split(" ", -1)) {
      if (!Declared.WORDS.contains(word)) {
        value.wrong(Spelling.unknown("word", word, Declared.WORDS));
      }
    }
    return List.of(phrase);
  }

  private List<Role> role(Yaml name) {
    Role role = roles.get(name.text());
    if (role == null) {
      name.unknown("role", roles.keySet());
    }
    return role == null ? List.of() : List.of(role);
  }

  private List<Selector.Argument> arguments(Yaml clause) {
    if (!clause.has("args")) {
      return List.of();
    }
    Yaml args = clause.get("args");
    if (!args.isMapping() || args.entries().isEmpty()) {
      return List.of(new Selector.Argument(null, each(clause, "args", this::texts)));
    }
    return args.entries().stream()
        .map(
            entry ->
                new Selector.Argument(entry.key().number(0), each(args, entry.name(), this::texts)))
        .toList();
  }

  private List<Glob> texts(Yaml value) {
    List<String> texts = value.text().isEmpty() ? List.of("") : patterns.alternatives(value);
    return texts.stream().map(text -> Glob.overText(text.toLowerCase(Locale.ROOT))).toList();
  }

  /** A key that is there with no value would silently widen or void the rule, so it is refused. */
  private static <T> List<T> each(Yaml parent, String key, Function<Yaml, List<T>> read) {
    List<Yaml> items = parent.get(key).items();
    if (parent.has(key) && items.isEmpty()) {
      parent.get(key).wrong("'" + key + "' needs a value.");
    }
    return items.stream().flatMap(item -> read.apply(item).stream()).toList();
  }
}
