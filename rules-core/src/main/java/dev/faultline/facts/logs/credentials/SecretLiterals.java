package dev.faultline.facts.logs.credentials;

import dev.faultline.facts.logs.names.Naming;
import dev.faultline.facts.logs.names.SensitiveNames;
import dev.faultline.source.Lexer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the literals of one Java file that stand where a secret goes: in the value of a variable or
 * key that is named for one, among the arguments of a call that takes one, or compared with one. It
 * reads tokens, so the layout does not matter and the file need not parse.
 */
final class SecretLiterals {
  /** How far a value is read, which keeps unbalanced brackets from costing much. */
  private static final int LONGEST_VALUE = 2000;

  private static final Pattern HARMLESS =
      Pattern.compile("[^\\p{L}\\d]*|(?:/|https?://|Bearer |Basic ).*|.*(?:%s|\\{}).*|(?i:utf-?8)");
  private static final Pattern EQUALITY = Pattern.compile("^equal|Equal");
  private static final Pattern LEAD_IN = Pattern.compile(".*[\\s=:]");
  private static final Pattern PARAMETER = Pattern.compile("[?&](\\w++)=([\\w.~-]{6,}+)");
  private static final Pattern NOTE =
      Pattern.compile("(?<![\\w.-])([\\w.-]++) *+[:=] *+([^\\s\"\\d]{0,100}+\\d[^\\s\"]*+)");

  private final SensitiveNames vocabulary;
  private final String source;
  private final List<Token> tokens = new ArrayList<>();
  private final BitSet hidden = new BitSet();

  /** For each method that the file declares, which of its parameters are secrets. */
  private final Map<String, BitSet> secretParameters = new HashMap<>();

  private record Token(char kind, int start, String text) {
    boolean isString() {
      return kind == Lexer.LITERAL && text.length() > 1 && text.startsWith("\"");
    }

    int quotes() {
      return text.length() > 5 && text.startsWith("\"\"\"") ? 3 : 1;
    }

    String content() {
      return text.substring(quotes(), text.length() - quotes());
    }
  }

  private SecretLiterals(String source, SensitiveNames vocabulary) {
    this.source = source;
    this.vocabulary = vocabulary;
  }

  /** The offsets of the characters to hide. */
  static BitSet in(String source, SensitiveNames vocabulary) {
    SecretLiterals literals = new SecretLiterals(source, vocabulary);
    literals.read();
    for (int i = 0; i < literals.tokens.size(); i++) {
      literals.noteParameters(i);
    }
    for (int i = 0; i < literals.tokens.size(); i++) {
      literals.examine(i);
    }
    return literals.hidden;
  }

  private void read() {
    Lexer lexer = new Lexer(source);
    for (char kind = lexer.next(); kind != Lexer.END; kind = lexer.next()) {
      if (kind != Lexer.COMMENT) {
        tokens.add(new Token(kind, lexer.start(), lexer.token()));
        continue;
      }
      for (Matcher note = NOTE.matcher(source).region(lexer.start(), lexer.end()); note.find(); ) {
        if (vocabulary.isSecret(note.group(1))) {
          hidden.set(note.start(2), note.end(2));
        }
      }
    }
  }

  private void noteParameters(int name) {
    if (!isCall(name)) {
      return;
    }
    List<Integer> ends = argumentEnds(name);
    for (int position = 0; position < ends.size(); position++) {
      int last = ends.get(position) - 1;
      boolean afterType = kindAt(last - 1) == Lexer.WORD || kindAt(last - 1) == ']';
      if (afterType && isSecretWord(last)) {
        secretParameters
            .computeIfAbsent(tokens.get(name).text(), key -> new BitSet())
            .set(position);
      }
    }
  }

  private void examine(int index) {
    if (isCall(index)) {
      hideArguments(index);
      hideCompared(index);
      hideReturned(index);
    } else if (kindAt(index + 1) == '=' && kindAt(index + 2) != '=' && isSecretWord(index)) {
      hideNumber(index + 2);
      hideStrings(index + 2, endOfValue(index + 2));
    } else if (tokens.get(index).isString() && tokens.get(index).text().contains("=")) {
      hideQueryValues(tokens.get(index));
    } else if (kindAt(index + 1) == ',' && isSecretKey(tokens.get(index))) {
      hideStrings(index + 2, endOfValue(index + 2));
    }
  }

  private void hideArguments(int call) {
    String name = tokens.get(call).text();
    boolean all =
        vocabulary.isSecret(name)
            || vocabulary.startsWith(name, "takes-credentials-word")
            || vocabulary.endsWith(name, "takes-credentials-word");
    BitSet declared = secretParameters.get(name);
    if (!all && declared == null) {
      return;
    }
    int start = call + 2;
    List<Integer> ends = argumentEnds(call);
    for (int position = 0; position < ends.size(); position++) {
      if (declared == null || declared.get(position)) {
        hideStrings(start, ends.get(position));
      }
      start = ends.get(position) + 1;
    }
  }

