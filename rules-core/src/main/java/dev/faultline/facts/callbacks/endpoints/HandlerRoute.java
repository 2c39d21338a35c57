package dev.faultline.facts.callbacks.endpoints;

import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.flow.Flows;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A call by which a router is given a handler, as in {@code route().POST("/hook", handler)} or
 * {@code post("/hook").handler(handler)}.
 *
 * @param paths empty if the handler sees every request
 */
public record HandlerRoute(Value call, Value handler, Set<String> verbs, List<String> paths) {
  private static final List<String> VERBS = List.of("GET", "POST", "PUT", "PATCH", "DELETE");

  public static List<HandlerRoute> in(Program program) {
    return program.calls("endpoint-route").stream()
        .map(HandlerRoute::of)
        .filter(Objects::nonNull)
        .toList();
  }

  /** Its functions that answer the request. */
  public List<Endpoint> endpoints() {
    return functions()
        .filter(function -> !paths.isEmpty() && !passesOn(function))
        .map(function -> new Endpoint(function, verbs, paths, paths, false))
        .toList();
  }

  /** Its functions that hand the request on to the next handler. */
  public List<Method> filters() {
    return functions().filter(HandlerRoute::passesOn).toList();
  }

  private Stream<Method> functions() {
    return handler.functions("handle").stream().map(HandlerRoute::referenced);
  }

  private static boolean passesOn(Method function) {
    return !new Reach(call -> call.is("filter-pass")).from(function.frame()).isEmpty();
  }

  private static @Nullable HandlerRoute of(Value call) {
    List<Value> handlers =
        call.select(Objects.requireNonNull(call.model("endpoint-route")).listOr("handler", "-1"));
    if (handlers.isEmpty()) {
      return null;
    }
    Value handler = handlers.get(0);
    Set<String> verbs = new TreeSet<>();
    List<String> paths = new ArrayList<>();
    for (Value matcher : matchersOf(call, handler)) {
      List<String> texts =
          matcher.arguments().stream()
              .filter(argument -> !argument.equals(handler))
              .flatMap(argument -> argument.texts().stream())
              .toList();
      Stream.concat(Stream.of(matcher.name().toUpperCase(Locale.ROOT)), texts.stream())
          .filter(VERBS::contains)
          .forEach(verbs::add);
      texts.stream().filter(text -> text.contains("/")).limit(1).forEach(paths::add);
    }
    return new HandlerRoute(
        call,
        handler,
        verbs,
        paths.stream().map(path -> path.replaceAll("/:(\\w+)", "/{$1}")).toList());
  }

  /** The calls that pick its requests: itself, its predicate, or those that made its receiver. */
  private static List<Value> matchersOf(Value call, Value handler) {
    Value receiver = call.receiver();
    if (VERBS.contains(call.name())) {
      return List.of(call);
    }
    if (receiver != null && handler.equals(call.argument(0))) {
      return receiver.shapingCalls().stream().filter(each -> each.is("route-matcher")).toList();
    }
    return Stream.ofNullable(
            Flows.dependency(
                call.arguments().get(0), each -> each.isCall() && VERBS.contains(each.name())))
        .toList();
  }

  private static Method referenced(Frame function) {
    return function.method().name().equals("::")
        ? function.returns().stream()
            .flatMap(call -> call.callees().stream())
            .map(Frame::method)
            .findFirst()
            .orElse(function.method())
        : function.method();
  }
}
