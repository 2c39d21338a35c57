package dev.faultline.maven;

import dev.faultline.FailOn;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * How one module is checked: the parameters of its {@code check} goal.
 *
 * @param project the project whose POM holds these settings, from which relative paths start
 */
record Settings(
    MavenProject project,
    boolean skip,
    FailOn failOn,
    @Nullable String ruleset,
    @Nullable String baseline,
    @Nullable String since) {
  /** A blank value, as from a CI variable that is not set, counts as none. */
  Settings {
    ruleset = orNone(ruleset);
    baseline = orNone(baseline);
    since = orNone(since);
  }

  private static @Nullable String orNone(@Nullable String value) {
    return value == null || value.isBlank() ? null : value.strip();
  }
}
