package dev.faultline.program.resolve;

import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Node;
import dev.faultline.program.Annotated;
import dev.faultline.program.Annotation;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Target;
import dev.faultline.program.Type;
import dev.faultline.ruleset.Glob;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Signature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says which model, if any, gives a call, a method, a type or an annotation a role. */
public final class Roles {
  private final Program program;
  private final Map<String, Index> indexes = new HashMap<>();

  /** One role's models, each list with the most specific and, of those, the latest loaded first. */
  private static final class Index {
    final Map<String, List<Model>> byMember = new HashMap<>();
    final List<Model> others = new ArrayList<>();
    final List<Model> anyMember = new ArrayList<>();
    final List<Model> annotations = new ArrayList<>();

    // Answers so far.
    final Map<String, List<Model>> byName = new HashMap<>();
    final Map<Node, Optional<Model>> byCall = new HashMap<>();
    final Map<Method, Optional<Model>> byAnnotated = new HashMap<>();
    final Map<String, Optional<Model>> byAnnotation = new HashMap<>();
    final Map<String, Optional<Model>> byType = new HashMap<>();
    final Map<Type, Optional<Model>> bySubtype = new HashMap<>();

    Index(List<Model> loaded) {
      List<Model> models = new ArrayList<>(loaded);
      Collections.reverse(models);
      models.sort(Comparator.comparing(model -> model.signature().parameters() == null));
      for (Model model : models) {
        Glob member = model.signature().member();
        if (model.signature().annotation()) {
          annotations.add(model);
        } else if (member != null && member.isLiteral()) {
          byMember.computeIfAbsent(member.text(), name -> new ArrayList<>()).add(model);
        } else {
          others.add(model);
          if (member == null || member.text().equals("*")) {
            anyMember.add(model);
          }
        }
      }
    }

    /** The models that a method of this name can match. */
    List<Model> named(String name) {
      boolean onlyAnyMember =
          others.size() == anyMember.size() && !name.equals(MethodDecl.CONSTRUCTOR);
      if (others.isEmpty() || (onlyAnyMember && !byMember.containsKey(name))) {
        return byMember.getOrDefault(name, anyMember);
      }
      List<Model> models = byName.get(name);
      if (models == null) {
        List<Model> matching = new ArrayList<>(byMember.getOrDefault(name, List.of()));
        for (Model model : others) {
          if (matchesName(model.signature(), name)) {
            matching.add(model);
          }
        }
        models = List.copyOf(matching);
        byName.put(name, models);
      }
      return models;
    }
  }

  public Roles(Program program) {
    this.program = program;
  }

  public @Nullable Model ofCall(Node call, Method in, String role) {
    Index index = index(role);
    List<Model> named =
        index.named(call.text().equals("super") ? MethodDecl.CONSTRUCTOR : call.text());
    if (named.isEmpty()) {
      Method method = index.annotations.isEmpty() ? null : program.targets.of(call, in).method();
      return method == null ? null : byAnnotation(method, role);
    }
    Optional<Model> known = index.byCall.get(call);
    if (known == null) {
      known = Optional.ofNullable(firstMatch(named, call, in, role));
      index.byCall.put(call, known);
    }
    return known.orElse(null);
  }

  private @Nullable Model firstMatch(List<Model> models, Node call, Method in, String role) {
    for (Model model : models) {
      if (matches(model.signature(), call, in)) {
        return model;
      }
    }
    Method method = program.targets.of(call, in).method();
    return method == null ? null : byAnnotation(method, role);
  }

  public @Nullable Model ofMethod(Method method, String role) {
    return index(role).named(method.name()).stream()
        .filter(model -> matches(model.signature(), method))
        .findFirst()
        .orElseGet(() -> byAnnotation(method, role));
  }

  public @Nullable Model ofType(Type type, String role) {
    Index index = index(role);
    Optional<Model> known = index.bySubtype.get(type);
    if (known == null) {
      known = Optional.empty();
      for (Type ancestor : program.hierarchy.ancestors(type)) {
        known =
            known.isPresent()
                ? known
                : index.byType.computeIfAbsent(ancestor.name(), name -> naming(index.others, name));
      }
      index.bySubtype.put(type, known);
    }
    return known.orElse(null);
  }

