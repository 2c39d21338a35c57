package dev.faultline.program.search;

import dev.faultline.parse.Node;
import dev.faultline.program.resolve.Generated;
import java.util.List;
import java.util.function.Predicate;

/**
 * Which code a search looks into. The rest is neither parsed nor generated.
 *
 * @param body tests a method's or a lambda's body without making it be parsed
 * @param generated tests the {@link Generated#mentions} of a generated member
 */
public record WantedCode(Predicate<Node> body, Predicate<List<String>> generated) {
  public static final WantedCode ALL = new WantedCode(body -> true, mentions -> true);

  public static WantedCode written(Predicate<Node> body) {
    return new WantedCode(body, mentions -> false);
  }

  /**
   * The code that may have a node with this text, which in an unparsed block shows as {@code word}.
   */
  public static WantedCode naming(String text, String word) {
    return new WantedCode(body -> mayHave(body, text, word), mentions -> mentions.contains(text));
  }

  private static boolean mayHave(Node node, String text, String word) {
    if (node.isLong()) {
      return node.mayHold(word);
    }
    for (Node child : node.children()) {
      if (mayHave(child, text, word)) {
        return true;
      }
    }
    return node.text().equals(text) || node.declaration() != null;
  }
}
