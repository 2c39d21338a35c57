package dev.faultline.ruleset.yaml;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;

/** Words the messages about a name that someone mistyped. */
public final class Spelling {
  private static final int LONGEST_QUOTE = 120;
  private static final int MOST_LISTED = 12;
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]");

  private Spelling() {}

  /** A sentence that suggests the nearest candidate, after a space; or "" if none is near. */
  public static String hint(String word, Collection<String> candidates) {
    if (word.length() > LONGEST_QUOTE) {
      return "";
    }
    return candidates.stream()
        .filter(candidate -> isNear(lower(word), lower(candidate)))
        .min(
            Comparator.<String>comparingInt(candidate -> distance(lower(word), lower(candidate)))
                .thenComparing(Comparator.naturalOrder()))
        .map(nearest -> " Did you mean " + quote(nearest) + "?")
        .orElse("");
  }

  /** Says that a name is unknown, and gives the nearest one or else, if they are few, all. */
  public static String unknown(String what, String word, Collection<String> candidates) {
    String hint = hint(word, candidates);
    if (hint.isEmpty() && !candidates.isEmpty() && candidates.size() <= MOST_LISTED) {
      hint =
          " Expected "
              + (candidates.size() > 1 ? "one of " : "")
              + String.join(", ", candidates)
              + ".";
    }
    return "Unknown " + what + " " + quote(word) + "." + hint;
  }

  public static String quote(String text) {
    return "'"
        + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text)
        + "'";
  }

  /** One line of text, without the characters that would steer a terminal. */
  public static String printable(String line) {
    return CONTROL.matcher(line.replace('\t', ' ')).replaceAll("?");
  }

  /** Whether one word could be a slip for another. */
  public static boolean isNear(String word, String candidate) {
    return (word.length() >= 4 && candidate.startsWith(word))
        || distance(word, candidate)
            <= Math.max(1, Math.min(word.length(), candidate.length()) / 3);
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  /** The fewest insertions, deletions, replacements and swaps of neighbours between two texts. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
