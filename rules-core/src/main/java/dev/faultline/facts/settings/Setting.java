package dev.faultline.facts.settings;

import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.Locale;

/**
 * One value in a settings file.
 *
 * @param key the dotted key as written, with {@code [0]} for a list's elements
 * @param profile the profile that its file's name or its document names, or empty
 */
public record Setting(String key, String value, String profile, Place place) implements Placed {
  /**
   * A key in lower case and without dashes and underscores, as Spring's relaxed binding compares
   * it.
   */
  public static String canonical(String key) {
    return key.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "");
  }
}
