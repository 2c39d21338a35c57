package dev.faultline.parse;

import dev.faultline.source.Span;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A field, a record component or an enum constant.
 *
 * @param initializer a {@link Kind#METHOD} node that returns the initial value
 */
public record FieldDecl(
    String name,
    TypeRef type,
    Set<Modifier> modifiers,
    List<AnnotationUse> annotations,
    @Nullable Node initializer,
    Span span) {
  /** With an index, it names a record's component where a pattern reads it by position. */
  public static final String COMPONENT = "#";
}
