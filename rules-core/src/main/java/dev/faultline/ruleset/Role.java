package dev.faultline.ruleset;

import java.util.List;
import java.util.Map;

/**
 * A part that code can play for the rules, such as {@code log}.
 *
 * @param words whether its entries are words, and not signatures
 * @param file the name of the file that declares it, without the extension
 */
public record Role(
    String name, String about, boolean words, Map<String, Detail> details, String file) {
  /** What a detail's values are. */
  public enum Takes {
    TEXT,
    PARTS,
    NUMBER,
    FLAG,
    REGEX,
    CHOICE
  }

  /** Something that a model may say besides its signature. */
  public record Detail(String about, Takes takes, List<String> choices, boolean required) {}
}
