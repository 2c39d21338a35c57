package dev.faultline.parse;

import com.github.javaparser.Position;
import dev.faultline.source.Block;
import dev.faultline.source.JavaText;
import dev.faultline.source.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What JavaParser is given of a file or a block: no comments, imports or spare blanks, {@link
 * Shorthand} for names and strings, and {@code {}} for each deferred block. Its time goes with the
 * number of tokens, blanks included.
 */
final class Excerpt {
  final List<String> imports = new ArrayList<>();
  final List<String> staticImports = new ArrayList<>();

  final Pool pool;
  final Shorthand shorthand;

  private final JavaText file;
  private final StringBuilder text = new StringBuilder();
  private final Map<Integer, Block> deferred = new HashMap<>();

  /** Where its lines start. Only text blocks break lines. */
  private final List<Integer> lineStarts = new ArrayList<>(List.of(0));

  /** For each character, the offsets in the file of the first and last that it stands for. */
  private int[] firsts = new int[256];

  private int[] lasts = new int[256];

  Excerpt(JavaText file, Pool pool) {
    this.pool = pool;
    this.shorthand = new Shorthand(pool);
    this.file = file;
  }

  String text() {
    return text.toString();
  }

  void copy(int start, int end) {
    String code = file.code();
    for (int i = start; i < end; i++) {
      char c = code.charAt(i);
      if (c != '\r' || !code.startsWith("\n", i + 1)) {
        add(c == '\r' ? '\n' : c, i, i);
      }
    }
  }

  /** Adds text that the file does not have. */
  void insert(String inserted, int offset) {
    replace(inserted, offset, offset + 1);
  }

  /** Adds text in place of a stretch of the file. */
  void replace(String standIn, int start, int end) {
    for (int i = 0; i < standIn.length(); i++) {
      add(standIn.charAt(i), start, end - 1);
    }
  }

  void defer(Block block) {
    deferred.put(block.start(), block);
    insert("{", block.start());
    insert("}", block.end() - 1);
  }

  @Nullable Block deferredAt(Position brace) {
    return deferred.get(firsts[index(brace)]);
  }

  Span span(Position first, Position last) {
    int start = firsts[index(first)];
    return file.span(start, Math.max(start, offset(last)));
  }

  /** The offset in the file at which a position in the excerpt ends. */
  int offset(Position position) {
    return lasts[index(position)];
  }

  private int index(Position position) {
    int line = Math.max(0, Math.min(position.line, lineStarts.size()) - 1);
    return Math.max(0, Math.min(lineStarts.get(line) + position.column, text.length()) - 1);
  }

  private void add(char c, int first, int last) {
    if (text.length() == firsts.length) {
      firsts = Arrays.copyOf(firsts, 2 * firsts.length);
      lasts = Arrays.copyOf(lasts, firsts.length);
    }
    firsts[text.length()] = first;
    lasts[text.length()] = last;
    text.append(c);
    if (c == '\n') {
      lineStarts.add(text.length());
    }
  }
}