  /** What an equality test or a switch holds against a secret is that secret. */
  private void hideCompared(int call) {
    String name = tokens.get(call).text();
    boolean choice = name.equals("switch");
    if (!choice && !EQUALITY.matcher(name).find()) {
      return;
    }
    int close = endOfGroup(call + 1);
    int receiver = kindAt(call - 2) == ')' ? call - 4 : call - 2;
    boolean onSecret = kindAt(call - 1) == '.' && isSecretWord(receiver);
    if (!onSecret && IntStream.range(call + 2, close).noneMatch(this::isSecretWord)) {
      return;
    }
    if (choice) {
      hideAfter("case", close + 1, label -> label + 2);
    } else {
      hideStrings(kindAt(call - 1) == '.' ? call - 2 : call, close);
    }
  }

  private void hideReturned(int method) {
    if (!isSecretWord(method)) {
      return;
    }
    int body = endOfGroup(method + 1) + 1;
    while (kindAt(body) == Lexer.WORD || kindAt(body) == '.') {
      body++;
    }
    hideAfter("return", body, keyword -> endOfValue(keyword + 1));
  }

  /** Hides the strings from each such keyword in a block up to the token that {@code end} gives. */
  private void hideAfter(String keyword, int block, IntUnaryOperator end) {
    int close = kindAt(block) == '{' ? endOfGroup(block) : block;
    for (int i = block; i < close; i++) {
      if (tokens.get(i).text().equals(keyword)) {
        int last = end.applyAsInt(i);
        while (kindAt(last) == ',') {
          last += 2;
        }
        hideStrings(i + 1, Math.min(last, close));
      }
    }
  }

  /**
   * In a URL, a parameter that is just called "key" or "code" is a credential more often than not.
   */
  private void hideQueryValues(Token url) {
    for (Matcher pair = PARAMETER.matcher(url.text()); pair.find(); ) {
      if (vocabulary.is(pair.group(1), "vague-name")) {
        hidden.set(url.start() + pair.start(2), url.start() + pair.end(2));
      }
    }
  }

  private void hideNumber(int index) {
    if (kindAt(index) == Lexer.LITERAL && tokens.get(index).text().matches("\\d{4,}L?")) {
      Token number = tokens.get(index);
      hidden.set(number.start(), number.start() + number.text().length());
    }
  }

  private void hideStrings(int from, int to) {
    for (int i = Math.max(0, from); i < to; i++) {
      Token token = tokens.get(i);
      if (token.isString() ? !isHarmless(i) : isListedCharacter(i)) {
        hidden.set(
            token.start() + token.quotes(), token.start() + token.text().length() - token.quotes());
      }
    }
  }

  /** Whether a token is one of the characters that spell a text out in an array. */
  private boolean isListedCharacter(int index) {
    String text = tokens.get(index).text();
    return text.length() > 2
        && text.startsWith("'")
        && "{,".indexOf(kindAt(index - 1)) >= 0
        && ",}".indexOf(kindAt(index + 1)) >= 0;
  }

  /** Keys, addresses, templates and messages keep the code readable. */
  private boolean isHarmless(int index) {
    Token literal = tokens.get(index);
    String callee = isCall(index - 2) ? tokens.get(index - 2).text() : "";
    return HARMLESS.matcher(literal.content()).matches()
        || isSecretKey(literal)
        || (kindAt(index + 1) == '+'
            && kindAt(index + 2) == Lexer.WORD
            && LEAD_IN.matcher(literal.content()).matches())
        || callee.endsWith("Exception")
        || (callee.startsWith("get") && Naming.isKey(literal.content()));
  }

  /** A header's or setting's name, as a literal or a constant. */
  private boolean isSecretKey(Token token) {
    String name = token.isString() ? token.content() : token.text();
    boolean constant = token.kind() == Lexer.WORD && name.equals(name.toUpperCase(Locale.ROOT));
    return (token.isString() || constant)
        && Naming.isKey(name)
        && name.chars().noneMatch(Character::isDigit)
        && vocabulary.isSecret(name);
  }

  /** The comma or bracket that ends each argument of a call. */
  private List<Integer> argumentEnds(int call) {
    List<Integer> ends = new ArrayList<>(List.of(endOfValue(call + 2)));
    while (kindAt(ends.get(ends.size() - 1)) == ',') {
      ends.add(endOfValue(ends.get(ends.size() - 1) + 1));
    }
    return ends;
  }

  /** The first token after an expression, or the first semicolon in it. */
  private int endOfValue(int start) {
    int limit = Math.min(tokens.size(), start + LONGEST_VALUE);
    int depth = 0;
    for (int i = start; i < limit; i++) {
      char kind = kindAt(i);
      depth += nesting(kind);
      if (depth < 0 || kind == ';' || (depth == 0 && kind == ',')) {
        return i;
      }
    }
    return limit;
  }

  /** The bracket that closes the one at an index. */
  private int endOfGroup(int open) {
    int limit = Math.min(tokens.size(), open + LONGEST_VALUE);
    int depth = 0;
    for (int i = open; i < limit; i++) {
      depth += nesting(kindAt(i));
      if (depth == 0) {
        return i;
      }
    }
    return limit;
  }

  private static int nesting(char kind) {
    return "([{".indexOf(kind) >= 0 ? 1 : ")]}".indexOf(kind) >= 0 ? -1 : 0;
  }

  private boolean isCall(int index) {
    return kindAt(index) == Lexer.WORD && kindAt(index + 1) == '(';
  }

  private boolean isSecretWord(int index) {
    return kindAt(index) == Lexer.WORD && vocabulary.isSecret(tokens.get(index).text());
  }

  private char kindAt(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index).kind() : Lexer.END;
  }
}
