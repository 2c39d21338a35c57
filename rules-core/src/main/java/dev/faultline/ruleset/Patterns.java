package dev.faultline.ruleset;

import dev.faultline.ruleset.yaml.FileLocation;
import dev.faultline.ruleset.yaml.Position;
import dev.faultline.ruleset.yaml.Spelling;
import dev.faultline.ruleset.yaml.Yaml;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks and spells out the signatures and name patterns of one ruleset. */
final class Patterns {
  private static final int LONGEST = 2000;
  private static final int MOST_ALTERNATIVES = 4096;
  private static final int MOST_IN_ALL = 20_000;
  private static final String WORD = "[\\p{L}\\p{N}_$*]++";
  private static final String NAME = WORD + "(?:\\." + WORD + ")*+";
  private static final String PARAMETER = "(?:\\*|[\\p{L}_$][\\p{L}\\p{N}_$.]*+(?<!\\.)(?:\\[])*+)";
  private static final String PARAMETERS =
      "\\( *+(?:(?:" + PARAMETER + " *+, *+)*+(?:" + PARAMETER + "|\\.\\.))?+ *+\\)";
  private static final Pattern QUALIFIED = Pattern.compile(NAME);
  private static final Pattern SIGNATURE =
      Pattern.compile("@" + NAME + "|" + NAME + "(?:#" + WORD + "(?:" + PARAMETERS + ")?+)?+");
  private static final Pattern DOT_FOR_HASH =
      Pattern.compile("((?:[\\w$]++\\.)*\\p{Lu}[\\w$]*+)(?:\\.|::)(\\p{Ll}[\\w$*]*+(?:\\(.*)?)");

  private final Map<Position, Mention> mentions = new LinkedHashMap<>();
  private final @Nullable FileLocation top;
  private int spelledOut;

  /** {@code top} is the file that extends all the others. */
  Patterns(@Nullable FileLocation top) {
    this.top = top;
  }

  /** What a team's files say about its code. */
  List<Mention> mentions() {
    return List.copyOf(mentions.values());
  }

  /** The texts that a value stands for once its braces are spelled out. */
  List<String> alternatives(Yaml value) {
    String text = value.text().strip();
    String fault = value.isChecked() ? faultOf(text) : null;
    if (fault != null) {
      value.wrong(fault);
      return List.of();
    }
    List<String> alternatives = Glob.alternatives(text);
    spelledOut += value.isBuiltIn() ? 0 : alternatives.size();
    return alternatives;
  }

  /** The signatures of a model's entry, or of a selector's {@code call}. */
  List<Signature> signatures(Yaml value) {
    List<String> spellings = new ArrayList<>();
    for (String text : alternatives(value)) {
      if (!value.isChecked() || isSignature(text, value)) {
        spellings.addAll(inAnyPackage(text, value));
      }
    }
    return mention(value, Mention.Kind.SIGNATURE, spellings);
  }

  /** The signatures of a selector's {@code type}. */
  List<Signature> types(Yaml value) {
    return mention(
        value,
        Mention.Kind.SIGNATURE,
        alternatives(value).stream()
            .filter(name -> isName(name, value, "a type such as com.acme.Gateway"))
            .flatMap(name -> inAnyPackage(name, value).stream())
            .toList());
  }

  /** The signatures of a selector's {@code annotated}, in which the @ is optional. */
  List<Signature> annotations(Yaml value) {
    return mention(
        value,
        Mention.Kind.SIGNATURE,
        alternatives(value).stream()
            .map(text -> text.replaceFirst("^@", ""))
            .filter(name -> isName(name, value, "an annotation such as com.acme.Once"))
            .flatMap(name -> inAnyPackage("@" + name, value).stream())
            .toList());
  }

