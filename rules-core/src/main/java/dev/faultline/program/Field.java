package dev.faultline.program;

import dev.faultline.parse.FieldDecl;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.source.Place;
import dev.faultline.source.index.Outline;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A field, record component or enum constant in the sources. */
public final class Field implements Annotated {
  private final ClassDef owner;
  private final FieldDecl declaration;
  private final int hash;
  private final @Nullable Method initializer;
  private @Nullable Type type;
  private @Nullable Boolean settable;
  private @Nullable List<Annotation> annotations;

  Field(ClassDef owner, FieldDecl declaration) {
    this.owner = owner;
    this.declaration = declaration;
    this.hash = 31 * owner.hashCode() + declaration.name().hashCode();
    Node code = declaration.initializer();
    this.initializer =
        code == null
            ? null
            : new Method(
                owner, new MethodDecl(code, declaration.modifiers(), Map.of()), null, this, false);
  }

  public ClassDef owner() {
    return owner;
  }

  public String name() {
    return declaration.name();
  }

  public Type type() {
    if (type == null) {
      type = owner.program.names.resolve(declaration.type(), owner.scope());
    }
    return type;
  }

  public boolean is(Modifier modifier) {
    return declaration.modifiers().contains(modifier);
  }

  /** A method that returns the initial value. */
  public @Nullable Method initializer() {
    return initializer;
  }

  /** Every value that the sources assign to it: initial values, and parameters of setters too. */
  public List<Value> assignedValues() {
    return owner.program.fieldUses.assignedValues(this);
  }

  /** Whether it may be assigned after its object has been made. */
  public boolean isSettable() {
    if (settable == null) {
      settable =
          !is(Modifier.FINAL)
              && (!is(Modifier.PRIVATE)
                  || assignedValues().stream()
                      .map(value -> value.frame().method())
                      .anyMatch(
                          method ->
                              !method.isConstructor()
                                  && method.initializedField() == null
                                  && mayBeCalled(method)));
    }
    return settable;
  }

  /** The names that an annotation gives it in JSON; empty if it has none. */
  public List<String> jsonNames() {
    Annotation renaming = annotationIn("json-name");
    return renaming == null ? List.of() : renaming.texts("value", "name");
  }

  @Override
  public List<Annotation> annotations() {
    if (annotations == null) {
      annotations = Annotation.of(declaration.annotations(), owner.scope());
    }
    return annotations;
  }

  @Override
  public Place place() {
    return new Place(owner.file(), declaration.span(), owner.name() + "#" + name());
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return owner + "." + name();
  }

  /** A setter that only frameworks call stores nothing that the sources could follow. */
  private boolean mayBeCalled(Method setter) {
    return setter.isLambda()
        || setter.name().isEmpty()
        || !owner.program.filesMentioning(Outline.called(setter.name())).isEmpty();
  }
}
