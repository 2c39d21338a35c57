package dev.faultline.parse;

import dev.faultline.source.Span;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A class, interface, enum or record. An anonymous class has an empty name.
 *
 * @param typeParameters each type variable with its bound
 */
public record TypeDecl(
    String name,
    Form form,
    Set<Modifier> modifiers,
    Map<String, TypeRef> typeParameters,
    List<TypeRef> supertypes,
    List<AnnotationUse> annotations,
    List<FieldDecl> fields,
    List<MethodDecl> methods,
    List<TypeDecl> types,
    Span span) {
  /** The keyword that declares a type. */
  public enum Form {
    CLASS,
    INTERFACE,
    ENUM,
    RECORD,
    ANNOTATION
  }
}
