package dev.faultline.facts.callbacks.discovery;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.endpoints.Endpoint;
import dev.faultline.facts.callbacks.endpoints.Endpoints;
import dev.faultline.facts.callbacks.endpoints.HandlerRoute;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.calls.Contexts;
import dev.faultline.ruleset.Model;
import dev.faultline.source.SourceFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The callbacks of a program: the methods that another system calls to report an event. */
public final class Callbacks {

  /** A mapping whose path is a constant, which may be spelled out in another file. */
  private static final Pattern PATH_BY_CONSTANT =
      Pattern.compile("(?:Mapping|Path)\\((?:\\w+ ?= ?)?\\{?\\w+\\.[A-Z_]{3}");

  private final Observations observations;
  private final Program program;
  private final Endpoints endpoints;
  private final Map<Method, Endpoint> found = new LinkedHashMap<>();

  private Callbacks(Observations observations) {
    this.observations = observations;
    this.program = observations.program();
    this.endpoints = new Endpoints(observations);
    addEndpoints();
    addListeners();
    for (Method method : withBodies(program.methods("callback"))) {
      found.put(
          method, Objects.requireNonNullElse(endpoints.of(method), Endpoint.of(method, false)));
    }
  }

  public static Callbacks in(Observations observations) {
    return observations.shared(Callbacks.class, Callbacks::new);
  }

  /** Every callback, in a stable order. */
  public List<Endpoint> all() {
    return List.copyOf(found.values());
  }

  /** The handler methods of {@link #all}. */
  public List<Method> handlers() {
    return List.copyOf(found.keySet());
  }

  public boolean isHandler(Method method) {
    return found.containsKey(method);
  }

  private void addEndpoints() {
    Set<SourceFile> files = endpoints.annotatedFiles();
    List<Endpoint> candidates = new ArrayList<>();
    HandlerRoute.in(program).forEach(route -> candidates.addAll(route.endpoints()));
    candidates.addAll(endpoints.in(endpoints.servletFiles()));
    if (files.isEmpty() && candidates.isEmpty()) {
      return;
    }
    GivenUrls notifyUrls = new GivenUrls(observations, "notify-url-name");
    GivenUrls returnUrls = new GivenUrls(observations, "return-url-name");
    Set<Method> usingSdk = sdkUsers();
    candidates.addAll(endpoints.in(withSign(files, notifyUrls)));
    usingSdk.stream().map(endpoints::of).filter(Objects::nonNull).forEach(candidates::add);
    CallbackSigns signs = new CallbackSigns(observations);
    observations.examine(
        List.of("callback-not-idempotent", "callback-unverified"),
        candidates.stream().distinct().toList(),
        endpoint -> {
          boolean notified = notifyUrls.leadTo(endpoint);
          if ((notified || !returnUrls.leadTo(endpoint) || signs.isNamedForMachines(endpoint))
              && signs.isCallback(endpoint, notified || usingSdk.contains(endpoint.method()))) {
            found.putIfAbsent(endpoint.method(), endpoint);
          }
        });
  }

  /**
   * Paths are literals, which the word index lacks. A look at the text spares parsing every
   * controller.
   */
  private List<SourceFile> withSign(Set<SourceFile> files, GivenUrls notifyUrls) {
    List<String> signs =
        Stream.concat(
                Stream.of("callback-word", "notify-word", "signature-word")
                    .flatMap(role -> program.models().words(role).stream()),
                notifyUrls.lastSegments().stream())
            .map(Callbacks::letters)
            .toList();
    Predicate<String> hasSign =
        text ->
            signs.stream().anyMatch(letters(text)::contains)
                || PATH_BY_CONSTANT.matcher(text).find();
    return files.stream()
        .filter(file -> program.searchesEveryFile() || program.sources().codePasses(file, hasSign))
        .toList();
  }

  private static String letters(String text) {
    return text.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "");
  }

  /**
   * The outermost methods, up to the endpoints, that lead to a call by which a provider's SDK reads
   * a notice.
   */
  private Set<Method> sdkUsers() {
    return program.calls("provider-notice").stream()
        .flatMap(
            call ->
                Contexts.search(
                    call,
                    context -> endpoints.of(context.frame().root().method()) != null,
                    context -> call)
                    .items()
                    .stream())
        .map(context -> context.frame().root().method())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private void addListeners() {
    Predicate<SourceFile> counts =
        file ->
            observations
                .ruleset()
                .option("callback-not-idempotent", "listeners", file.path())
                .contains("true");
    if (program.sources().java().stream().noneMatch(counts)) {
      return;
    }
    for (Method method : withBodies(program.methods("message-listener"))) {
      Model model = method.model("message-listener");
      // An annotation on the class names the queue; the methods that receive have one of their own.
      boolean receives =
          model != null
              && (!model.signature().annotation()
                  || method.annotationIn("message-listener") != null);
      if (receives && counts.test(method.owner().file())) {
        found.putIfAbsent(method, Endpoint.of(method, true));
      }
    }
  }

  private static List<Method> withBodies(List<Method> methods) {
    return methods.stream().filter(method -> method.hasBody() && !method.isConstructor()).toList();
  }
}
