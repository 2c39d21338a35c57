package dev.faultline.facts.callbacks.endpoints;

import dev.faultline.program.Annotated;
import dev.faultline.program.Annotation;
import dev.faultline.program.Method;
import dev.faultline.program.Words;
import dev.faultline.program.flow.Texts;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A method that serves HTTP requests or receives messages.
 *
 * @param verbs the HTTP methods that it takes; empty if it takes any
 * @param paths its whole paths
 * @param ownPaths the parts of those that the method adds to its class's
 */
public record Endpoint(
    Method method, Set<String> verbs, List<String> paths, List<String> ownPaths, boolean listener)
    implements Placed {

  /** A method that is known by a model alone. */
  public static Endpoint of(Method method, boolean listener) {
    return new Endpoint(method, Set.of(), List.of(), List.of(), listener);
  }

  /** The annotations on the method, on those that it overrides, and on their classes. */
  public List<Annotation> annotations() {
    List<Method> methods = declarationsOf(method);
    return Stream.<Annotated>concat(methods.stream(), methods.stream().map(Method::owner))
        .flatMap(each -> each.annotations().stream())
        .toList();
  }

  /** Whether an annotation that asks for a login says that anyone will do. */
  public static boolean isOpenedBy(Annotation rule) {
    return rule.values("value").stream()
        .anyMatch(
            value ->
                Stream.concat(value.texts().stream(), Stream.of(value.name()))
                    .anyMatch(
                        text ->
                            Words.hasAny(
                                text, value.program().models().words("login-waived-word"))));
  }

  /** A method, then those that it overrides. */
  public static List<Method> declarationsOf(Method method) {
    return Stream.concat(Stream.of(method), method.overridden().stream()).toList();
  }

  /** Names it in the inventory, as in {@code POST /hooks/stripe}. */
  public String describe() {
    String path =
        paths.isEmpty()
            ? ""
            : paths.get(0).replace(Texts.HOLE, "{}").replaceAll("(?=[^/]*\\d)[^/{}]{20,}", "{}");
    return path.isEmpty() ? method.toString() : (String.join(" or ", verbs) + " " + path).strip();
  }

  @Override
  public Place place() {
    return method.place();
  }
}
