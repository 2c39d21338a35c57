package dev.faultline.source.index;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives one object for each distinct stretch of text, so that scanning makes no string per token.
 * One thread uses it at a time, for one file after another.
 */
public final class Lexicon {
  private static final int FORMS = Form.values().length;

  private @Nullable Word[] table = new Word[1 << 12];
  private int size;

  /** A word, with the last file in which each of its forms in the {@link Outline} was noted. */
  static final class Word {
    final String text;
    final boolean declaresType;
    private final @Nullable String[] forms = new String[FORMS];
    private final @Nullable Object[] notedIn = new Object[FORMS];

    Word(String text) {
      this.text = text;
      this.declaresType =
          text.equals("class")
              || text.equals("interface")
              || text.equals("enum")
              || text.equals("record");
    }

    /** Adds one form of the word to a file's words, unless it is there already. */
    @SuppressWarnings({"EnumOrdinal", "ReferenceEquality"}) // This runs once per token.
    void note(Form form, List<String> words) {
      int index = form.ordinal();
      if (notedIn[index] != words) {
        notedIn[index] = words;
        String spelled = forms[index];
        if (spelled == null) {
          spelled = form.spell(text);
          forms[index] = spelled;
        }
        words.add(spelled);
      }
    }
  }

  /** The ways in which a word enters the index. */
  enum Form {
    PLAIN,
    CALLED,
    INHERITED,
    IMPORTED,
    QUOTED;

    String spell(String word) {
      return switch (this) {
        case PLAIN -> word;
        case CALLED -> Outline.called(word);
        case INHERITED -> Outline.inherited(word);
        case IMPORTED -> Outline.imported(word);
        case QUOTED -> Outline.quoted(word);
      };
    }
  }

  Word of(String code, int start, int end) {
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + code.charAt(i);
    }
    int slot = slot(hash);
    for (Word word = table[slot]; word != null; word = table[slot]) {
      if (word.text.hashCode() == hash
          && word.text.length() == end - start
          && code.startsWith(word.text, start)) {
        return word;
      }
      slot = (slot + 1) & (table.length - 1);
    }
    Word word = new Word(code.substring(start, end));
    table[slot] = word;
    if (2 * ++size > table.length) {
      grow();
    }
    return word;
  }

  private int slot(int hash) {
    return ((hash * 0x9E3779B9) >>> 7) & (table.length - 1);
  }

  private void grow() {
    @Nullable Word[] old = table;
    table = new Word[4 * old.length];
    for (Word word : old) {
      if (word != null) {
        int slot = slot(word.text.hashCode());
        while (table[slot] != null) {
          slot = (slot + 1) & (table.length - 1);
        }
        table[slot] = word;
      }
    }
  }
}
