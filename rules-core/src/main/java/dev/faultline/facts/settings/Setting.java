package dev.faultline.facts.settings;

import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One value in a settings file.
 *
 * @param key the dotted key as written, with {@code [0]} for a list's elements
 * @param profile the profiles that its file's name or its document names, or empty
 */
public record Setting(String key, String value, String profile, Place place) implements Placed {
  private static final Pattern WITH_DEFAULT = Pattern.compile("\\$\\{[^:{}]*:([^{}]*)}");

  /**
   * A key in lower case and without dashes and underscores, as Spring's relaxed binding compares
   * it.
   */
  public static String canonical(String key) {
    return key.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "");
  }

  /** The value with each {@code ${name:default}} at its default; null if a placeholder has none. */
  public @Nullable String defaultValue() {
    String filled = WITH_DEFAULT.matcher(value).replaceAll("$1");
    return filled.contains("${") ? null : filled.strip();
  }
}
