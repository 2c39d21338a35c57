package dev.faultline.facts.logs.wire;

import dev.faultline.facts.Observations;
import dev.faultline.facts.settings.Setting;
import dev.faultline.facts.settings.Settings;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The levels that configuration gives to loggers, each as a setting whose key is the logger's name.
 */
final class LoggerLevels {
  private static final String PREFIX = "logging.level.";
  private static final Pattern XML_FILE =
      Pattern.compile("(?:logback|log4j2)(?:-spring)?(?:-(.+))?\\.xml", Pattern.CASE_INSENSITIVE);

  private static final Pattern PROPERTIES_FILE =
      Pattern.compile("log4j2?(?:-spring)?(?:-(.+))?\\.properties", Pattern.CASE_INSENSITIVE);
  private static final Pattern LOG4J_LEVEL = Pattern.compile("log4j\\.(?:logger|category)\\.(.+)");
  private static final Pattern LOG4J2_LEVEL = Pattern.compile("(logger\\.[^.]+)(?:\\.level)?");

  private final Observations observations;

  LoggerLevels(Observations observations) {
    this.observations = observations;
  }

  /** The root logger's name is empty. */
  List<Setting> all() {
    List<Setting> levels = new ArrayList<>();
    for (Setting setting : Settings.in(observations).matching(PREFIX + "**")) {
      levels.add(
          new Setting(loggerOf(setting), setting.value(), setting.profile(), setting.place()));
    }
    Sources sources = observations.program().sources();
    for (SourceFile file : sources.all()) {
      Matcher properties = PROPERTIES_FILE.matcher(file.name());
      if (!file.isTest() && properties.matches()) {
        readProperties(
            Settings.read(file, Objects.requireNonNullElse(properties.group(1), ""), sources),
            levels);
      }
      Matcher name = XML_FILE.matcher(file.name());
      if (!file.isTest() && name.matches()) {
        readXml(
            file,
            XmlSettings.read(file, Objects.requireNonNullElse(name.group(1), ""), sources),
            levels);
      }
    }
    return levels;
  }

  private static String loggerOf(Setting level) {
    String name =
        level
            .key()
            .substring(Math.min(PREFIX.length(), level.key().length()))
            .replaceAll("[\\[\\]]", "");
    if (name.equalsIgnoreCase("root")) {
      return "";
    }
    // Spring Boot's group "web" has the loggers of Spring's web layer.
    return name.equals("web") ? "org.springframework.web" : name;
  }

  /** Log4j 1 has the logger's name in the key, and Log4j 2 in a setting beside the level. */
  private static void readProperties(List<Setting> settings, List<Setting> levels) {
    Map<String, String> values = new HashMap<>();
    settings.forEach(setting -> values.put(setting.key(), setting.value()));
    for (Setting setting : settings) {
      Matcher first = LOG4J_LEVEL.matcher(setting.key());
      Matcher second = LOG4J2_LEVEL.matcher(setting.key());
      String logger =
          first.matches()
              ? first.group(1)
              : second.matches() ? values.get(second.group(1) + ".name") : null;
      // Appenders may follow the level.
      String level = setting.value().split(",", -1)[0];
      if (logger != null) {
        levels.add(new Setting(logger, level, setting.profile(), setting.place()));
      }
    }
  }

  /** The root logger is left out: its appenders often have thresholds of their own. */
  private static void readXml(
      SourceFile file, List<XmlSettings.Element> elements, List<Setting> levels) {
    for (XmlSettings.Element element : elements) {
      String name = element.attributes().get("name");
      String level = element.attributes().get("level");
      if (element.name().endsWith("logger") && name != null && level != null) {
        levels.add(
            new Setting(name, level, element.profile(), new Place(file, element.span(), name)));
      }
    }
  }
}
