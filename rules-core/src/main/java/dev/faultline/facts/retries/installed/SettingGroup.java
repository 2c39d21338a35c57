package dev.faultline.facts.retries.installed;

import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.settings.Setting;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The settings under some prefixes, as they hold in one profile. */
final class SettingGroup {
  private final Map<String, Setting> byKey = new LinkedHashMap<>();

  /** Takes prefixes from the least specific to the most. A profile's own settings win. */
  SettingGroup(List<Setting> settings, List<String> prefixes, String profile) {
    for (String prefix : prefixes) {
      String start = Setting.canonical(prefix) + ".";
      for (String wanted : List.of("", profile)) {
        for (Setting setting : settings) {
          String key = Setting.canonical(setting.key());
          if (setting.profile().equals(wanted) && key.startsWith(start)) {
            byKey.put(key.substring(start.length()), setting);
          }
        }
      }
    }
  }

  /** One group for each profile that has a setting under the prefixes. */
  static List<SettingGroup> perProfile(List<Setting> settings, List<String> prefixes) {
    return settings.stream()
        .filter(
            setting ->
                prefixes.stream()
                    .anyMatch(
                        prefix ->
                            Setting.canonical(setting.key())
                                .startsWith(Setting.canonical(prefix) + ".")))
        .map(Setting::profile)
        .distinct()
        .map(profile -> new SettingGroup(settings, prefixes, profile))
        .toList();
  }

  /** The settings of a key: its one value, a list's elements, or all that lies below it. */
  List<Setting> all(@Nullable String key) {
    String wanted = Setting.canonical(String.valueOf(key));
    return byKey.entrySet().stream()
        .filter(
            entry ->
                entry.getKey().equals(wanted)
                    || entry.getKey().startsWith(wanted + "[")
                    || entry.getKey().startsWith(wanted + "."))
        .map(Map.Entry::getValue)
        .toList();
  }

  /** A list's elements, written one by one or with commas. One that is not known is left out. */
  List<String> texts(@Nullable String key) {
    return all(key).stream()
        .flatMap(setting -> Stream.ofNullable(setting.defaultValue()))
        .flatMap(text -> Arrays.stream(text.split(",", -1)))
        .map(String::strip)
        .filter(text -> !text.isEmpty())
        .toList();
  }

  Answer flag(@Nullable String key, boolean byDefault) {
    if (all(key).isEmpty()) {
      return Answer.of(byDefault);
    }
    return texts(key).stream()
        .findFirst()
        .map(text -> Answer.of(text.matches("(?i)true|on|yes")))
        .orElse(Answer.UNKNOWN);
  }

  /** A count; null if it is written and not known. */
  @Nullable Long count(@Nullable String key, long byDefault) {
    return all(key).isEmpty() ? (Long) byDefault : number(texts(key));
  }

  static @Nullable Long number(List<String> texts) {
    return texts.size() == 1 && texts.get(0).matches("\\d{1,9}")
        ? Long.valueOf(texts.get(0))
        : null;
  }
}