  public @Nullable Model ofAnnotation(String name, String role) {
    Index index = index(role);
    return index
        .byAnnotation
        .computeIfAbsent(name, key -> naming(index.annotations, name))
        .orElse(null);
  }

  private static Optional<Model> naming(List<Model> models, String typeName) {
    return models.stream()
        .filter(
            model ->
                model.signature().member() == null && model.signature().type().matches(typeName))
        .findFirst();
  }

  public boolean matches(Signature signature, Node call, Method in) {
    if (signature.annotation()) {
      Method method = program.targets.of(call, in).method();
      return method != null && matches(signature, method);
    }
    if (!matchesName(
        signature, call.text().equals("super") ? MethodDecl.CONSTRUCTOR : call.text())) {
      return false;
    }
    Target target = program.targets.of(call, in);
    return isOn(signature, target.owner())
        && (signature.parameters() == null
            || matchesParameters(
                signature.parameters(),
                target.method() != null
                    ? target.method().parameterTypes()
                    : target.arguments().stream()
                        .map(each -> program.typer.of(each, in))
                        .toList()));
  }

  public boolean matches(Signature signature, Method method) {
    if (signature.annotation()) {
      return annotationsOf(method)
          .anyMatch(annotation -> signature.type().matches(annotation.name()));
    }
    return !method.isLambda()
        && matchesName(signature, method.name())
        && isOn(signature, method.owner().type())
        && (signature.parameters() == null
            || matchesParameters(signature.parameters(), method.parameterTypes()));
  }

  public boolean isDeclared(Signature signature) {
    Type type = program.type(signature.type().text(), null);
    Glob member = signature.member();
    if (type.source() == null && program.hierarchy.library(type) == null) {
      return false;
    }
    return member == null
        || !member.isLiteral()
        || (member.text().equals(MethodDecl.CONSTRUCTOR) && signature.parameters() == null)
        || program.hierarchy.members(type, member.text()).stream()
            .anyMatch(
                each ->
                    signature.parameters() == null
                        || matchesParameters(signature.parameters(), each.parameters()));
  }

  /** The annotations on a method and on those that it overrides, then those on their classes. */
  static Stream<Annotation> annotationsOf(Method method) {
    List<Method> methods = Stream.concat(Stream.of(method), method.overridden().stream()).toList();
    return Stream.<Annotated>concat(methods.stream(), methods.stream().map(Method::owner))
        .flatMap(each -> each.annotations().stream())
        .flatMap(each -> each.withMetaAnnotations().stream());
  }

  private @Nullable Model byAnnotation(Method method, String role) {
    Index index = index(role);
    if (index.annotations.isEmpty()) {
      return null;
    }
    return index
        .byAnnotated
        .computeIfAbsent(
            method,
            key ->
                annotationsOf(method)
                    .map(annotation -> annotation.model(role))
                    .filter(Objects::nonNull)
                    .findFirst())
        .orElse(null);
  }

  private static boolean matchesName(Signature signature, String name) {
    Glob member = signature.member();
    return name.equals(MethodDecl.CONSTRUCTOR)
        ? member != null && member.text().equals(name)
        : member == null || member.matches(name);
  }

  private boolean isOn(Signature signature, Type owner) {
    for (Type ancestor : program.hierarchy.ancestors(owner)) {
      if (signature.type().matches(ancestor.name())) {
        return true;
      }
    }
    return false;
  }

  private boolean matchesParameters(List<String> wanted, List<Type> given) {
    boolean open = !wanted.isEmpty() && wanted.get(wanted.size() - 1).equals("..");
    int fixed = wanted.size() - (open ? 1 : 0);
    return (open ? given.size() >= fixed : given.size() == fixed)
        && IntStream.range(0, fixed).allMatch(i -> fits(given.get(i), wanted.get(i)));
  }

  private boolean fits(Type given, String wanted) {
    return wanted.equals("*")
        || given.simpleName().equals(wanted)
        || program.hierarchy.ancestors(given).stream()
            .anyMatch(
                each ->
                    each.toString().equals(wanted)
                        || each.simpleName().equals(wanted)
                        || each.equals(Type.of(wanted).boxed()));
  }

  private Index index(String role) {
    Index index = indexes.get(role);
    if (index == null) {
      index = new Index(program.models().role(role));
      indexes.put(role, index);
    }
    return index;
  }
}
