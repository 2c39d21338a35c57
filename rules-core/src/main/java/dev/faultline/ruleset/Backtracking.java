package dev.faultline.ruleset;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps a team's regular expression to a form that cannot run away. */
final class Backtracking {
  private static final int MOST_CHOICES = 10_000;
  private static final int UNBOUNDED = 2_000;

  /** One character or class of them, and how often it repeats. */
  private static final Pattern TERM =
      Pattern.compile(
          "(?:\\[(?:\\\\.|[^\\]\\[\\\\])++]|\\\\[^1-9QkpP]|[^\\\\()\\[*+?{])"
              + "(?:(?<repeat>[*+?]|\\{(?<least>[0-9]{1,4})(?<comma>,(?<most>[0-9]{1,4})?)?})(?<mode>[+?])?)?");

  private Backtracking() {}

  /** Whether it has no groups, and its repeats can divide a text in only so many ways. */
  static boolean isBounded(String regex) {
    Matcher term = TERM.matcher(regex);
    long choices = 1;
    for (int at = 0; at < regex.length(); at = term.end()) {
      if (!term.region(at, regex.length()).lookingAt()) {
        return false;
      }
      choices *= choices(term);
      if (choices > MOST_CHOICES) {
        return false;
      }
    }
    return true;
  }

  private static int choices(Matcher term) {
    String repeat = term.group("repeat");
    if (repeat == null || "+".equals(term.group("mode"))) {
      return 1;
    }
    if (term.group("least") == null) {
      return repeat.equals("?") ? 2 : UNBOUNDED;
    }
    if (term.group("most") == null) {
      return term.group("comma") == null ? 1 : UNBOUNDED;
    }
    return Math.max(
        1, Integer.parseInt(term.group("most")) - Integer.parseInt(term.group("least")) + 1);
  }
}
