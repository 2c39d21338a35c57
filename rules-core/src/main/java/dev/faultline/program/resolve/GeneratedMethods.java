package dev.faultline.program.resolve;

import dev.faultline.parse.FieldDecl;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeRef;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects the methods that are generated for a class. Those that it already has are left out. */
final class GeneratedMethods {
  private final ClassDef owner;
  private final List<Generated<Method>> methods = new ArrayList<>();
  private final Map<String, List<List<FieldDecl>>> added = new HashMap<>();

  private final Set<String> asWritten = new HashSet<>();

  GeneratedMethods(ClassDef owner) {
    this.owner = owner;
  }

  List<Generated<Method>> all() {
    return List.copyOf(methods);
  }

  /**
   * Searches skip generated methods as mere accessors. This marks one that leads on to other code.
   */
  void treatAsWritten(String name) {
    asWritten.add(name);
  }

  /** Adds a method unless one of its name is written with as many parameters. */
  void add(
      String name,
      @Nullable TypeRef result,
      List<FieldDecl> parameters,
      List<String> mentions,
      Supplier<List<Node>> body) {
    if (!isWritten(name, parameters, false)) {
      put(name, result, parameters, mentions, body, Set.of(Modifier.PUBLIC), Map.of());
    }
  }

  /** Adds a method unless one of its name is written with the same types of parameters. */
  void addOverload(
      String name,
      @Nullable TypeRef result,
      List<FieldDecl> parameters,
      List<String> mentions,
      Supplier<List<Node>> body) {
    if (!isWritten(name, parameters, true)) {
      put(name, result, parameters, mentions, body, Set.of(Modifier.PUBLIC), Map.of());
    }
  }

  void addStatic(
      String name,
      Map<String, TypeRef> variables,
      TypeRef result,
      List<FieldDecl> parameters,
      List<String> mentions,
      Supplier<Node> returned) {
    if (!isWritten(name, parameters, true)) {
      put(
          name,
          result,
          parameters,
          mentions,
          () -> List.of(GeneratedCode.returning(returned.get())),
          Set.of(Modifier.PUBLIC, Modifier.STATIC),
          variables);
    }
  }

  private void put(
      String name,
      @Nullable TypeRef result,
      List<FieldDecl> parameters,
      List<String> mentions,
      Supplier<List<Node>> body,
      Set<Modifier> modifiers,
      Map<String, TypeRef> variables) {
    List<List<FieldDecl>> overloads = added.computeIfAbsent(name, key -> new ArrayList<>(1));
    if (overloads.stream().anyMatch(other -> typesOf(other).equals(typesOf(parameters)))) {
      return;
    }
    overloads.add(parameters);
    methods.add(
        new Generated<>(
            name,
            mentions,
            () -> {
              Node code =
                  GeneratedCode.method(
                      name, result, parameters, body.get(), owner.declaration.span());
              return new Method(
                  owner,
                  new MethodDecl(code, modifiers, variables),
                  null,
                  null,
                  !asWritten.contains(name));
            }));
  }

  private boolean isWritten(String name, List<FieldDecl> parameters, boolean byTypes) {
    for (MethodDecl written : owner.declaration.methods()) {
      Node code = written.code();
      if (code.text().equals(name)
          && code.children().size() == parameters.size() + 1
          && (byTypes
              ? typesOf(GeneratedCode.parametersOf(code)).equals(typesOf(parameters))
              : !new LombokUse(owner).has(code.annotations(), "Tolerate"))) {
        return true;
      }
    }
    return false;
  }

  private static List<String> typesOf(List<FieldDecl> parameters) {
    return parameters.stream().map(each -> each.type().simpleName()).toList();
  }
}
