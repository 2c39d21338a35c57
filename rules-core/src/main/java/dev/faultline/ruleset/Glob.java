package dev.faultline.ruleset;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A name pattern: {@code *} stands for any text without a dot, {@code **} for any text at all. */
public final class Glob {
  private final String text;
  private final boolean literal;
  private final String prefix;
  private final String suffix;

  public Glob(String text) {
    this.text = text;
    this.literal = text.indexOf('*') < 0;
    this.prefix = literal ? text : text.substring(0, text.indexOf('*'));
    this.suffix = text.substring(text.lastIndexOf('*') + 1);
  }

  /** A pattern over text in which a dot is nothing special, such as a file name or an argument. */
  static Glob overText(String text) {
    return new Glob(text.replace("*", "**"));
  }

  /** Spells out alternatives in braces, so that {@code a{b,c}} gives {@code ab} and {@code ac}. */
  public static List<String> alternatives(String pattern) {
    if (pattern.indexOf('{') < 0) {
      return List.of(pattern);
    }
    Set<String> spellings = new LinkedHashSet<>();
    spellOut(pattern, spellings);
    return List.copyOf(spellings);
  }

  /** Every run spells out thousands of built-in patterns, so this uses no regular expression. */
  private static void spellOut(String pattern, Set<String> spellings) {
    int close = pattern.indexOf('}');
    int open = close < 0 ? -1 : pattern.lastIndexOf('{', close);
    if (open < 0) {
      spellings.add(pattern);
      return;
    }
    String before = pattern.substring(0, open);
    String after = pattern.substring(close + 1);
    String choices = pattern.substring(open + 1, close);
    for (int start = 0; start <= choices.length(); ) {
      int end = endOfChoice(choices, start);
      spellOut(before + choices.substring(start, end).strip() + after, spellings);
      start = end + 1;
    }
  }

  /** The next comma that is not between parameters, or else the end. */
  private static int endOfChoice(String choices, int start) {
    int comma = choices.indexOf(',', start);
    if (comma < 0) {
      return choices.length();
    }
    int opening = choices.indexOf('(', comma);
    int closing = choices.indexOf(')', comma);
    boolean inParameters = closing >= 0 && (opening < 0 || closing < opening);
    return inParameters ? endOfChoice(choices, closing) : comma;
  }

  public String text() {
    return text;
  }

  public boolean isLiteral() {
    return literal;
  }

  /** Takes time in proportion to the two lengths' product at worst: there is no backtracking. */
  public boolean matches(String name) {
    if (literal) {
      return text.equals(name);
    }
    if (!name.startsWith(prefix) || !name.endsWith(suffix)) {
      return false;
    }
    boolean[] reached = new boolean[name.length() + 1];
    reached[0] = true;
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) == '*') {
        boolean crossesDots = text.startsWith("**", i);
        for (int n = 0; n < name.length(); n++) {
          reached[n + 1] |= reached[n] && (crossesDots || name.charAt(n) != '.');
        }
      } else {
        for (int n = name.length(); n > 0; n--) {
          reached[n] = reached[n - 1] && name.charAt(n - 1) == text.charAt(i);
        }
        reached[0] = false;
      }
    }
    return reached[name.length()];
  }

  @Override
  public String toString() {
    return text;
  }
}
