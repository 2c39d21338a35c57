package dev.faultline.source.index;

import dev.faultline.source.Lexer;
import dev.faultline.source.SourceFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Picks out, from a file's tokens, the members and subtypes that hand a type on to other files. */
final class MemberScan {
  private final SourceFile file;
  private final Map<String, List<Carrier>> carriers = new HashMap<>();

  /** For each open brace, the name of the type whose body it is, or an empty string. */
  private final Deque<String> braces = new ArrayDeque<>();

  /** The words of the declaration that is being read. */
  private final List<String> words = new ArrayList<>();

  private String declaredType = "";
  private char last = ';';
  private int parentheses;
  private boolean named;
  private boolean afterTypeKeyword;
  private boolean inAnnotation;

  MemberScan(SourceFile file) {
    this.file = file;
  }

  Map<String, List<Carrier>> carriers() {
    return carriers;
  }

  void word(Lexicon.Word token) {
    String word = token.text;
    inAnnotation = last == '@' || (inAnnotation && last == '.');
    if (last == Lexer.WORD && declaredType.isEmpty() && afterTypeKeyword && !named) {
      declaredType = word;
    } else if (!named
        && (!inAnnotation || word.equals("interface"))
        && (parentheses == 0 || !declaredType.isEmpty())) {
      words.add(word);
    }
    last = Lexer.WORD;
    afterTypeKeyword = token.declaresType && parentheses == 0;
  }

  void sign(char sign) {
    boolean inBody = braces.isEmpty() || !braces.peek().isEmpty();
    if (inBody
        && !declaredType.isEmpty()
        && parentheses == 1
        && last == Lexer.WORD
        && (sign == ',' || sign == ')')) {
      carry(declaredType, Outline.called(words.get(words.size() - 1)));
    } else if (inBody
        && !named
        && parentheses == 0
        && !inAnnotation
        && declaredType.isEmpty()
        && (sign == '(' || sign == '=' || sign == ';')) {
      member(sign == '(');
    }
    if (sign == '(' || sign == ')') {
      parentheses += sign == '(' ? 1 : -1;
    } else if (parentheses == 0 && (sign == '{' || sign == '}' || sign == ';')) {
      endDeclaration(sign);
    }
    last = sign;
  }

  private void endDeclaration(char sign) {
    if (sign == '{') {
      braces.push(declaredType);
      if (!declaredType.isEmpty()) {
        carry(declaredType, null);
      }
    } else if (sign == '}') {
      braces.poll();
    }
    words.clear();
    declaredType = "";
    named = !braces.isEmpty() && braces.peek().isEmpty();
  }

  private void member(boolean method) {
    named = true;
    if (words.size() < 2) {
      return;
    }
    String name = words.remove(words.size() - 1);
    String owner = braces.isEmpty() ? "" : braces.peek();
    if (!words.contains("private")) {
      carry(owner, method ? Outline.called(name) : name);
    }
    if (!method) {
      // Lombok may generate a getter.
      carry(
          owner, Outline.called("get" + Character.toUpperCase(name.charAt(0)) + name.substring(1)));
    }
  }

  private void carry(String owner, @Nullable String member) {
    Carrier carrier = new Carrier(file, owner, member);
    for (String word : words) {
      if (Character.isUpperCase(word.charAt(0)) && word.length() > 1 && !word.equals("String")) {
        carriers.computeIfAbsent(word, type -> new ArrayList<>(2)).add(carrier);
      }
    }
  }
}
