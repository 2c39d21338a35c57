package dev.faultline.facts.logs.wire;

import dev.faultline.facts.Observations;
import dev.faultline.facts.logs.names.SensitiveNames;
import dev.faultline.facts.settings.Setting;
import dev.faultline.facts.settings.Settings;
import dev.faultline.program.Program;
import dev.faultline.program.Words;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Observes the settings that make a server's access log write secret headers or bodies. */
public final class AccessLogs {
  private static final Pattern LOGBACK_FILE =
      Pattern.compile("logback-access(?:-spring)?(?:-(.+))?\\.xml", Pattern.CASE_INSENSITIVE);
  private static final String LOGBACK = "logback-access";

  private final Observations observations;
  private final Program program;
  private final SensitiveNames vocabulary;

  public AccessLogs(Observations observations, SensitiveNames vocabulary) {
    this.observations = observations;
    this.program = observations.program();
    this.vocabulary = vocabulary;
  }

  public void observe() {
    Settings settings = Settings.in(observations);
    for (Model model : program.models().role("access-log-pattern")) {
      for (Setting pattern : settings.matching(model.signature().toString())) {
        if (settings
            .matching(model.text("enabled-by", ""), pattern.place().file().applications())
            .stream()
            .anyMatch(this::isOnInProduction)) {
          pattern(pattern, model.text("library", ""));
        }
      }
    }
    for (SourceFile file : program.sources().all()) {
      Matcher name = LOGBACK_FILE.matcher(file.name());
      if (!file.isTest() && name.matches()) {
        logback(
            file,
            XmlSettings.read(
                file, Objects.requireNonNullElse(name.group(1), ""), program.sources()));
      }
    }
  }

  private boolean isOnInProduction(Setting enabled) {
    return "true".equalsIgnoreCase(enabled.defaultValue())
        && !Profiles.isDevelopment(enabled.profile(), vocabulary);
  }

  private void logback(SourceFile file, List<XmlSettings.Element> elements) {
    for (XmlSettings.Element element : elements) {
      Setting setting =
          new Setting(
              element.name(),
              element.text().toString(),
              element.profile(),
              new Place(file, element.span(), element.name()));
      if (element.name().equals("pattern")) {
        pattern(setting, LOGBACK);
      } else if (element.name().matches("(fields)?requestheaders")
          && !setting.value().contains("[ignore]")
          && !isFiltered(element, elements)) {
        add(setting, LOGBACK, "headers", WireLog.EVERY_HEADER);
      }
    }
  }

  /** A JSON provider has its filter inside it, and an encoder beside its field names. */
  private static boolean isFiltered(
      XmlSettings.Element headers, List<XmlSettings.Element> elements) {
    XmlSettings.Element fieldNames = headers.parent();
    return elements.stream()
        .anyMatch(
            each ->
                each.name().equals("filter")
                    ? each.isIn(headers)
                    : each.name().equals("requestheaderfilter")
                        && fieldNames != null
                        && each.isIn(fieldNames.parent()));
  }

  private void pattern(Setting pattern, String library) {
    for (Model word : program.models().role("access-log-word")) {
      if (!word.list("library").contains(library)) {
        continue;
      }
      Matcher use = Pattern.compile(word.text("written", "")).matcher(pattern.value().strip());
      while (use.find()) {
        String name = use.groupCount() == 0 ? null : use.group(1);
        if (name == null
            || vocabulary.isSecret(name)
            || (word.flag("cookie")
                && Words.of(name).stream().anyMatch(each -> each.contains("session")))) {
          add(
              pattern,
              library,
              word.text("prints", "headers"),
              name != null
                  ? "`" + name + "`"
                  : word.flag("cookie") ? "every cookie" : WireLog.EVERY_HEADER);
        }
      }
    }
  }

  private void add(Setting setting, String library, String part, String headers) {
    observations.add(new WireLog(setting.place(), library, part, headers));
    if (Profiles.isDevelopment(setting.profile(), vocabulary)) {
      observations.add(new WireLog.DevelopmentOnly(setting.place()));
    }
  }
}
