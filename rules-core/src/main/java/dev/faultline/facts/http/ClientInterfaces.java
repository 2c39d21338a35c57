package dev.faultline.facts.http;

import dev.faultline.parse.Kind;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.ruleset.Model;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Knows which interfaces are declarative clients: by an annotation, or by the proxy made of them.
 */
final class ClientInterfaces {
  private final Program program;
  private @Nullable Map<ClassDef, Model> proxied;

  ClientInterfaces(Program program) {
    this.program = program;
  }

  /** The calls of all their methods, inherited ones included. */
  List<Value> calls() {
    Set<ClassDef> clients = new LinkedHashSet<>(proxied().keySet());
    program.methods("http-interface").forEach(method -> clients.add(method.owner()));
    String[] markers =
        program.models().role("http-interface").stream()
            .map(model -> Type.of(model.signature().type().text()))
            .filter(marker -> !program.filesHolding(marker.name()).isEmpty())
            .map(Type::simpleName)
            .toArray(String[]::new);
    program.namedClassesIn(program.filesMentioning(markers)).stream()
        .filter(type -> type.annotationIn("http-interface") != null)
        .forEach(clients::add);
    return clients.stream()
        .flatMap(type -> type.lineage().stream())
        .distinct()
        .flatMap(type -> type.methods().stream())
        .filter(method -> mapping(method) != null)
        .flatMap(method -> method.callers().stream())
        .toList();
  }

  /** The model of the library whose client a call is made on; null if it is no such call. */
  @Nullable Model libraryOf(Value call) {
    Method method = call.is(Kind.CALL) ? call.method() : null;
    if (method == null || mapping(method) == null) {
      return null;
    }
    ClassDef owner = Objects.requireNonNullElse(call.ownerType().source(), method.owner());
    // A marker on the interface comes first, since OpenFeign can also read plain Feign's
    // annotations.
    for (ClassDef type : owner.lineage()) {
      Annotation marker = type.annotationIn("http-interface");
      if (marker != null) {
        return marker.model("http-interface");
      }
    }
    Model model = call.model("http-interface");
    return model != null ? model : proxied().get(owner);
  }

  static @Nullable Annotation mapping(Method method) {
    return method.hasBody() ? null : method.annotationIn("http-mapping");
  }

  private Map<ClassDef, Model> proxied() {
    if (proxied == null) {
      proxied = new LinkedHashMap<>();
      for (Value call : program.calls("http-proxy")) {
        for (Value context :
            Contexts.search(call, each -> proxiedBy(each) != null, each -> true).items()) {
          ClassDef type = proxiedBy(context);
          if (type != null) {
            proxied.putIfAbsent(type, Objects.requireNonNull(call.model("http-proxy")));
          }
        }
      }
    }
    return proxied;
  }

  private static @Nullable ClassDef proxiedBy(Value call) {
    return call.arguments().stream()
        .map(argument -> argument.namedClass().source())
        .filter(type -> type != null && type.isInterface())
        .findFirst()
        .orElse(null);
  }
}
