package dev.faultline.idioms;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Two programs that differ in one point, so that one breaks a rule and the other does not. */
record Twins(
    String name,
    String rule,
    String ruleset,
    List<String> classes,
    String frame,
    String fault,
    String sound) {
  private static final Pattern INNERMOST_HOLE =
      Pattern.compile("\\[\\[(\\w+) ([^|]*?) \\|\\s((?:(?!\\[\\[).)*?)]]", Pattern.DOTALL);
  private static final Pattern WORD = Pattern.compile("\\$([A-Z]+)");

  /** The classes of one twin, with each hole filled by the idiom of its kind. */
  List<String> write(String body, Map<String, Idiom> idioms) {
    List<String> written = new ArrayList<>(Objects.requireNonNullElse(classes, List.of()));
    String text = frame.replace("$BODY", body);
    Matcher hole = INNERMOST_HOLE.matcher(text);
    for (int number = 1; hole.find(); number++, hole = INNERMOST_HOLE.matcher(text)) {
      Idiom idiom = idioms.get(hole.group(1));
      UnaryOperator<String> spell = speller(number, hole.group(2), hole.group(3));
      idiom.classes().stream().map(spell).forEach(written::add);
      String code =
          hole.group(1).equals("value")
              ? "$T $V = $CODE;\n" + idiom.before() + "\n$PARAMS = " + idiom.code() + ";"
              : idiom.code();
      text = text.substring(0, hole.start()) + spell.apply(code) + text.substring(hole.end());
    }
    written.add(text);
    return written;
  }

  private static UnaryOperator<String> speller(int number, String parameters, String code) {
    Map<String, String> words =
        Map.of(
            "N",
            String.valueOf(number),
            "V",
            "given" + number,
            "T",
            parameters.substring(0, parameters.lastIndexOf(' ')),
            "CODE",
            code,
            "PARAMS",
            parameters,
            "ARGS",
            Arrays.stream(parameters.split(", "))
                .map(each -> each.substring(each.lastIndexOf(' ') + 1))
                .collect(Collectors.joining(", ")));
    return template ->
        WORD.matcher(template)
            .replaceAll(word -> Matcher.quoteReplacement(words.get(word.group(1))));
  }

  @Override
  public String toString() {
    return name;
  }
}
