package dev.faultline.facts.callbacks.answers;

import dev.faultline.program.Annotation;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the method that turns an endpoint's exception into an answer. */
final class ExceptionHandlers {
  private final Program program;
  private @Nullable List<Method> all;

  ExceptionHandlers(Program program) {
    this.program = program;
  }

  boolean isEmpty() {
    return all().isEmpty();
  }

  /** The controller's own handlers come before those of an advice, and the nearest type wins. */
  @Nullable Method of(Type thrown, Method endpoint) {
    Predicate<Method> own = handler -> endpoint.owner().lineage().contains(handler.owner());
    for (Predicate<Method> inScope : List.of(own, handler -> servesAll(handler, endpoint))) {
      for (Type type : program.ancestors(thrown)) {
        for (Method handler : all()) {
          if (inScope.test(handler)
              && handledBy(handler).anyMatch(each -> each.name().equals(type.name()))) {
            return handler;
          }
        }
      }
    }
    return null;
  }

  private static boolean servesAll(Method handler, Method endpoint) {
    Annotation advice = handler.owner().annotationIn("exception-advice");
    boolean global =
        advice != null
            ? advice.members().isEmpty()
            : handler.annotationIn("exception-handler") == null;
    return global
        && handler.owner().file().applications().overlaps(endpoint.owner().file().applications());
  }

  private static Stream<Type> handledBy(Method handler) {
    Annotation annotation = handler.annotationIn("exception-handler");
    List<Value> classes = annotation == null ? List.of() : annotation.values("value", "exception");
    return classes.isEmpty()
        ? handler.parameterTypes().stream()
        : classes.stream().map(Value::namedClass);
  }

  private List<Method> all() {
    if (all == null) {
      all = program.methods("exception-handler").stream().filter(Method::hasBody).toList();
    }
    return all;
  }
}
