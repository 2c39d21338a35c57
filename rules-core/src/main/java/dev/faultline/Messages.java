package dev.faultline;

import dev.faultline.report.Escapes;
import dev.faultline.ruleset.yaml.Spelling;
import java.util.Collection;

/** Helps a front end to word its own messages as Faultline does. */
public final class Messages {
  private Messages() {}

  /** One line of plain text, in which nothing from the checked project can steer a terminal. */
  public static String printable(String text) {
    return Escapes.terminal(text);
  }

  /** A sentence that suggests the nearest known word, after a space; empty if none is near. */
  public static String didYouMean(String word, Collection<String> known) {
    return Spelling.hint(word, known);
  }
}
