package dev.faultline.report.gate;

import dev.faultline.Step;
import dev.faultline.report.Entry;
import dev.faultline.report.Identity;
import dev.faultline.source.Lexer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a finding is an earlier one under new names. The old name must be gone: else one
 * method was mended, and the same fault was written into another.
 */
final class Renames {
  /** The name and the parameter types in a member. */
  private static final Pattern MEMBER = Pattern.compile("#([\\p{L}\\p{N}_$]+)(?:\\(([^)]*)\\))?");

  /** The name in a subject that is a method, as in "calls Bank.post". */
  private static final Pattern CALLED = Pattern.compile("^(calls \\S+\\.)([^.\\s]+)$");

  private static final Set<String> BEFORE_A_USE =
      Set.of("return", "else", "throw", "yield", "new", "assert", "case", "do");

  private final Map<List<Object>, Boolean> declared = new HashMap<>();

  static String withoutMethod(String subject) {
    return CALLED.matcher(subject).replaceFirst("$1");
  }

  static String withoutClass(String member) {
    return member.substring(member.indexOf('#') + 1);
  }

  /** For verdicts of one rule in one file, whose subjects are equal {@link #withoutMethod}. */
  boolean explain(Identity earlier, Entry entry) {
    Identity today = entry.identity();
    Stream<Path> onTrace =
        Stream.concat(Stream.of(today.file()), entry.finding().trace().stream().map(Step::file));
    return (earlier.member().equals(today.member()) || isRenamedMember(earlier, today))
        && (earlier.subject().equals(today.subject())
            || isGone(
                CALLED.matcher(earlier.subject()).replaceFirst("$2"), null, onTrace.distinct()));
  }

  private boolean isRenamedMember(Identity earlier, Identity today) {
    Matcher before = MEMBER.matcher(earlier.member());
    Matcher after = MEMBER.matcher(today.member());
    if (!before.find()
        || !after.find()
        || !earlier
            .member()
            .substring(0, before.start())
            .equals(today.member().substring(0, after.start()))) {
      return false;
    }
    // The code of a finding that stands on a declaration holds the name itself.
    String tokens = today.context().tokens();
    boolean isSameCode =
        today.code().equals(earlier.code())
            || Pattern.compile(after.group(1), Pattern.LITERAL)
                .matcher(tokens)
                .results()
                .map(
                    name ->
                        tokens.substring(0, name.start())
                            + before.group(1)
                            + tokens.substring(name.end()))
                .anyMatch(asItWas -> Identity.hash(asItWas).equals(earlier.code()));
    return isSameCode && isGone(before.group(1), before.group(2), Stream.of(today.file()));
  }

  private boolean isGone(String name, @Nullable String types, Stream<Path> files) {
    return files.noneMatch(
        file ->
            declared.computeIfAbsent(
                List.of(file, name + "(" + types), key -> declares(file, name, types)));
  }

  /** Reads tokens alone, and says yes in doubt. {@code types} is null if any overload counts. */
  private static boolean declares(Path file, String name, @Nullable String types) {
    Lexer lexer;
    try {
      lexer = new Lexer(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
    } catch (IOException unreadable) {
      return true;
    }
    boolean afterType = false;
    char last = ';';
    for (char kind = lexer.next(); kind != Lexer.END; kind = lexer.next()) {
      if (afterType && lexer.is(name) && (types == null || takes(lexer, types))) {
        return true;
      }
      if (kind != Lexer.COMMENT) {
        afterType =
            kind == ']'
                || (kind == '>' && last != '-')
                || (kind == Lexer.WORD && !BEFORE_A_USE.contains(lexer.token()));
        last = kind;
      }
    }
    return false;
  }

  /** Whether the parameter list that comes next can be one of these types. */
  private static boolean takes(Lexer lexer, String types) {
    if (lexer.next() != '(') {
      return false;
    }
    Set<String> words = new HashSet<>();
    int commas = 0;
    int depth = 1;
    for (char kind = lexer.next(); depth > 0 && kind != Lexer.END; kind = lexer.next()) {
      depth += kind == '(' || kind == '<' ? 1 : kind == ')' || kind == '>' ? -1 : 0;
      commas += kind == ',' && depth == 1 ? 1 : 0;
      if (kind == Lexer.WORD && depth > 0) {
        words.add(lexer.token());
      }
    }
    List<String> expected =
        Pattern.compile(",")
            .splitAsStream(types.replace("[]", ""))
            .filter(type -> !type.isEmpty())
            .map(type -> type.substring(type.lastIndexOf('.') + 1))
            .toList();
    return expected.size() == (words.isEmpty() ? 0 : commas + 1) && words.containsAll(expected);
  }
}
