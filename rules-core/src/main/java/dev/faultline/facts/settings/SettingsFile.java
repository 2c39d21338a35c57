package dev.faultline.facts.settings;

import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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

  private final SourceFile file;
  private final String fileProfile;
  private final List<Setting> settings = new ArrayList<>();

  private SettingsFile(SourceFile file, String fileProfile) {
    this.file = file;
    this.fileProfile = fileProfile;
  }

  /** A file with a syntax error gives a warning, and the documents before the faulty one. */
  static List<Setting> read(SourceFile file, String fileProfile, Sources sources) {
    SettingsFile reader = new SettingsFile(file, fileProfile);
    String text = sources.text(file);
    try {
      if (file.name().toLowerCase(Locale.ROOT).endsWith(".properties")) {
        PropertiesDocuments.read(text, reader::addDocument);
      } else {
        // A stand-in of the same length keeps the columns, and is plain text in any YAML context.
        YamlDocuments.read(
            FILTER_PLACEHOLDER.matcher(text).replaceAll("\\$$1\\$"), reader::addDocument);
      }
    } catch (MalformedSettings e) {
      sources.warn(
          file
              + " has "
              + e.getMessage()
              + ", so its settings from that document on were not read.");
    }
    return reader.settings;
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