  /** A {@code **} at either end also stands for no segment, so that a.** takes in a itself. */
  List<Glob> packages(Yaml value) {
    List<String> spellings =
        alternatives(value).stream()
            .filter(name -> isName(name, value, "a package such as com.acme.web or **.web.**"))
            .map(
                name ->
                    name.replaceFirst("^\\*\\*\\.", "{**.,}").replaceFirst("\\.\\*\\*$", "{.**,}"))
            .flatMap(name -> Glob.alternatives(name).stream())
            .toList();
    return mention(value, Mention.Kind.PACKAGE, spellings).stream().map(Signature::type).toList();
  }

  List<Glob> names(Yaml value) {
    List<String> names = alternatives(value);
    if (!names.stream().allMatch(name -> name.matches(WORD))) {
      value.expected("a simple name such as find*");
    }
    return names.stream().map(Glob::new).toList();
  }

  List<String> words(Yaml value) {
    List<String> words = alternatives(value);
    if (!words.stream().allMatch(word -> word.matches("[\\p{L}\\p{N}_$-]+"))) {
      value.expected("a word such as amount");
    }
    return words;
  }

  static boolean isName(String text, Yaml value, String expected) {
    boolean valid = !value.isChecked() || QUALIFIED.matcher(text).matches();
    if (!valid) {
      value.expected(expected);
    }
    return valid;
  }

  private static boolean isSignature(String text, Yaml value) {
    Matcher dotted = DOT_FOR_HASH.matcher(text);
    if (!value.isBuiltIn() && dotted.matches()) {
      value.wrong(
          "A # stands before a method's name. Did you mean "
              + Spelling.quote(dotted.group(1) + "#" + dotted.group(2))
              + "?");
      return false;
    }
    boolean valid = SIGNATURE.matcher(text).matches();
    if (!valid) {
      value.wrong(
          "Bad signature "
              + Spelling.quote(text)
              + ". Write it as com.acme.Type#method, com.acme.Type#method(String, ..), com.acme.Type#new or @com.acme.Annotation.");
    }
    return valid;
  }

  /** A team's type without a package stands for that name in every package. */
  private static List<String> inAnyPackage(String text, Yaml value) {
    if (value.isBuiltIn() || text.split("#", 2)[0].contains(".") || text.matches("@?\\*\\*.*")) {
      return List.of(text);
    }
    return List.of(text, text.startsWith("@") ? "@**." + text.substring(1) : "**." + text);
  }

  private List<Signature> mention(Yaml value, Mention.Kind kind, List<String> spellings) {
    List<Signature> signatures = new ArrayList<>();
    for (String spelling : spellings) {
      signatures.add(Signature.parse(spelling));
    }
    if (!value.isBuiltIn()) {
      mentions.put(
          value.position(),
          new Mention(
              value.position(),
              value.text(),
              kind,
              signatures,
              value.location().equals(top) && value.location().folder() != null));
    }
    return signatures;
  }

  private @Nullable String faultOf(String text) {
    if (text.isEmpty() || text.length() > LONGEST) {
      return "A pattern has from 1 to " + LONGEST + " characters.";
    }
    Deque<Integer> choices = new ArrayDeque<>();
    long product = 1;
    for (int i = 0; i < text.length() && product <= MOST_ALTERNATIVES; i++) {
      char sign = text.charAt(i);
      if (sign == '{') {
        choices.push(1);
      } else if (sign == ',' && !choices.isEmpty()) {
        choices.push(choices.pop() + 1);
      } else if (sign == '}' && choices.isEmpty()) {
        return "This pattern has a } without a {.";
      } else if (sign == '}') {
        product *= Math.max(2, choices.pop());
      }
    }
    if (product > MOST_ALTERNATIVES) {
      return "The braces in this pattern multiply to more than "
          + MOST_ALTERNATIVES
          + " alternatives.";
    }
    if (spelledOut > MOST_IN_ALL) {
      return "With their braces spelled out, a ruleset may have at most "
          + MOST_IN_ALL
          + " patterns.";
    }
    return choices.isEmpty() ? null : "This pattern has a { without a }.";
  }
}
