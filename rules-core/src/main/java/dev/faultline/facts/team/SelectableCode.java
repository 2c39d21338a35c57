package dev.faultline.facts.team;

import dev.faultline.program.Annotated;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Role;
import dev.faultline.ruleset.Signature;
import java.util.List;

/** A call, method, type or value, as far as a selector can ask about it. */
interface SelectableCode {
  /** The type that {@code type} and {@code package} ask about. */
  Type type();

  List<String> names();

  /** What it is as a declaration; nothing for a call or the use of a type. */
  default List<Annotated> declarations() {
    return List.of();
  }

  boolean carries(Signature annotation);

  boolean isCallOf(Signature signature);

  Match plays(Role role);

  private static boolean isOn(Annotated declaration, Signature annotation) {
    return declaration.annotations().stream()
        .flatMap(each -> each.withMetaAnnotations().stream())
        .anyMatch(each -> annotation.type().matches(each.name()));
  }

  /** A call. With {@code inContext} false, what depends on its callers is left unknown. */
  record Call(Value value, RoleSites roles, boolean inContext) implements SelectableCode {
    @Override
    public Type type() {
      return value.ownerType();
    }

    @Override
    public List<String> names() {
      return List.of(value.name());
    }

    @Override
    public boolean carries(Signature annotation) {
      return value.matches(annotation) || new TypeUse(type(), value.program()).carries(annotation);
    }

    @Override
    public boolean isCallOf(Signature signature) {
      return value.matches(signature);
    }

    @Override
    public Match plays(Role role) {
      return role.words()
          ? Match.of(roles.plays(value.name(), role.name()))
          : roles.plays(value, role.name(), inContext);
    }
  }

  /** A declared method. It has the annotations of its class, and of what it overrides. */
  record Body(Method method, RoleSites roles) implements SelectableCode {
    @Override
    public Type type() {
      return method.owner().type();
    }

    @Override
    public List<String> names() {
      return List.of(method.name());
    }

    @Override
    public List<Annotated> declarations() {
      return List.of(method);
    }

    @Override
    public boolean carries(Signature annotation) {
      return method.matches(annotation) || new TypeUse(type(), roles.program()).carries(annotation);
    }

    @Override
    public boolean isCallOf(Signature signature) {
      return method.matches(signature);
    }

    @Override
    public Match plays(Role role) {
      return Match.of(
          role.words()
              ? roles.plays(method.name(), role.name())
              : roles.plays(method, role.name()));
    }
  }

  /** A type. It has the annotations of its supertypes too. */
  record TypeUse(Type type, Program program) implements SelectableCode {
    @Override
    public List<String> names() {
      return List.of(type.simpleName());
    }

    @Override
    public boolean carries(Signature annotation) {
      ClassDef source = type.source();
      return source != null && source.lineage().stream().anyMatch(each -> isOn(each, annotation));
    }

    @Override
    public boolean isCallOf(Signature signature) {
      return false;
    }

    @Override
    public Match plays(Role role) {
      return Match.NO;
    }
  }

  /** A declaration or a variable, with only the annotations that are written on it. */
  record Named(List<String> names, Type type, List<Annotated> declarations, RoleSites roles)
      implements SelectableCode {
    @Override
    public boolean carries(Signature annotation) {
      return declarations.stream().anyMatch(declaration -> isOn(declaration, annotation));
    }

    @Override
    public boolean isCallOf(Signature signature) {
      return false;
    }

    @Override
    public Match plays(Role role) {
      return Match.of(
          role.words()
              ? names.stream().anyMatch(name -> roles.plays(name, role.name()))
              : declarations.stream()
                  .anyMatch(declaration -> declaration.annotationIn(role.name()) != null));
    }
  }
}
