package dev.faultline.facts.retries;

import dev.faultline.facts.Listing;
import dev.faultline.facts.Observations;
import dev.faultline.facts.clients.Clients;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Node;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Lists every outgoing write, with whether it is retried and whether it has a key. */
final class WriteInventory {
  private static final Set<String> RETRY_RULES =
      Set.of(
          "retry-on-write",
          "retry-by-default",
          "retry-unbounded",
          "retry-no-backoff",
          "retry-on-client-error",
          "retry-after-ignored",
          "retry-ignores-cancel",
          "retry-stacked");
  private static final Set<String> KEY_RULES = Set.of("retry-on-write", "retry-fresh-key");

  /** For the paths and keys of all the writes that one call sends. */
  private static final int MAX_STEPS = 200_000;

  private final Observations observations;
  private final Requests requests;

  /** A retry of a write, by the call that sends it. */
  private final Map<Node, List<Noted>> retries = new HashMap<>();

  /** The HTTP methods that each retry was played through with, whatever came of it. */
  private final Map<Place, Set<Set<String>>> examined = new HashMap<>();

  private record Noted(HttpCall request, Listing.Aspect aspect) {}

  WriteInventory(Observations observations) {
    this.observations = observations;
    this.requests = Requests.in(observations);
  }

  void note(Retry retry, HttpCall request, Limit limit) {
    note(request, retry, "can be sent " + limit.times() + " by " + retry.name(), true);
  }

  void noteUndecided(Retry retry, HttpCall request) {
    note(request, retry, "may be retried by " + retry.name(), false);
  }

  void noteExamined(Retry retry, HttpCall request) {
    examined.computeIfAbsent(retry.place(), place -> new HashSet<>()).add(request.verbs());
  }

  void list() {
    observations.examine("the inventory of writes", requests.sites(), this::list);
  }

  private void note(HttpCall request, Retry retry, String detail, boolean decided) {
    retries
        .computeIfAbsent(request.call().node(), node -> new ArrayList<>())
        .add(
            new Noted(
                request, new Listing.Aspect("retry", detail, retry.place(), decided, RETRY_RULES)));
  }

  private void list(Value site) {
    if (!requests.sameExchange(site).stream().findFirst().orElse(site).equals(site)) {
      return;
    }
    if (!site.program().budget().allows(MAX_STEPS, () -> listVariants(site))) {
      observations.undecided(
          site.place(),
          "The list of writes may lack some that are sent here: they take too long to read.");
    }
  }

  private void listVariants(Value site) {
    Set<String> listed = new HashSet<>();
    for (HttpCall request : new Variants(observations).of(site)) {
      if (requests.intent(request) == HttpCall.Intent.WRITE && listed.add(request.describe())) {
        Noted retried =
            retries.getOrDefault(site.node(), List.of()).stream()
                .filter(
                    noted ->
                        noted.request().verbs().equals(request.verbs())
                            && (passesRetry(request, noted)
                                || noted.request().paths().equals(request.paths())
                                || !request.describe().contains("/")))
                .min(Comparator.comparing(noted -> !noted.aspect().decided()))
                .or(() -> unexaminedRetry(request))
                .orElse(
                    new Noted(
                        request,
                        new Listing.Aspect("retry", "not retried", null, true, RETRY_RULES)));
        observations.add(
            new Listing(
                Listing.Kind.WRITE,
                placeOf(request, retried),
                request.describe(),
                List.of(
                    retried.aspect(),
                    keyOf(Clients.in(observations).withClientHeaders(retried.request())))));
      }
    }
  }

  /**
   * A finding about one caller of a shared helper must not mark the callers that are not retried.
   */
  private static Place placeOf(HttpCall request, Noted retried) {
    Value outermost =
        Objects.requireNonNull(request.call().seenFrom(request.call().frame().root()));
    boolean shared =
        request.call().frame().root().method() != request.call().frame().method().declared();
    return shared && retried.aspect().evidence() == null ? outermost.place() : request.place();
  }

  /** Only some callers of a shared retry are examined, but all that run through it are retried. */
  private static boolean passesRetry(HttpCall request, Noted noted) {
    Place retry = noted.aspect().evidence();
    return retry != null
        && request.call().surroundings().stream()
            .anyMatch(around -> around.place().member().equals(retry.member()));
  }

  private Listing.Aspect keyOf(HttpCall request) {
    Keys keys = Keys.in(observations);
    Keys.Key key = keys.of(request).stream().findFirst().orElse(null);
    Answer presence = keys.presence(request);
    String detail =
        switch (presence) {
          case YES -> key == null ? "made by " + request.library() : key.name();
          case NO -> "none";
          case UNKNOWN -> "not known";
        };
    return new Listing.Aspect(
        "key",
        detail,
        key == null ? null : key.value().place(),
        presence != Answer.UNKNOWN,
        KEY_RULES);
  }

  /** A retry that the write runs through, but that was only seen with other HTTP methods. */
  private Optional<Noted> unexaminedRetry(HttpCall request) {
    return retries.getOrDefault(request.call().node(), List.of()).stream()
        .filter(noted -> passesRetry(request, noted))
        .map(noted -> Objects.requireNonNull(noted.aspect().evidence()))
        .filter(retry -> !examined.getOrDefault(retry, Set.of()).contains(request.verbs()))
        .findFirst()
        .map(
            retry ->
                new Noted(
                    request,
                    new Listing.Aspect("retry", "may be retried", retry, false, RETRY_RULES)));
  }
}
