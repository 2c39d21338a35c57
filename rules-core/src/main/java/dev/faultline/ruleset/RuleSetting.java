package dev.faultline.ruleset;

import dev.faultline.Harm;
import dev.faultline.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one entry of a file sets for a rule.
 *
 * @param paths where it holds; everywhere if there are none
 * @param setsLevel whether {@code level} is given, where null means off
 * @param errorFor the harms whose findings are errors, whatever the level
 */
record RuleSetting(
    List<PathPattern> paths,
    boolean setsLevel,
    @Nullable Level level,
    Set<Harm> errorFor,
    Map<String, List<String>> options) {
  static RuleSetting everywhere(@Nullable Level level) {
    return new RuleSetting(List.of(), true, level, Set.of(), Map.of());
  }

  boolean holdsFor(Path file, Path root) {
    return paths.isEmpty() || paths.stream().anyMatch(path -> path.matches(file, root));
  }
}
