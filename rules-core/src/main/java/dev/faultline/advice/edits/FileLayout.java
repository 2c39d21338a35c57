package dev.faultline.advice.edits;

import dev.faultline.rules.Remedy.Change;
import dev.faultline.rules.Rewrite;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Fits new code to one file: to its line breaks, indentation, comments, imports and names. */
final class FileLayout {
  private static final Pattern LEVEL = Pattern.compile("\\G {2}");

  private final SourceText text;
  private final Lines lines;
  private final ImportSection imports;
  private final String indentUnit;

  /** The words in all the new code, whose imports must stay. */
  private final Set<String> newWords;

  /** The placeholder that each made-up or newly imported name stands for. */
  private final Map<String, String> claimed = new HashMap<>();

  FileLayout(SourceText text, List<Rewrite> all) {
    this.newWords =
        all.stream()
            .flatMap(rewrite -> Token.of(rewrite.code()).stream())
            .map(Token::text)
            .collect(Collectors.toSet());
    this.text = text;
    this.lines = text.lines();
    this.imports = new ImportSection(text);
    this.indentUnit =
        text.occurrences("{").stream()
            .filter(brace -> brace.enclosing() == null && !brace.next().is("}"))
            .map(brace -> lines.indent(brace.next().start()))
            .filter(indent -> !indent.isEmpty())
            .findFirst()
            .orElse("    ");
  }

  void layOut(Rewrite rewrite, Set<Change> changes) {
    Range range = text.range(rewrite.place().span());
    String code =
        Layout.NAME
            .matcher(rewrite.code())
            .replaceAll(name -> Matcher.quoteReplacement(nameFor(name, changes)));
    changes.add(
        switch (rewrite.position()) {
          case INSTEAD -> replacement(range, code, changes);
          case BEFORE -> insertion(range.start(), code);
          case AFTER -> insertion(range.end(), code);
          case LINE_BEFORE ->
              insertion(range.start(), code + (lines.beginsLine(range.start()) ? "\n" : " "));
          case LINE_AFTER -> {
            int end = text.afterTrailingComment(range.end());
            yield change(Range.at(end), indented("\n" + code, end, lines.indent(range.start())));
          }
          case LINK_AFTER -> link(text.tokenAt(range.end() - 1), code);
          case END_OF_BLOCK -> lastIn(text.tokenAt(range.start()), code);
          case END_OF_CLASS -> {
            Token opening = text.tokenAt(range.start()).find("{");
            yield lastIn(opening, opening.next().is("}") ? code : "\n" + code);
          }
        });
  }

  /** Edits for one purpose get one name and others never do, so any of them can go together. */
  private String nameFor(MatchResult placeholder, Set<Change> changes) {
    String wanted = placeholder.group(1);
    String name = ImportSection.simpleName(wanted);
    if (!wanted.contains(".")) {
      for (int i = 2; !claim(name, placeholder.group()); i++) {
        name = wanted + i;
      }
    } else if (!imports.has(wanted)) {
      if (!claim(name, placeholder.group())) {
        return wanted;
      }
      ImportSection.Insertion line = imports.add(wanted);
      changes.add(insertion(line.offset(), line.text()));
    }
    return name;
  }

  private boolean claim(String name, String placeholder) {
    return text.occurrences(name).isEmpty()
        && claimed.computeIfAbsent(name, key -> placeholder).equals(placeholder);
  }

  /** Keeps the comments in the old code, and drops the imports that only it used. */
  private Change replacement(Range range, String code, Set<Change> changes) {

    for (ImportSection.Import each : imports.all()) {
      String name = ImportSection.simpleName(each.name());
      if (!newWords.contains(name) && text.isOnlyIn(name, range)) {
        changes.add(change(wholeLines(each.range()), ""));
      }
    }
    String comments = String.join("", text.commentsIn(range));
    if (comments.isEmpty() || text.tokenAt(range.start()).start() == range.start()) {
      String replacement = comments.stripLeading() + code;
      return change(replacement.isEmpty() ? wholeLines(range) : range, replacement);
    }
    // The stretch begins inside a string, where no comment can go, and may end in one.
    boolean endsInString = text.tokenAt(range.end() - 1).end() > range.end();
    return change(range, code + (endsInString ? "\"" + comments + " + \"" : comments));
  }

  private Range wholeLines(Range range) {
    return lines.beginsLine(range.start()) && lines.around(range.end()).end() == range.end()
        ? new Range(
            lines.around(range.start()).start(),
            range.end() + lines.lineBreak(range.end()).length())
        : range;
  }

  private Change link(Token last, String code) {
    Token next = last.next();
    return next.is(".") && lines.beginsLine(next.start())
        ? insertion(next.start(), code + "\n")
        : insertion(last.end(), code);
  }

  private Change lastIn(Token opening, String code) {
    int closing = opening.partner().start();
    if (lines.beginsLine(closing)) {
      int lineStart = lines.around(closing).start();
      int end = lineStart - lines.lineBreak(lineStart - 1).length();
      return change(Range.at(end), indented("\n" + code, end, lines.indent(closing) + indentUnit));
    }
    String indent = lines.indent(opening.start());
    String content = text.text(new Range(opening.end(), closing));
    return change(
        new Range(opening.end() + content.stripTrailing().length(), closing),
        indented("\n" + code, closing, indent + indentUnit) + lines.lineBreak(closing) + indent);
  }

  private Change insertion(int offset, String code) {
    return change(Range.at(offset), indented(code, offset, lines.indent(offset)));
  }

  private String indented(String code, int offset, String indent) {
    String[] parts = code.split("\n", -1);
    StringBuilder result = new StringBuilder(parts[0]);
    for (int i = 1; i < parts.length; i++) {
      boolean blank = parts[i].isEmpty() && i < parts.length - 1;
      result.append(lines.lineBreak(offset)).append(blank ? "" : indent);
      result.append(LEVEL.matcher(parts[i]).replaceAll(indentUnit));
    }
    return result.toString();
  }

  private Change change(Range range, String replacement) {
    return new Change(
        text.file(),
        lines.line(range.start()),
        lines.column(range.start()),
        lines.line(range.end()),
        lines.column(range.end()),
        replacement);
  }
}
