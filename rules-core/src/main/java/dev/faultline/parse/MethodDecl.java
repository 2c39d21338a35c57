package dev.faultline.parse;

import java.util.Map;
import java.util.Set;

/**
 * A method, a constructor or an initializer block.
 *
 * @param code a {@link Kind#METHOD} node, which has the name, result type, annotations and span
 * @param typeParameters each type variable with its bound
 */
public record MethodDecl(Node code, Set<Modifier> modifiers, Map<String, TypeRef> typeParameters) {
  public static final String CONSTRUCTOR = "new";
  public static final String INITIALIZER = "<initializer>";
}
