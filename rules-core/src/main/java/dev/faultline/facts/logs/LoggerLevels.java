package dev.faultline.facts.logs;

import dev.faultline.facts.Observations;
import dev.faultline.facts.settings.Setting;
import dev.faultline.facts.settings.Settings;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import dev.faultline.source.Span;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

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
        try {
          readXml(file, Objects.requireNonNullElse(name.group(1), ""), levels);
        } catch (XMLStreamException e) {
          sources.warn(file + " has a syntax error; the logger levels after it were not read.");
        }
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
  private void readXml(SourceFile file, String fileProfile, List<Setting> levels)
      throws XMLStreamException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    XMLStreamReader xml =
        factory.createXMLStreamReader(
            new StringReader(observations.program().sources().text(file)));
    String profile = fileProfile;
    while (xml.hasNext()) {
      int event = xml.next();
      String element = xml.hasName() ? xml.getLocalName().toLowerCase(Locale.ROOT) : "";
      String name =
          event == XMLStreamConstants.START_ELEMENT ? xml.getAttributeValue(null, "name") : null;
      if (element.equals("springprofile")) {
        profile = Objects.requireNonNullElse(name, fileProfile);
      } else if (element.endsWith("logger")
          && name != null
          && xml.getAttributeValue(null, "level") != null) {
        int line = xml.getLocation().getLineNumber();
        Span span = new Span(line, 1, line, Math.max(1, xml.getLocation().getColumnNumber() - 1));
        levels.add(
            new Setting(
                name, xml.getAttributeValue(null, "level"), profile, new Place(file, span, name)));
      }
    }
  }
}
