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
import java.util.List;
import java.util.Locale;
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
