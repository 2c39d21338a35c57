package dev.faultline.parse;

import com.github.javaparser.Position;
import dev.faultline.source.JavaText;
import dev.faultline.source.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What JavaParser is given of a file or a block: no comments, imports or spare blanks, and {@code
 * {}} for each deferred block. Its time goes with the number of tokens, blanks included.
 */
final class Excerpt {
  final List<String> imports = new ArrayList<>();
  final List<String> staticImports = new ArrayList<>();

  private final JavaText file;
  private final StringBuilder text = new StringBuilder();
  private final Map<Integer, Deferred> deferred = new HashMap<>();

  /** Where its lines start. Only text blocks break lines. */
  private final List<Integer> lineStarts = new ArrayList<>(List.of(0));

  /** For each character, its offset in the file. */
  private int[] offsets = new int[256];

  Excerpt(JavaText file) {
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
        add(c == '\r' ? '\n' : c, i);
      }
    }
  }

  /** Adds text that the file does not have. */
  void insert(String inserted, int offset) {
    for (int i = 0; i < inserted.length(); i++) {
      add(inserted.charAt(i), offset);
    }
  }

  void defer(Deferred block) {
    deferred.put(block.start(), block);
    add('{', block.start());
    add('}', block.end() - 1);
  }

  @Nullable Deferred deferredAt(Position brace) {
    return deferred.get(offset(brace));
  }

  Span span(Position first, Position last) {
    return file.span(offset(first), Math.max(offset(first), offset(last)));
  }

  /** The offset in the file of a position in the excerpt. */
  int offset(Position position) {
    int index =
        lineStarts.get(Math.max(0, Math.min(position.line, lineStarts.size()) - 1))
            + position.column
            - 1;
    return offsets[Math.max(0, Math.min(index, text.length() - 1))];
  }

  private void add(char c, int offset) {
    if (text.length() == offsets.length) {
      offsets = Arrays.copyOf(offsets, 2 * offsets.length);
    }
    offsets[text.length()] = offset;
    text.append(c);
    if (c == '\n') {
      lineStarts.add(text.length());
    }
  }
}
