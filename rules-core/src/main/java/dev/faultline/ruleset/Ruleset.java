package dev.faultline.ruleset;

import dev.faultline.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The levels, options and models that a check runs with. */
public record Ruleset(
    Map<String, Level> levels, Map<String, Map<String, List<String>>> options, Models models) {
  /** The rule's level, or null if it is off. */
  public @Nullable Level level(String rule) {
    return levels.get(rule);
  }

  /** Whether the rule is on anywhere, so that its facts are worth gathering. */
  public boolean isOn(String rule) {
    return levels.containsKey(rule);
  }

  /** The values of a rule's option as they hold in one file. A single value is a list of one. */
  public List<String> option(String rule, String name, Path file) {
    return options.getOrDefault(rule, Map.of()).getOrDefault(name, List.of());
  }
}
