package dev.faultline.ruleset;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
  private final Set<Example> bad = new LinkedHashSet<>();
  private final Set<Example> good = new LinkedHashSet<>();
  private List<String> leavesAlone = List.of();
  private @Nullable Integer cwe;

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
    TEXTS.stream().filter(rule::has).forEach(key -> texts.put(key, rule.get(key).text().strip()));
    if (rule.has("leaves-alone")) {
      leavesAlone = rule.get("leaves-alone").texts().stream().map(String::strip).toList();
    }
    if (rule.has("cwe")) {
      cwe = rule.get("cwe").number(1);
    }
    Yaml examples = rule.get("examples");
    examples.allowKeys(List.of("bad", "good"));
    examples.get("bad").items().forEach(example -> bad.add(Example.read(example)));
    examples.get("good").items().forEach(example -> good.add(Example.read(example)));
  }

  RuleDescription description() {
    return new RuleDescription(
        id,
        builtIn,
        text("summary"),
        text("reports"),
        text("why"),
        text("fix"),
        leavesAlone,
        cwe,
        List.copyOf(options.values()),
        List.copyOf(bad),
        List.copyOf(good));
  }

  private String text(String key) {
    return texts.getOrDefault(key, "");
  }
}
