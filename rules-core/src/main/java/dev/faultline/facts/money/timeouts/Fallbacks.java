package dev.faultline.facts.money.timeouts;

import dev.faultline.parse.Kind;
import dev.faultline.program.Annotation;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Instance;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the methods and functions to which a library hands the failure of a call. */
public final class Fallbacks {
  private Fallbacks() {}

  /** The one that an annotation on a method names and that takes this failure best. */
  static Optional<Frame> namedOn(Method guarded, Instance failure) {
    return named(guarded)
        .map(Method::frame)
        .filter(fallback -> distance(fallback, failure) >= 0)
        .min(Comparator.comparingInt(fallback -> distance(fallback, failure)));
  }

  /** All that the annotations on a method name. */
  public static Stream<Method> named(Method guarded) {
    return Stream.concat(guarded.annotations().stream(), guarded.owner().annotations().stream())
        .flatMap(annotation -> candidates(annotation, guarded))
        .filter(Method::hasBody);
  }

  /**
   * The implementations of a declarative client's method, where its annotation names a fallback.
   */
  static List<Frame> ofClient(Value request) {
    Method declared = request.method();
    boolean named =
        declared != null
            && declared.owner().annotations().stream()
                .anyMatch(
                    annotation -> {
                      Model model = annotation.model("fallback-annotation");
                      return model != null
                          && !Collections.disjoint(annotation.members(), model.list("type"));
                    });
    return named
        ? Objects.requireNonNull(declared).implementations().stream().map(Method::frame).toList()
        : List.of();
  }

  /** The library calls after or around a call that get its failure. */
  public static List<Value> callsOn(Value call) {
    Program program = call.program();
    boolean pending =
        program.is(call.type(), "lazy-type") || program.is(call.type(), "pending-type");
    List<Value> stages = new ArrayList<>(List.of(call));
    for (int i = 0; i < stages.size(); i++) {
      Value stage = stages.get(i);
      for (Value alias : pending ? stage.aliases() : List.of(stage)) {
        Value next = alias.parent();
        if (next != null
            && next.method() == null
            && alias.equals(next.receiver())
            && alias.frame().equals(call.frame())
            && !stages.contains(next)) {
          stages.add(next);
        }
      }
    }
    return stages.stream().filter(stage -> stage.is("fallback-call")).toList();
  }

  /** Whether such a call takes a failure, as far as a class that it names says. */
  static boolean takes(Value call, Instance failure) {
    Model model = Objects.requireNonNull(call.model("fallback-call"));
    return call.select(model.list("only")).stream()
        .allMatch(filter -> call.program().isSubtype(failure.type(), filter.namedClass().name()));
  }

  /** The code that such a call runs on a failure. */
  public static List<Frame> functionsOf(Value call) {
    Value function = call.argument(-1);
    return function == null
        ? List.of()
        : call.callees().stream()
            .filter(callee -> function.origins().stream().anyMatch(origin -> holds(origin, callee)))
            .toList();
  }

  private static boolean holds(Value function, Frame callee) {
    return function.is(Kind.LAMBDA)
        ? function.node() == callee.method().code()
        : callee.parameters().stream().anyMatch(Value::isThrowable);
  }

  private static Stream<Method> candidates(Annotation annotation, Method guarded) {
    Model model = annotation.model("fallback-annotation");
    if (model == null) {
      return Stream.empty();
    }
    List<String> names = annotation.texts(model.list("method").toArray(String[]::new));
    Stream<Method> siblings =
        guarded.owner().lineage().stream().flatMap(type -> type.writtenMethods().stream());
    return names.isEmpty()
        ? siblings.filter(
            method ->
                model.flag("recovers")
                    && method.annotationIn("recovery-method") != null
                    && method.returnType().name().equals(guarded.returnType().name()))
        : siblings.filter(method -> names.contains(method.name()));
  }

  /** How far above the failure's class lies the one that a fallback takes; -1 if it does not. */
  private static int distance(Frame fallback, Instance failure) {
    Program program = fallback.body().program();
    List<String> ancestors = program.ancestors(failure.type()).stream().map(Type::name).toList();
    return fallback.parameters().stream()
        .filter(
            parameter -> parameter.isThrowable() || parameter.type().name().endsWith("Exception"))
        .map(parameter -> parameter.type().name())
        .map(
            name ->
                name.matches("java\\.lang\\.(Exception|Throwable)")
                    ? ancestors.size()
                    : ancestors.indexOf(name))
        .findFirst()
        .orElse(ancestors.size() + 1);
  }
}
