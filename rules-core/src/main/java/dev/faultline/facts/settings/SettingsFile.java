package dev.faultline.facts.settings;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import dev.faultline.source.Span;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads one YAML or properties file, keeping each value's line. */
final class SettingsFile {
  private static final YAMLFactory YAML = new YAMLFactory();
  private static final Set<String> PROFILE_KEYS =
      Set.of("spring.profiles", "spring.config.activate.onprofile");

  /** Maven's resource filter replaces these, and YAML lets no plain value start with "@". */
  private static final Pattern FILTER_PLACEHOLDER = Pattern.compile("@([\\w.-]+)@");

  private final SourceFile file;
  private final String fileProfile;
  private final Sources sources;
  private final List<Setting> settings = new ArrayList<>();
  private final List<Setting> document = new ArrayList<>();

  SettingsFile(SourceFile file, String fileProfile, Sources sources) {
    this.file = file;
    this.fileProfile = fileProfile;
    this.sources = sources;
  }

  List<Setting> read() {
    String text = sources.text(file);
    try {
      if (file.name().toLowerCase(Locale.ROOT).endsWith(".properties")) {
        readProperties(text.lines().toList());
      } else {
        readYaml(FILTER_PLACEHOLDER.matcher(text).replaceAll("\\${$1}"));
      }
    } catch (IOException | IllegalArgumentException e) {
      // The parser's message would quote the line, which may hold a password.
      sources.warn(file + " has a syntax error; the settings after it were not read.");
    }
    endDocument();
    return settings;
  }

  private void readYaml(String text) throws IOException {
    try (JsonParser parser = YAML.createParser(text)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token.isScalarValue()) {
          add(
              key(parser.getParsingContext()),
              parser.getText(),
              parser.currentTokenLocation().getLineNr(),
              parser.currentTokenLocation().getColumnNr());
        } else if (token.isStructEnd() && parser.getParsingContext().inRoot()) {
          endDocument();
        }
      }
    }
  }

  private static String key(JsonStreamContext context) {
    if (context.inRoot()) {
      return "";
    }
    String parent = key(context.getParent());
    return context.inArray()
        ? parent + "[" + context.getCurrentIndex() + "]"
        : (parent.isEmpty() ? "" : parent + ".") + context.getCurrentName();
  }

  private void readProperties(List<String> lines) throws IOException {
    for (int first = 0, last = 0; first < lines.size(); first = ++last) {
      while (lines.get(last).endsWith("\\") && last + 1 < lines.size()) {
        last++;
      }
      Properties entry = new Properties();
      entry.load(new StringReader(String.join("\n", lines.subList(first, last + 1))));
      for (String key : entry.stringPropertyNames()) {
        add(key, entry.getProperty(key).strip(), first + 1, 1);
      }
      if (lines.get(first).matches("[#!]---\\s*")) {
        endDocument();
      }
    }
  }

  private void add(String key, String value, int line, int column) {
    document.add(
        new Setting(
            key,
            value,
            fileProfile,
            new Place(
                file,
                new Span(line, column, line, column + Math.max(0, value.length() - 1)),
                key)));
  }

  private void endDocument() {
    String profile =
        document.stream()
            .filter(setting -> PROFILE_KEYS.contains(Setting.canonical(setting.key())))
            .map(Setting::value)
            .findFirst()
            .orElse(fileProfile);
    document.forEach(
        setting ->
            settings.add(new Setting(setting.key(), setting.value(), profile, setting.place())));
    document.clear();
  }
}
