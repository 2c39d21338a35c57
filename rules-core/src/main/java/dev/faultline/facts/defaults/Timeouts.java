package dev.faultline.facts.defaults;

import dev.faultline.facts.Observations;
import dev.faultline.facts.clients.Client;
import dev.faultline.facts.clients.ClientRoute;
import dev.faultline.facts.clients.Clients;
import dev.faultline.facts.clients.Interceptor;
import dev.faultline.facts.clients.Setup;
import dev.faultline.facts.defaults.ClientTrait.Seen;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.program.Found;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Observes the requests through clients whose libraries wait for ever by default. */
final class Timeouts {
  private final Observations observations;
  private final Program program;
  private final Requests requests;
  private final Clients clients;
  private final Deadlines deadlines = new Deadlines();
  private final Set<Place> used = new HashSet<>();

  Timeouts(Observations observations) {
    this.observations = observations;
    this.program = observations.program();
    this.requests = Requests.in(observations);
    this.clients = Clients.in(observations);
  }

  void observe() {
    observations.examine(List.of("request-no-timeout"), requests.sites(), this::examine);
    observations.examine(List.of("request-no-timeout"), clientBeans(), this::examineBean);
  }

  private void examine(Value site) {
    Found<Value> contexts = Contexts.search(site, this::isSettled, this::likeness);
    for (Value context : contexts.items()) {
      HttpCall request = requests.describe(context);
      List<ClientRoute> routes = clients.routes(request);
      routes.forEach(route -> creationsOn(route).map(Value::place).forEach(used::add));
      addAll(
          routes.stream().filter(Timeouts::waitsByDefault).toList(),
          request,
          isSettled(context) ? List.of() : contexts.gaps());
    }
  }

  private Object likeness(Value context) {
    return clients.routes(requests.describe(context)).stream()
        .flatMap(Timeouts::creationsOn)
        .map(Value::place)
        .toList();
  }

  /** A caller matters if it makes the request object, or is the one that waits for the result. */
  private boolean isSettled(Value call) {
    HttpCall request = requests.describe(call);
    List<ClientRoute> routes = clients.routes(request);
    if (!routes.isEmpty()
        && routes.stream()
            .noneMatch(route -> waitsByDefault(route) && !hasTimeout(route.setup()))) {
      return true;
    }
    Setup own = clients.setupOf(request);
    boolean passedIn = own.open() && request.callerBuildsIt();
    return hasTimeout(own)
        || deadlines.isLimited(call)
        || !(passedIn || (!routes.isEmpty() && Deadlines.isLeftToCaller(call)));
  }

  /** Only the client itself can have a timeout, so it needs no request in sight to be judged. */
  private void examineBean(Method bean) {
    addAll(
        bean.frame().returns().stream()
            .flatMap(client -> clients.routesOf(client).stream())
            .filter(route -> waitsByDefault(route) && isJudgedUnused(route))
            .toList(),
        null,
        List.of());
  }

  private boolean isJudgedUnused(ClientRoute route) {
    Value creation = route.top().creation();
    return creation != null
        && !used.contains(creation.place())
        && route.layers().stream().noneMatch(layer -> layer.has("request-timeout"));
  }

  private List<Method> clientBeans() {
    Set<SourceFile> files = new HashSet<>();
    Set<String> types = new HashSet<>();
    for (Model library : program.models().role("http-client")) {
      library.list("bean-type").forEach(type -> files.addAll(program.filesHolding(type)));
      types.addAll(library.list("bean-type"));
    }
    files.retainAll(
        program.filesMentioning(
            program.models().role("bean").stream()
                .map(model -> Type.of(model.signature().type().text()).simpleName())
                .toArray(String[]::new)));
    return program.namedClassesIn(files).stream()
        .flatMap(type -> type.methods().stream())
        .filter(method -> method.annotationIn("bean") != null)
        .filter(
            method -> types.stream().anyMatch(type -> program.isSubtype(method.returnType(), type)))
        .toList();
  }

  private static boolean waitsByDefault(ClientRoute route) {
    return route.bottom().has("waits-forever")
        && route.layers().stream().noneMatch(layer -> layer.has("own-timeout"));
  }

  private static Stream<Value> creationsOn(ClientRoute route) {
    return route.layers().stream().map(Client::creation).filter(Objects::nonNull);
  }

  private void addAll(List<ClientRoute> routes, @Nullable HttpCall request, List<Gap> gaps) {
    routes.forEach(route -> add(route, request, gaps));
    Alternative.among(routes.stream().flatMap(route -> creationsOn(route).limit(1)).toList())
        .forEach(observations::add);
  }

  private void add(ClientRoute route, @Nullable HttpCall request, List<Gap> gaps) {
    Client built =
        route.layers().stream().filter(layer -> layer.creation() != null).findFirst().orElseThrow();
    Value creation = Objects.requireNonNull(built.creation());
    ClientUse use = new ClientUse(creation, request, false);
    observations.add(new WaitsByDefault(use, built.libraryName()));
    Setup setup = request == null ? route.setup() : route.setup().and(clients.setupOf(request));
    if (hasTimeout(setup)
        || (request != null && isLimitedOutside(request, route))
        || hasGlobalTimeout(route.bottom(), creation)) {
      observations.add(new ClientTrait(use, Seen.TIMEOUT));
    }
    observations.lostSight(use, setup.gaps());
    observations.lostSight(
        use,
        setup.setting("anything").stream()
            .map(call -> Gap.unknownValue(call, "what this call sets"))
            .toList());
    observations.lostSight(use, gaps);
  }

  private boolean hasTimeout(Setup setup) {
    return setup.setting("timeout").stream()
            .anyMatch(
                setting -> Setup.parts(setting, "value").stream().noneMatch(Timeouts::meansNoLimit))
        || setup.with("hook").stream()
            .flatMap(hook -> hook.callees().stream())
            .anyMatch(deadlines::isSetIn);
  }

  private static boolean meansNoLimit(Value timeout) {
    return timeout.constant() instanceof Long length && length <= 0;
  }

  private boolean isLimitedOutside(HttpCall request, ClientRoute route) {
    return deadlines.isLimited(request.call())
        || clients.interceptors(request, route).stream()
            .map(Interceptor::code)
            .anyMatch(deadlines::isSetIn);
  }

  private boolean hasGlobalTimeout(Client client, Value creation) {
    return SystemProperties.isAnySet(client.detail("timeout-property"), creation)
        || program.calls("global-timeout").stream()
            .filter(call -> call.frame().applications().overlaps(creation.frame().applications()))
            .anyMatch(
                call ->
                    client
                        .libraryName()
                        .equals(
                            Objects.requireNonNull(call.model("global-timeout")).text("library")));
  }
}
