package dev.faultline.program;

import dev.faultline.parse.AnnotationUse;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeRef;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An annotation whose name is resolved. */
public final class Annotation implements Placed {
  private final AnnotationUse use;
  private final Method scope;
  private final Type type;

  private Annotation(AnnotationUse use, Method scope) {
    this.use = use;
    this.scope = scope;
    this.type = scope.program().names.resolve(TypeRef.of(use.name()), scope);
  }

  static List<Annotation> of(List<AnnotationUse> uses, Method scope) {
    return uses.stream().map(use -> new Annotation(use, scope)).toList();
  }

  public String name() {
    return type.name();
  }

  public Type type() {
    return type;
  }

  /** The model by which it plays a role, or null. */
  public @Nullable Model model(String role) {
    return scope.program().roles.ofAnnotation(name(), role);
  }

  /** The values of the first of these members that is written, an array's elements one by one. */
  public List<Value> values(String... members) {
    for (String member : members) {
      Node node = use.members().get(member);
      if (node != null) {
        return (node.is(Kind.ARRAY) ? node.children() : List.of(node))
            .stream().map(each -> new Value(scope.frame(), each)).toList();
      }
    }
    return List.of();
  }

  /** The {@link #values} as text. */
  public List<String> texts(String... members) {
    return values(members).stream().flatMap(value -> value.texts().stream()).toList();
  }

  /** The annotations that are a member's values. */
  public List<Annotation> nested(String member) {
    return values(member).stream()
        .flatMap(value -> of(value.node().annotations(), scope).stream())
        .toList();
  }

  public Set<String> members() {
    return use.members().keySet();
  }

  /** Itself, and the annotations on its declaration if that is in the sources. */
  public List<Annotation> withMetaAnnotations() {
    ClassDef declaration = type.source();
    return declaration == null
        ? List.of(this)
        : Stream.concat(Stream.of(this), declaration.annotations().stream()).toList();
  }

  @Override
  public Place place() {
    return scope.placeOf(use.span());
  }

  @Override
  public String toString() {
    return "@" + type.simpleName();
  }
}
