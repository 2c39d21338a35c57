package dev.faultline.facts.clients;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.program.Annotated;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.source.Applications;
import dev.faultline.source.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the beans by which a container configures a declarative client. */
public final class ClientBeans {
  private final Program program;
  private final Map<String, List<Bean>> byType = new HashMap<>();

  /**
   * One bean.
   *
   * @param declaration its method, or its class if that is a component
   * @param objects what its method returns
   */
  public record Bean(Annotated declaration, ClassDef owner, List<Value> objects) {
    /** The methods of a name that the bean has in the sources. */
    public List<Frame> code(String method) {
      return objects.isEmpty()
          ? owner.methods(method).stream().map(Method::frame).toList()
          : objects.stream().flatMap(object -> object.functions(method).stream()).toList();
    }
  }

  ClientBeans(Program program) {
    this.program = program;
  }

  /**
   * The annotation that makes the interface of a request's call a client; null if there is none.
   */
  public static @Nullable Annotation markerOf(HttpCall request) {
    ClassDef type = request.call().ownerType().source();
    return type == null
        ? null
        : type.lineage().stream()
            .map(each -> each.annotationIn("http-interface"))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
  }

  /** The beans of the type that a detail names: first the client's own, then the application's. */
  public List<Bean> of(HttpCall request, String detail) {
    String typeName = request.details().text(detail);
    Annotation marker = typeName == null ? null : markerOf(request);
    if (typeName == null || marker == null) {
      return List.of();
    }
    Set<ClassDef> own =
        marker.values(request.details().text("configuration-member", "")).stream()
            .map(value -> value.namedClass().source())
            .filter(Objects::nonNull)
            .flatMap(type -> type.lineage().stream())
            .collect(Collectors.toSet());
    Applications here = request.call().frame().applications();
    return byType.computeIfAbsent(typeName, this::find).stream()
        .filter(
            bean ->
                own.contains(bean.owner())
                    || (bean.owner().file().applications().overlaps(here)
                        && isShared(bean, request)))
        .sorted(Comparator.comparing(bean -> !own.contains(bean.owner())))
        .toList();
  }

  /**
   * A class counts for every client if the container finds it, or if it is named as the default.
   */
  private boolean isShared(Bean bean, HttpCall request) {
    Set<SourceFile> naming =
        program.filesMentioning(request.details().text("default-configuration-member", ""));
    naming.retainAll(program.filesMentioning(bean.owner().simpleName()));
    return bean.owner().annotationIn("component") != null || !naming.isEmpty();
  }

  private List<Bean> find(String typeName) {
    List<Bean> beans = new ArrayList<>();
    for (ClassDef type : program.namedClassesIn(program.filesHolding(typeName))) {
      if (program.isSubtype(type.type(), typeName)) {
        beans.add(new Bean(type, type, List.of()));
      }
      for (Method method : type.writtenMethods()) {
        if (method.annotationIn("bean") != null
            && program.isSubtype(method.returnType(), typeName)) {
          beans.add(new Bean(method, type, method.frame().returns()));
        }
      }
    }
    return beans;
  }
}
