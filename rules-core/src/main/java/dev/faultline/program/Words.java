package dev.faultline.program;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Splits names into whole words, so that "blacklist" does not say "list". */
public final class Words {
  private static final Pattern WORD =
      Pattern.compile("\\p{Lu}+(?!\\p{Ll})|\\p{Lu}?\\p{Ll}+|\\d+|\\p{Lo}+");

  private Words() {}

  /**
   * The lower-case words of a name in any style: {@code getHTTPBody}, {@code X-Api-Key}, {@code
   * /a/b_c}.
   */
  public static List<String> of(String name) {
    return WORD.matcher(name).results().map(word -> word.group().toLowerCase(Locale.ROOT)).toList();
  }

  /** A name's words run together, so that {@code out_trade_no} equals {@code outTradeNo}. */
  public static String joined(String name) {
    return isOneWord(name) ? name : String.join("", of(name));
  }

  private static boolean isOneWord(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) < 'a' || name.charAt(i) > 'z') {
        return false;
      }
    }
    return true;
  }

  /** Whether a run of a name's whole words spells the phrase, however either is divided. */
  public static boolean has(String name, String phrase) {
    return spells(of(name), joined(phrase));
  }

  private static boolean spells(List<String> words, String wanted) {
    for (int start = 0; start < words.size(); start++) {
      int matched = 0;
      for (int i = start; i < words.size() && wanted.startsWith(words.get(i), matched); i++) {
        matched += words.get(i).length();
        if (matched == wanted.length()) {
          return true;
        }
      }
    }
    return false;
  }

  public static boolean hasAny(String name, Collection<String> phrases) {
    List<String> words = of(name);
    return phrases.stream().anyMatch(phrase -> spells(words, joined(phrase)));
  }
}
