package dev.faultline.advice.edits;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A file's imports of types. */
final class ImportSection {
  private final SourceText text;
  private final List<Import> imports;

  record Import(String name, Range range) {}

  /** New text, with {@code \n} for a line break, and where it goes. */
  record Insertion(int offset, String text) {}

  ImportSection(SourceText text) {
    this.text = text;
    this.imports =
        text.occurrences("import").stream()
            .filter(keyword -> !keyword.next().is("static"))
            .map(this::read)
            .toList();
  }

  static String simpleName(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  boolean has(String name) {
    return imports.stream().anyMatch(each -> each.name().equals(name));
  }

  List<Import> all() {
    return imports;
  }

  /** Puts an import in order among those that are most like it. */
  Insertion add(String name) {
    String line = "import " + name + ";";
    if (imports.isEmpty()) {
      List<Token> header = text.occurrences("package");
      return header.isEmpty()
          ? new Insertion(0, line + "\n\n")
          : new Insertion(text.afterTrailingComment(header.get(0).find(";").end()), "\n\n" + line);
    }
    int likeness = imports.stream().mapToInt(each -> shared(each, name)).max().orElseThrow();
    List<Import> alike = imports.stream().filter(each -> shared(each, name) == likeness).toList();
    return alike.stream()
        .filter(each -> each.name().compareTo(name) > 0)
        .findFirst()
        .map(next -> new Insertion(next.range().start(), line + "\n"))
        .orElseGet(
            () ->
                new Insertion(
                    text.afterTrailingComment(alike.get(alike.size() - 1).range().end()),
                    "\n" + line));
  }

  private static int shared(Import one, String other) {
    return Arrays.mismatch(one.name().split("\\.", -1), other.split("\\.", -1));
  }

  private Import read(Token keyword) {
    Token semicolon = keyword.find(";");
    return new Import(
        text.tokensIn(Range.between(keyword, semicolon)).stream()
            .map(Token::text)
            .collect(Collectors.joining()),
        new Range(keyword.start(), semicolon.end()));
  }
}
