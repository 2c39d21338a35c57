package dev.faultline.ruleset;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** A name pattern: {@code *} stands for any text without a dot, {@code **} for any text at all. */
public final class Glob {
  private static final Pattern COMMA_OUTSIDE_PARAMETERS = Pattern.compile(",(?![^()]*+\\))");

  private final String text;
  private final boolean literal;

  public Glob(String text) {
    this.text = text;
    this.literal = text.indexOf('*') < 0;
  }

  /** A pattern over text in which a dot is nothing special, such as a file name or an argument. */
  static Glob overText(String text) {
    return new Glob(text.replace("*", "**"));
  }

  /** Spells out alternatives in braces, so that {@code a{b,c}} gives {@code ab} and {@code ac}. */
  public static List<String> alternatives(String pattern) {
    int close = pattern.indexOf('}');
    int open = close < 0 ? -1 : pattern.lastIndexOf('{', close);
    if (open < 0) {
      return List.of(pattern);
    }
    return Arrays.stream(COMMA_OUTSIDE_PARAMETERS.split(pattern.substring(open + 1, close), -1))
        .flatMap(
            choice ->
                alternatives(
                    pattern.substring(0, open) + choice.strip() + pattern.substring(close + 1))
                    .stream())
        .distinct()
        .toList();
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
