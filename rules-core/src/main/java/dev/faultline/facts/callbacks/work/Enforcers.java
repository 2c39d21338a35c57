package dev.faultline.facts.callbacks.work;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.Access.Medium;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.callbacks.storage.Stores;
import dev.faultline.parse.Kind;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the aspect or interceptor behind an idempotency annotation, and where that keeps its keys.
 */
public final class Enforcers {
  private final Program program;
  private final Database database;
  private final Map<ClassDef, Optional<Medium>> media = new HashMap<>();

  private final Map<ClassDef, List<Method>> enforcers = new HashMap<>();

  private Enforcers(Observations observations) {
    this.program = observations.program();
    this.database = Database.in(observations);
  }

  public static Enforcers in(Observations observations) {
    return observations.shared(Enforcers.class, Enforcers::new);
  }

  /** Null if the annotation is the project's own and no code looks for it. */
  public @Nullable Medium mediumOf(Annotation annotation) {
    ClassDef type = annotation.type().source();
    return type == null ? Medium.SHARED : media.computeIfAbsent(type, this::find).orElse(null);
  }

  /** The methods of the classes that look for one of the project's annotations. */
  public List<Method> of(ClassDef annotation) {
    return enforcers.computeIfAbsent(
        annotation,
        key ->
            program
                .namedClassesIn(program.filesMentioning(annotation.simpleName(), "Aspect"))
                .stream()
                .filter(type -> enforces(type, annotation))
                .flatMap(type -> type.methods().stream())
                .filter(Method::hasBody)
                .toList());
  }

  private Optional<Medium> find(ClassDef annotation) {
    if (of(annotation).isEmpty()) {
      // An interceptor binding is enforced by a class that carries the annotation itself.
      return annotation.annotations().stream()
              .anyMatch(meta -> meta.type().simpleName().contains("Interceptor"))
          ? Optional.of(Medium.UNKNOWN)
          : Optional.empty();
    }
    Reach writes =
        new Reach(call -> database.isAccess(call) || Stores.mayWrite(call) || Unseen.isCall(call));
    Set<Medium> found = EnumSet.noneOf(Medium.class);
    for (Method method : of(annotation)) {
      for (Value call : writes.from(method.frame())) {
        Access access = database.describeAny(call);
        found.add(access == null ? Medium.UNKNOWN : access.medium());
      }
    }
    return Optional.of(
        Stream.of(Medium.DATABASE, Medium.SHARED, Medium.UNKNOWN, Medium.MEMORY)
            .filter(found::contains)
            .findFirst()
            .orElse(Medium.UNKNOWN));
  }

  private static boolean enforces(ClassDef type, ClassDef annotation) {
    return type.methods().stream()
        .anyMatch(
            method ->
                method.parameterTypes().contains(annotation.type())
                    || method.annotations().stream()
                        .flatMap(each -> each.texts("value", "pointcut").stream())
                        .anyMatch(text -> text.contains(annotation.simpleName() + ")"))
                    || (method.code().last().mayHold(annotation.simpleName())
                        && method.frame().values(Kind.CLASS_LITERAL).stream()
                            .anyMatch(literal -> literal.namedClass().equals(annotation.type()))));
  }
}
