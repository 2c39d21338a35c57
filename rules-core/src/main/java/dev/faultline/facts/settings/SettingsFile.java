package dev.faultline.facts.settings;

import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads one YAML or properties file, keeping each setting's line. */
final class SettingsFile {
  private static final Pattern PROFILE_KEY =
      Pattern.compile("spring\\.(?:profiles|config\\.activate\\.onprofile)(?:\\[\\d+])?");

  /** Maven's resource filter replaces these, and YAML lets no plain value start with "@". */
  private static final Pattern FILTER_PLACEHOLDER = Pattern.compile("(?<!\\w)@([\\w.-]+)@");

  /** Quarkus and MicroProfile Config put the profile in front of the key. */
  private static final Pattern PROFILED_KEY = Pattern.compile("%([\\w,-]+)\\.(.+)");

  /** What a template engine fills in or takes out before the file is read as YAML. */
  private static final Pattern TEMPLATE_PLACEHOLDER =
      Pattern.compile(
          "[$#]\\{[^{}\\n]*+}|\\{\\{[^\\n]*?}}|<%=[^\\n]*?%>|%[\\w.-]++%|\\^[\\w.-]++\\^");

  private static final Pattern TEMPLATE_LINE =
      Pattern.compile(
          "(?m)^[ \\t]*+(?:\\{\\{[^}\\n]*+}}|\\{%.*%}|<[%#].*>|</#.*>|\\$\\{[^}\\n]*+}|@[\\w.-]++@)[ \\t]*+$");
  private static final Pattern CONFLICT_MARKER =
      Pattern.compile("(?m)^(?:<{7}|={7}|\\|{7}|>{7})(?: .*)?$");

  private final SourceFile file;
  private final String fileProfile;
  private final List<Setting> settings = new ArrayList<>();

  private SettingsFile(SourceFile file, String fileProfile) {
    this.file = file;
    this.fileProfile = fileProfile;
  }

  /** A file that cannot be read is a problem, and gives the documents before the faulty one. */
  static List<Setting> read(SourceFile file, String fileProfile, Sources sources) {
    SettingsFile reader = new SettingsFile(file, fileProfile);
    String text = sources.text(file);
    Matcher conflict = CONFLICT_MARKER.matcher(text);
    if (conflict.find()) {
      sources.warn(file + " has the markers of a merge conflict. Both sides were read.");
    }
    try {
      reader.read(conflict.replaceAll(""));
    } catch (MalformedSettings e) {
      Settings.unreadable(file, e.line(), String.valueOf(e.getMessage()), sources);
    }
    return reader.settings;
  }

  private void read(String text) throws MalformedSettings {
    if (text.lastIndexOf('\0', 8) >= 0) {
      throw new MalformedSettings(1, "the encoding UTF-16");
    }
    if (file.name().toLowerCase(Locale.ROOT).endsWith(".properties")) {
      PropertiesDocuments.read(text, this::addDocument);
      return;
    }
    try {
      YamlDocuments.read(withPlainPlaceholders(text), this::addDocument);
    } catch (MalformedSettings perhapsATemplate) {
      settings.clear();
      String filled =
          TEMPLATE_PLACEHOLDER
              .matcher(TEMPLATE_LINE.matcher(text).replaceAll(""))
              .replaceAll(SettingsFile::standIn);
      YamlDocuments.read(withPlainPlaceholders(filled), this::addDocument);
    }
  }

  private static String withPlainPlaceholders(String text) {
    return FILTER_PLACEHOLDER.matcher(text).replaceAll("\\$$1\\$");
  }

  /** Of the same length, to keep the columns, and plain text in any YAML context. */
  private static String standIn(MatchResult placeholder) {
    return "\\$" + "x".repeat(placeholder.group().length() - 2) + "\\$";
  }

  private void addDocument(List<KeyValue> entries) {
    String named =
        entries.stream()
            .filter(entry -> PROFILE_KEY.matcher(Setting.canonical(entry.key())).matches())
            .map(KeyValue::value)
            .collect(Collectors.joining(","));
    for (KeyValue entry : entries) {
      Matcher profiled = PROFILED_KEY.matcher(entry.key());
      String key = profiled.matches() ? profiled.group(2) : entry.key();
      String profile =
          profiled.matches() ? profiled.group(1) : named.isEmpty() ? fileProfile : named;
      String value = entry.value().replaceAll("(?<!\\w)([@$])([\\w.-]+)\\1", "\\${$2}");
      settings.add(new Setting(key, value, profile, new Place(file, entry.span(), key)));
    }
  }
}
