package dev.faultline.advice.edits;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;

/** Looks for a variable's name in code, lambdas included. */
public final class NameSearch {
  private NameSearch() {}

  /** The inside of a local or anonymous class is not looked at, and counts as a mention. */
  public static boolean finds(Node code, String name) {
    return code.declaration() != null
        || (!code.is(Kind.LITERAL) && code.text().equals(name))
        || code.children().stream().anyMatch(child -> finds(child, name));
  }
}
