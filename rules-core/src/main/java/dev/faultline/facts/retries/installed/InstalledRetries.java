package dev.faultline.facts.retries.installed;

import dev.faultline.facts.Observations;
import dev.faultline.facts.clients.Client;
import dev.faultline.facts.clients.ClientRoute;
import dev.faultline.facts.clients.Clients;
import dev.faultline.facts.clients.Interceptor;
import dev.faultline.facts.clients.Interceptors;
import dev.faultline.facts.clients.Setup;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.PerCaller;
import dev.faultline.facts.retries.Reaction;
import dev.faultline.facts.retries.Retries;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Hands the retry rules each request under each retry that its client or a setting installs. */
public final class InstalledRetries {
  private final Observations observations;
  private final Requests requests;
  private final Clients clients;
  private final InterceptorRetries interceptors;
  private final PolicyRetries policies;
  private final BalancerRetries balancers;
  private final Set<Place> usedInterceptors = new HashSet<>();

  private InstalledRetries(Observations observations) {
    this.observations = observations;
    this.requests = Requests.in(observations);
    this.clients = Clients.in(observations);
    this.interceptors = new InterceptorRetries(observations);
    this.policies = new PolicyRetries(observations);
    this.balancers = new BalancerRetries(observations);
  }

  public static void observe(Observations observations) {
    if (Retries.areWanted(observations.ruleset())) {
      InstalledRetries installed = new InstalledRetries(observations);
      observations.examine(
          List.of("retry-on-write"), installed.requests.sites(), installed::examine);
      installed.observeUnusedInterceptors();
      new GatewayRetries(observations).observe();
    }
  }

  private void examine(Value site) {
    HttpCall narrow = requests.describe(site);
    boolean clientIsPassedIn =
        Clients.isLeftToCaller(narrow) && !observations.program().calls("http-forward").isEmpty();
    if (!clientIsPassedIn && !mayBeRetried(narrow)) {
      return;
    }
    Set<Answer> resends =
        narrow.callerBuildsIt() || !balancers.isEmpty() ? Set.of(Answer.YES) : answersFor(narrow);
    if (resends.contains(Answer.YES)) {
      new PerCaller(observations).examine(site.place(), site, List.of(), this::add);
    } else if (resends.contains(Answer.UNKNOWN)) {
      PerCaller.ofDoubt(observations).examine(site.place(), site, List.of(), this::add);
    } else {
      add(site);
    }
  }

  /**
   * Whether the retries of a request send it again, after any outcome. A caller changes that only
   * if it picks the HTTP method or the service.
   */
  private Set<Answer> answersFor(HttpCall request) {
    return retriesOf(request).stream()
        .flatMap(retry -> Stream.of(Outcome.values()).map(retry::after))
        .map(Reaction::resends)
        .collect(Collectors.toSet());
  }

  private void add(Value context) {
    HttpCall request = requests.describe(context);
    retriesOf(request).forEach(retry -> Retries.in(observations).add(retry, request));
  }

  private boolean mayBeRetried(HttpCall request) {
    return !balancers.isEmpty()
        || !policies.ofContainer(request).isEmpty()
        || PolicyRetries.hasAny(ownPolicies(request))
        || clients.routes(request).stream()
            .anyMatch(
                route ->
                    route.layers().stream()
                            .anyMatch(
                                layer ->
                                    PolicyRetries.hasAny(layer)
                                        || !InterceptorRetries.outOfSight(layer).isEmpty())
                        || !interceptors
                            .in(clients.interceptors(request, route), Set.of())
                            .isEmpty());
  }

  private List<Installed> retriesOf(HttpCall request) {
    List<Installed> retries = new ArrayList<>(balancers.of(request));
    for (ClientRoute route : clients.routes(request)) {
      List<Interceptor> chain = clients.interceptors(request, route);
      chain.forEach(interceptor -> usedInterceptors.add(interceptor.installed()));
      retries.addAll(interceptors.in(chain, request.verbs()));
      // A client's own interceptors run inside its retry policy, and those of clients above it
      // outside.
      for (Client layer : route.layers()) {
        retries.addAll(InterceptorRetries.outOfSight(layer));
        policies
            .of(layer, request)
            .forEach(
                retry -> retries.add(retry.rerunning(new Interceptors(layer.setup()).inSight())));
      }
      policies.ofContainer(request).forEach(retry -> retries.add(retry.rerunning(chain)));
    }
    retries.addAll(policies.of(ownPolicies(request), request));
    return retries;
  }

  /** The request as a client of its own, for a library in which each request can have a policy. */
  private Client ownPolicies(HttpCall request) {
    return new Client(null, null, clients.setupOf(request), List.of());
  }

  /** How an interceptor retries can be judged even if its client's requests are out of sight. */
  private void observeUnusedInterceptors() {
    if (observations.program().calls("http-forward").isEmpty()) {
      return;
    }
    Setup installs = new Setup(observations.program().calls("client-setting"), List.of());
    observations.examine(
        List.of("retry-unbounded"),
        installs.with("interceptors"),
        install -> {
          List<Interceptor> unused =
              new Interceptors(new Setup(List.of(install), List.of()))
                  .inSight().stream()
                      .filter(interceptor -> !usedInterceptors.contains(interceptor.installed()))
                      .toList();
          interceptors
              .in(unused, Set.of("GET"))
              .forEach(retry -> Retries.in(observations).addForTraffic(retry, "A request", false));
        });
  }
}
