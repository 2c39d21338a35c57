package dev.faultline.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * One-letter stand-ins for the names and strings of an excerpt, given out in order. They make the
 * texts of excerpts alike, and spare JavaParser the reading of names, which is its slowest part.
 */
final class Shorthand {
  /** The CJK ideographs are the longest run of letters. */
  private static final char FIRST_LETTER = '\u4E00';

  private static final int LETTERS = 20_000;

  /** The words that mean something to the parser, anywhere or only in some places. */
  private static final Set<String> KEYWORDS =
      Set.of(
          """
          _ abstract assert boolean break byte case catch char class const continue default do \
          double else enum exports extends false final finally float for goto if implements import \
          instanceof int interface long module native new non null open opens package permits \
          private protected provides public record requires return sealed short static strictfp \
          super switch synchronized this throw throws to transient transitive true try uses var \
          void volatile when while with yield"""
              .split(" "));

  private final List<String> originals = new ArrayList<>();

  /** Whether a word is a well-formed name. The parser must see any other as it is. */
  static boolean isName(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (word.charAt(i) > 127 && !Character.isJavaIdentifierPart(word.charAt(i))) {
        return false;
      }
    }
    return !KEYWORDS.contains(word);
  }

  String shorten(String text) {
    originals.add(text);
    return spell(originals.size() - 1);
  }

  /** The text that a stand-in is for. Any other text stands for itself. */
  String expand(String standIn) {
    int number = 0;
    for (int i = 0; i < standIn.length(); i++) {
      int digit = standIn.charAt(i) - FIRST_LETTER;
      if (digit < 0 || digit >= LETTERS) {
        return standIn;
      }
      number = number * LETTERS + digit;
    }
    return number >= 0 && number < originals.size() ? originals.get(number) : standIn;
  }

  private static String spell(int number) {
    String last = String.valueOf((char) (FIRST_LETTER + number % LETTERS));
    return number < LETTERS ? last : spell(number / LETTERS) + last;
  }
}
