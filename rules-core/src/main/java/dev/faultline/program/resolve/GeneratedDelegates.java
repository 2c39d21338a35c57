package dev.faultline.program.resolve;

import dev.faultline.parse.AnnotationUse;
import dev.faultline.parse.FieldDecl;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeRef;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Member;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The methods that {@code @Delegate} adds, each of which calls a field's. Only types in the sources
 * are read.
 */
final class GeneratedDelegates {
  private static final Set<String> OF_OBJECT = Set.of("equals", "hashCode", "toString", "clone");

  private final ClassDef owner;

  GeneratedDelegates(ClassDef owner) {
    this.owner = owner;
  }

  void addTo(GeneratedMethods methods) {
    for (FieldDecl field : owner.declaration.fields()) {
      AnnotationUse use = delegation(owner, field);
      if (use == null) {
        continue;
      }
      List<Method> excluded = methodsOf(listed(use, "excludes"));
      Type type = owner.scope().resolve(field.type());
      for (Method method :
          methodsOf(use.members().containsKey("types") ? listed(use, "types") : List.of(type))) {
        if (excluded.stream()
            .noneMatch(
                each ->
                    each.name().equals(method.name())
                        && Hierarchy.overrides(method, each.member()))) {
          Type declaring =
              Objects.requireNonNullElse(
                  owner.program.hierarchy.as(type, method.owner().name()), type);
          forward(
              field,
              method.name(),
              method.member().substitute(owner.program.hierarchy.bindings(declaring)),
              methods);
        }
      }
    }
  }

  private static void forward(
      FieldDecl field, String name, Member member, GeneratedMethods methods) {
    List<FieldDecl> parameters = new ArrayList<>();
    member
        .parameters()
        .forEach(
            type ->
                parameters.add(
                    GeneratedCode.variable(
                        "argument" + parameters.size(), written(type), field.span())));
    methods.treatAsWritten(name);
    methods.addOverload(
        name,
        written(member.result()),
        parameters,
        List.of(field.name(), name),
        () -> {
          Node call =
              GeneratedCode.call(GeneratedCode.read(field), name, GeneratedCode.names(parameters));
          return List.of(
              member.result().name().equals("void") ? call : GeneratedCode.returning(call));
        });
  }

  private List<Type> listed(AnnotationUse use, String member) {
    return Stream.ofNullable(use.members().get(member))
        .flatMap(value -> value.subtree().stream())
        .filter(node -> node.is(Kind.CLASS_LITERAL))
        .map(node -> owner.scope().resolve(node.type()))
        .toList();
  }

  /** Lombok refuses to delegate to a class that delegates, so no cycle is followed. */
  private static List<Method> methodsOf(List<Type> types) {
    return types.stream()
        .flatMap(type -> Stream.ofNullable(type.source()))
        .flatMap(type -> type.lineage().stream())
        .flatMap(
            type ->
                (type.declaration.fields().stream()
                            .anyMatch(field -> delegation(type, field) != null)
                        ? type.writtenMethods()
                        : type.methods())
                    .stream())
        .filter(
            method ->
                method.is(Modifier.PUBLIC)
                    && !method.is(Modifier.STATIC)
                    && !method.isConstructor()
                    && !OF_OBJECT.contains(method.name()))
        .toList();
  }

  private static @Nullable AnnotationUse delegation(ClassDef type, FieldDecl field) {
    return new LombokUse(type).find(field.annotations(), "Delegate");
  }

  /** A type by its qualified name, since the two files import different things. */
  private static TypeRef written(Type type) {
    Type bound = type.bound();
    return bound.isKnown()
        ? new TypeRef(
            bound.name(), bound.arguments().stream().map(GeneratedDelegates::written).toList())
        : TypeRef.of("java.lang.Object");
  }
}
