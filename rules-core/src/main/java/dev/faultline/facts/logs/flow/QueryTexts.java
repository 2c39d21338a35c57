package dev.faultline.facts.logs.flow;

import dev.faultline.facts.logs.names.SensitiveNames;
import dev.faultline.facts.logs.routes.Alteration;
import dev.faultline.facts.logs.routes.Passage;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Texts;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognises text that is a URL with values in its query. */
final class QueryTexts {
  static final String URL = "a URL with its query values";

  private static final int LONGEST_PIECE = 2000;
  private static final String HOLE = Texts.HOLE;
  private static final Pattern PIECE = Pattern.compile("[?&][\\w.\\[\\]-]*+(?:=|$)|\\?%s|\\?\\{");
  private static final Pattern TEMPLATE = Pattern.compile("\\?[\\w.\\[\\]-]++=");

  /** An address, then a whole query that is not known or a parameter whose value is not. */
  private static final Pattern WITH_VALUES =
      Pattern.compile(
          "[/"
              + HOLE
              + "][^\\s?&/"
              + HOLE
              + "]*+(?:\\?"
              + HOLE
              + "|[?&]\\S{0,500}?[\\w\\]"
              + HOLE
              + "]=[^\\s&"
              + HOLE
              + "]*+"
              + HOLE
              + ")");

  private QueryTexts() {}

  /** Whether a literal could be where a query, or one of its parameters, starts. */
  static boolean isPiece(String literal) {
    return literal.length() <= LONGEST_PIECE
        && (literal.contains("?") || literal.contains("&"))
        && PIECE.matcher(literal).find();
  }

  /**
   * Whether the literal at which a route starts becomes part of a URL with values that are not
   * constant.
   */
  static boolean hasValues(Passage literal, SensitiveNames vocabulary) {
    if (literal.view().edits().contains(new Alteration.Filling())
        && TEMPLATE.matcher(literal.value().name()).find()) {
      return true;
    }
    List<Value> values = literal.values();
    for (int i = 1; i < values.size(); i++) {
      Value value = values.get(i);
      // A buffer's text is complete only where it is read.
      boolean assembles =
          value.is(Kind.BINARY)
              || value.is("formats")
              || value.name().equals("concat")
              || value.name().equals("toString")
              || i == values.size() - 1;
      List<String> urls =
          assembles ? value.texts().stream().flatMap(QueryTexts::urlsIn).toList() : List.of();
      if (urls.stream().anyMatch(url -> url.contains("/") || url.contains("="))
          || (!urls.isEmpty() && isNamedAsUrl(values, value, vocabulary))) {
        return true;
      }
    }
    return false;
  }

  /** A question mark between two unknown values makes a URL only if some name says so. */
  private static boolean isNamedAsUrl(
      List<Value> route, Value assembly, SensitiveNames vocabulary) {
    Predicate<Value> telling =
        value ->
            !value.is(Kind.LITERAL)
                && (vocabulary.has(value.name(), "address-word")
                    || vocabulary.has(value.name(), "url-word"));
    return route.stream().anyMatch(telling) || assembly.dependsOn(telling);
  }

  /** Whether a log statement's own template is a URL whose query its arguments fill in. */
  static boolean isFilledBy(Value statement, Value template) {
    return TEMPLATE.matcher(template.name()).find()
        && statement.arguments().stream().anyMatch(argument -> argument.constant() == null)
        && urlsIn(template.name().replace("{}", HOLE).replace("%s", HOLE)).findAny().isPresent();
  }

  private static Stream<String> urlsIn(String text) {
    return Arrays.stream(text.split("\\s+", -1)).filter(QueryTexts::isUrlWithValues);
  }

  private static boolean isUrlWithValues(String word) {
    // Pairs that no address comes before are a form or a text to be signed.
    boolean addressed = word.contains("?") || word.indexOf('=') > word.indexOf('&');
    return addressed && word.length() <= LONGEST_PIECE && WITH_VALUES.matcher(word).find();
  }
}
