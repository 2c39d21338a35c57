package dev.faultline.source;

import dev.faultline.source.index.Outline;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What a quick scan shows of a block, which is parsed only if the analysis ever looks inside.
 *
 * @param start the offset of its opening brace
 * @param end the offset after its closing brace
 * @param words the sorted hash codes of its words, with their {@link Outline#called} and {@link
 *     #declaring} forms
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and there are too many to box.
public record Block(int start, int end, int[] words) {
  /** A body of so few tokens, such as a getter's, costs less to parse at once. */
  private static final int SMALL = 8;

  /** The block that opens at an offset; null if it is too small to skip. */
  public static @Nullable Block at(String code, int start) {
    Lexer lexer = new Lexer(code, start + 1);
    int[] words = new int[32];
    int count = 0;
    int tokens = 0;
    int word = 0;
    boolean declares = false;
    char last = '{';
    char beforeLast = '{';
    for (int depth = 1; depth > 0; ) {
      char kind = lexer.next();
      if (kind == Lexer.COMMENT) {
        continue;
      }
      depth += kind == '{' ? 1 : kind == '}' || kind == Lexer.END ? -1 : 0;
      words = count + 2 > words.length ? Arrays.copyOf(words, 2 * words.length) : words;
      if (kind == Lexer.WORD) {
        word = lexer.tokenHash();
        words[count++] = word;
      }
      if (kind == Lexer.WORD && declares) {
        words[count++] = declaring(lexer.token()).hashCode();
      } else if (kind == Lexer.WORD
          ? last == ':' && beforeLast == ':'
          : kind == '(' && last == Lexer.WORD) {
        words[count++] = 31 * word + '('; // The hash code of the called form.
      }
      declares = kind == Lexer.WORD && lexer.isTypeKeyword();
      beforeLast = last;
      last = kind;
      tokens++;
    }
    return tokens > SMALL ? new Block(start, lexer.end(), distinct(words, count)) : null;
  }

  /** The word of a block that declares a local type of this name. */
  public static String declaring(String typeName) {
    return "class " + typeName;
  }

  public boolean mayHold(String word) {
    return Arrays.binarySearch(words, word.hashCode()) >= 0;
  }

  private static int[] distinct(int[] values, int count) {
    Arrays.sort(values, 0, count);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (kept == 0 || values[i] != values[kept - 1]) {
        values[kept++] = values[i];
      }
    }
    return Arrays.copyOf(values, kept);
  }
}
