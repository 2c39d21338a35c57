package dev.faultline.ruleset;

import dev.faultline.ruleset.yaml.Yaml;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A rule while its files are being read. A later file replaces a text and adds to the examples. */
final class RuleDraft {
  static final List<String> TEXTS = List.of("summary", "reports", "why", "fix");
  static final List<String> KEYS =
      List.of("summary", "reports", "why", "fix", "leaves-alone", "cwe", "examples");
  static final List<String> BUILT_IN_KEYS = List.of("option-help", "option-values");

  private final String id;
  private final boolean builtIn;
  private final Map<String, String> texts = new HashMap<>();
  private final Map<String, Option> options = new LinkedHashMap<>();
  private final Map<String, String> optionHelp = new HashMap<>();
  private final Map<String, List<String>> optionValues = new HashMap<>();
  private final Map<Yaml, Example> bad = new LinkedHashMap<>();
  private final Map<Yaml, Example> good = new LinkedHashMap<>();
  private List<String> leavesAlone = List.of();
  private @Nullable Integer cwe;
  private boolean ownFix;

  RuleDraft(String id, boolean builtIn, String summary) {
    this.id = id;
    this.builtIn = builtIn;
    texts.put("summary", summary);
  }

  boolean isBuiltIn() {
    return builtIn;
  }

  Map<String, Option> options() {
    return options;
  }

  void declareOptions(Yaml rule) {
    rule.get("options")
        .entries()
        .forEach(entry -> options.put(entry.name(), Option.declare(entry.name(), entry.value())));
    rule.get("option-help")
        .entries()
        .forEach(entry -> optionHelp.put(entry.name(), entry.value().text().strip()));
    rule.get("option-values")
        .entries()
        .forEach(entry -> optionValues.put(entry.name(), entry.value().texts()));
    options.replaceAll(
        (name, option) ->
            option.described(
                optionHelp.getOrDefault(name, ""), optionValues.getOrDefault(name, List.of())));
  }

  void describe(Yaml rule) {
    for (String key : TEXTS) {
      if (rule.has(key)) {
        texts.put(key, rule.get(key).text().strip());
      }
    }
    if (rule.has("fix")) {
      ownFix = !rule.get("fix").isBuiltIn();
    }
    if (rule.has("leaves-alone")) {
      leavesAlone = rule.get("leaves-alone").texts().stream().map(String::strip).toList();
    }
    if (rule.has("cwe")) {
      cwe = rule.get("cwe").number(1);
    }
    Yaml examples = rule.get("examples");
    examples.allowKeys(List.of("bad", "good"));
    add(examples.get("bad"), bad);
    add(examples.get("good"), good);
  }

  /** A built-in file is read to declare its rules and again to apply them. */
  private static void add(Yaml list, Map<Yaml, Example> examples) {
    for (Yaml example : list.items()) {
      examples.computeIfAbsent(example, Example::read);
    }
  }

  RuleDescription description() {
    return new RuleDescription(
        id,
        builtIn,
        text("summary"),
        text("reports"),
        text("why"),
        text("fix"),
        ownFix,
        leavesAlone,
        cwe,
        List.copyOf(options.values()),
        List.copyOf(bad.values()),
        List.copyOf(good.values()));
  }

  private String text(String key) {
    return texts.getOrDefault(key, "");
  }
}
