package dev.faultline.program.flow;

import dev.faultline.program.Annotated;
import dev.faultline.program.Annotation;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds what a container injects. */
public final class Beans {
  private final Program program;
  private @Nullable List<Method> beans;

  public Beans(Program program) {
    this.program = program;
  }

  /** The results of the bean methods that can be injected at a field or parameter. */
  List<Value> injectedAt(Value injected, Annotated declaration) {
    Type type = injected.type();
    if (!type.isKnown() || type.name().startsWith("java.lang.") || Type.isPrimitive(type.name())) {
      return List.of();
    }
    if (beans == null) {
      beans = program.methods("bean");
    }
    List<Method> fitting =
        beans.stream()
            .filter(
                bean ->
                    program.isSubtype(bean.returnType(), type.name())
                        && bean.owner()
                            .file()
                            .applications()
                            .overlaps(injected.frame().applications())
                        && bean != injected.frame().method())
            .toList();
    Annotation qualifier = declaration.annotationIn("bean-qualifier");
    List<String> names = qualifier == null ? List.of() : qualifier.texts("value", "name");
    String wanted =
        names.isEmpty()
            ? Objects.requireNonNullElse(injected.property(), injected.name())
            : names.get(0);
    List<Method> named =
        fitting.stream()
            .filter(
                bean ->
                    bean.name().equals(wanted)
                        || bean.annotations().stream()
                            .anyMatch(
                                annotation -> annotation.texts("value", "name").contains(wanted)))
            .toList();
    List<Method> primary =
        fitting.stream().filter(bean -> bean.annotationIn("bean-primary") != null).toList();
    List<Method> chosen =
        !names.isEmpty()
            ? named
            : !primary.isEmpty() ? primary : !named.isEmpty() ? named : fitting;
    return chosen.stream().flatMap(bean -> bean.frame().returns().stream()).toList();
  }
}
