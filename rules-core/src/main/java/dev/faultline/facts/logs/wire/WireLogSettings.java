package dev.faultline.facts.logs.wire;

import dev.faultline.facts.Observations;
import dev.faultline.facts.logs.names.SensitiveNames;
import dev.faultline.facts.settings.Setting;
import dev.faultline.facts.settings.Settings;
import dev.faultline.program.Program;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Applications;
import dev.faultline.source.index.Outline;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Observes the settings and logger levels that turn on a library's wire log. */
public final class WireLogSettings {
  private static final Pattern DEFAULTED = Pattern.compile("\\$\\{[^:}]*:-?(.*)}");
  private static final Set<String> VERBOSE = Set.of("debug", "trace", "all");

  private final Observations observations;
  private final Program program;
  private final SensitiveNames vocabulary;

  public WireLogSettings(Observations observations, SensitiveNames vocabulary) {
    this.observations = observations;
    this.program = observations.program();
    this.vocabulary = vocabulary;
  }

  /** Whether a value, or one item of a list, is among those that a model names. */
  static boolean turnsOn(Model model, String value) {
    return Arrays.stream(effective(value).split("\\s*,\\s*", -1))
        .anyMatch(model.list("values")::contains);
  }

  public void observe() {
    for (Model model : program.models().role("wire-log-setting")) {
      for (Setting setting : Settings.in(observations).matching(model.signature().toString())) {
        if (turnsOn(model, setting.value())) {
          add(setting, model);
        }
      }
    }
    List<Setting> levels = new LoggerLevels(observations).all();
    for (Setting level : levels) {
      for (Model logger : program.models().role("wire-logger")) {
        if (VERBOSE.contains(effective(level.value())) && decides(level, logger, levels)) {
          add(level, logger);
        }
      }
    }
  }

  /** Whether a level is that of the logger, or of its nearest ancestor that has one. */
  private boolean decides(Setting level, Model logger, List<Setting> levels) {
    String name = logger.signature().toString();
    Applications applications = level.place().file().applications();
    boolean used =
        program.filesMentioning(Outline.imported(logger.text("package", name))).stream()
            .anyMatch(file -> file.applications().overlaps(applications));
    // A level that names the library shows that it is used, if only underneath another.
    boolean named = !level.key().isEmpty() && isWithin(level.key(), logger.text("package", name));
    return isWithin(name, level.key())
        && (used || named || name.equals(level.key()))
        && levels.stream()
            .filter(other -> other.profile().isEmpty() || other.profile().equals(level.profile()))
            .filter(other -> other.place().file().applications().overlaps(applications))
            .noneMatch(
                other ->
                    other.key().length() > level.key().length() && isWithin(name, other.key()));
  }

  private void add(Setting setting, Model model) {
    WireLog.of(setting.place(), model).forEach(observations::add);
    if (Profiles.isDevelopment(setting.profile(), vocabulary)) {
      observations.add(new WireLog.DevelopmentOnly(setting.place()));
    }
  }

  private static boolean isWithin(String logger, String ancestor) {
    return ancestor.isEmpty() || logger.equals(ancestor) || logger.startsWith(ancestor + ".");
  }

  /** A placeholder stands for its default. */
  private static String effective(String value) {
    Matcher placeholder = DEFAULTED.matcher(value.strip());
    return (placeholder.matches() ? placeholder.group(1) : value.strip()).toLowerCase(Locale.ROOT);
  }
}
