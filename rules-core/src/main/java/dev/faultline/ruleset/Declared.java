package dev.faultline.ruleset;

import java.util.List;

/**
 * What a selector asks of a declaration. A clause that asks any of it picks no call and no use.
 *
 * @param phrases such as "private method"; all the words of one of them must hold
 * @param types of which a field's type, or a method's result, must be one
 * @param unset members, none of which the clause's annotation may set
 */
public record Declared(List<String> phrases, List<Signature> types, List<String> unset) {
  static final List<String> KEYS = List.of("declared", "of-type", "without");
  static final List<String> WORDS =
      List.of(
          "class",
          "field",
          "method",
          "constructor",
          "public",
          "protected",
          "private",
          "static",
          "final",
          "abstract",
          "transient",
          "synchronized");

  /** Whether it asks nothing. */
  public boolean isAny() {
    return phrases.isEmpty() && types.isEmpty() && unset.isEmpty();
  }
}
