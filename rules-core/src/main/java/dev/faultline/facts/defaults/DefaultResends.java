package dev.faultline.facts.defaults;

import dev.faultline.facts.Observations;
import dev.faultline.facts.clients.Client;
import dev.faultline.facts.clients.Clients;
import dev.faultline.facts.clients.Setup;
import dev.faultline.facts.defaults.ClientTrait.Seen;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Keys;
import dev.faultline.facts.retries.PerCaller;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Observes the requests through clients whose libraries resend by default. */
final class DefaultResends {
  private final Observations observations;
  private final Requests requests;
  private final Clients clients;

  DefaultResends(Observations observations) {
    this.observations = observations;
    this.requests = Requests.in(observations);
    this.clients = Clients.in(observations);
  }

  void examine(Value site) {
    HttpCall narrow = requests.describe(site);
    boolean isRead = !narrow.needsCaller() && requests.intent(narrow) == HttpCall.Intent.READ;
    boolean clientIsPassedIn = narrow.clients().isEmpty() && narrow.needsCaller();
    if (isRead
        || (!clientIsPassedIn && resendingLayers(narrow).stream().noneMatch(this::isSelected))) {
      return;
    }
    for (Value context : new PerCaller(observations).contexts(site, List.of())) {
      HttpCall request = requests.describe(context);
      resendingLayers(request).forEach(client -> add(client, request));
    }
  }

  private List<Client> resendingLayers(HttpCall request) {
    return clients.routes(request).stream()
        .flatMap(route -> route.layers().stream())
        .filter(layer -> layer.creation() != null && !layer.detail("resends").isEmpty())
        .distinct()
        .toList();
  }

  private void add(Client client, HttpCall request) {
    Value creation = Objects.requireNonNull(client.creation());
    ClientUse use =
        new ClientUse(creation, request, requests.intent(request) == HttpCall.Intent.WRITE);
    observations.add(
        new ResendsByDefault(
            use, client.libraryName(), client.detail("resends").get(0), isSelected(client)));
    if (!use.isWrite()) {
      return;
    }
    Setup setup = client.setup().and(new Setup(clients.setupOf(request).calls(), false));
    Answer changed =
        isChanged(setup)
            .or(Answer.of(SystemProperties.isAnySet(client.detail("resend-property"), creation)));
    Answer keyed = Keys.in(observations).presence(clients.withClientHeaders(request));
    note(use, Seen.RESEND_CHANGED, changed == Answer.YES);
    note(use, Seen.IDEMPOTENCY_KEY, keyed == Answer.YES);
    note(
        use, Seen.SINGLE_USE_BODY, request.bodies().stream().anyMatch(DefaultResends::isSingleUse));
    if (changed.or(keyed) == Answer.UNKNOWN) {
      note(use, Seen.OUT_OF_SIGHT, true);
      observations.undecided(
          use.place(),
          "Whether this client resends a write that has no key is decided out of sight.");
    }
  }

  private boolean isSelected(Client client) {
    Path file = Objects.requireNonNull(client.creation()).place().file().path();
    return !client.has("resends-on-request")
        || observations.ruleset().option("retry-by-default", "alsoClients", file).stream()
            .anyMatch(client.libraryName()::equalsIgnoreCase);
  }

  private static Answer isChanged(Setup setup) {
    Answer changed = setup.with("retry").isEmpty() ? Answer.NO : Answer.YES;
    for (Value setting : setup.setting("resend")) {
      List<Value> values = Setup.parts(setting, "value");
      Object on = values.isEmpty() ? (Object) false : values.get(0).constant();
      changed = changed.or(on instanceof Boolean resends ? Answer.of(!resends) : Answer.UNKNOWN);
    }
    return changed.or(setup.open() ? Answer.UNKNOWN : Answer.NO);
  }

  private static boolean isSingleUse(Value body) {
    return body.origins().stream()
        .map(Value::type)
        .anyMatch(
            type -> {
              ClassDef own = type.source();
              return body.program().is(type, "single-use-body")
                  || (own != null
                      && own.lineage().stream()
                          .flatMap(each -> each.methods().stream())
                          .anyMatch(DefaultResends::saysSingleUse));
            });
  }

  private static boolean saysSingleUse(Method method) {
    return method.model("single-use-body") != null
        && method.frame().returns().stream()
            .anyMatch(answer -> !Boolean.FALSE.equals(answer.constant()));
  }

  private void note(ClientUse use, Seen seen, boolean holds) {
    if (holds) {
      observations.add(new ClientTrait(use, seen));
    }
  }
}
