package dev.faultline.ruleset;

import dev.faultline.Level;
import dev.faultline.ruleset.yaml.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The text of {@code faultline rules} and {@code faultline explain}. */
public final class RuleText {
  private static final int WIDTH = 100;
  private static final String INDENT = "  ";

  private final List<String> lines = new ArrayList<>();

  private RuleText() {}

  /** One line for each rule: its id, its level in this ruleset, and its summary. */
  public static String list(Ruleset ruleset) {
    int width = ruleset.ruleIds().stream().mapToInt(String::length).max().orElse(1);
    RuleText text = new RuleText();
    for (RuleDescription rule : ruleset.descriptions()) {
      text.lines.add(
          String.format(
              "%-" + width + "s  %-7s  %s",
              rule.id(),
              level(ruleset, rule.id()),
              rule.summary().replace('\n', ' ')));
    }
    return text.toString();
  }

  /** All that is said about a rule, with the level and options that it has in this ruleset. */
  public static String explain(Ruleset ruleset, String id) {
    RuleDescription rule = ruleset.description(id);
    RuleText text = new RuleText();
    text.lines.add(
        id + " (" + level(ruleset, id) + (rule.cwe() == null ? "" : ", CWE-" + rule.cwe()) + ")");
    text.wrap(rule.summary(), INDENT, INDENT);
    text.paragraph("Reports", rule.reports());
    text.paragraph("Why", rule.why());
    text.paragraph("Fix", rule.fix());
    text.bullets("Leaves alone", rule.leavesAlone());
    text.bullets(
        "Options",
        rule.options().stream()
            .map(
                option ->
                    option.name()
                        + ": "
                        + option.show(ruleset.option(id, option.name()))
                        + ". "
                        + option.help())
            .toList());
    rule.bad().forEach(example -> text.example("Bad", example));
    rule.good().forEach(example -> text.example("Good", example));
    return text.toString();
  }

  /** The level as it is written in YAML. */
  public static String level(Ruleset ruleset, String id) {
    Level level = ruleset.level(id);
    return level == null ? "off" : level.name().toLowerCase(Locale.ROOT);
  }

  private void paragraph(String title, String text) {
    if (!text.isEmpty()) {
      heading(title);
      text.lines().forEach(line -> wrap(line, INDENT, INDENT));
    }
  }

  private void bullets(String title, List<String> entries) {
    if (!entries.isEmpty()) {
      heading(title);
      entries.forEach(entry -> wrap(entry, INDENT + "- ", INDENT + INDENT));
    }
  }

  private void example(String title, Example example) {
    heading(
        example.files().size() > 1 || example.path().isEmpty()
            ? title
            : title + " (" + example.path() + ")");
    example.code().lines().forEach(line -> lines.add(INDENT + line));
  }

  private void heading(String title) {
    lines.add("");
    lines.add(title);
  }

  private void wrap(String text, String first, String further) {
    StringBuilder line = new StringBuilder(first);
    for (String word : text.split("\\s+", -1)) {
      if (line.length() + word.length() > WIDTH && line.length() > first.length()) {
        lines.add(line.toString());
        line = new StringBuilder(further);
      }
      line.append(word).append(' ');
    }
    lines.add(line.toString());
  }

  @Override
  public String toString() {
    return lines.stream()
        .map(line -> Spelling.printable(line).stripTrailing() + "\n")
        .collect(Collectors.joining());
  }
}
