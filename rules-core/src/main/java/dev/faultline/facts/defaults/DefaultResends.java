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
import dev.faultline.program.ClassDef;
import dev.faultline.program.Contexts;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Observes the requests through clients whose libraries resend by default. */
final class DefaultResends {
  private static final int MAX_LEVELS = 8;
  private static final int MAX_CALL_PATHS = 60;

  private final Observations observations;
  private final Requests requests;
  private final Clients clients;

  /** A client is reported once, so after one write without a key its other requests are skipped. */
  private final Set<Place> withPlainWrite = new HashSet<>();

  private final Map<Place, Integer> callPaths = new HashMap<>();

  DefaultResends(Observations observations) {
    this.observations = observations;
    this.requests = Requests.in(observations);
    this.clients = Clients.in(observations);
  }

  void examine(Value site) {

    examine(site, 0);
  }

  private void examine(Value call, int level) {
    HttpCall request = requests.describe(call);
    if (!mayWrite(request)) {
      return;
    }
    List<Client> open = new ArrayList<>(clientsInQuestion(request));
    boolean clientIsPassedIn = Clients.isLeftToCaller(request);
    if (!clientIsPassedIn) {
      // No caller changes the verdict on a client that is not left at its default.
      open.removeIf(client -> settle(client, request));
    }
    if ((open.isEmpty() && !clientIsPassedIn)
        || (!request.callerAddressesIt() && requests.intent(request) != HttpCall.Intent.WRITE)) {
      return;
    }
    List<Value> callers =
        level < MAX_LEVELS && isLeftToCaller(request) ? call.inCallers() : List.of();
    if (callers.isEmpty()) {
      open.forEach(client -> add(client, request));
      Alternative.among(open.stream().map(DefaultResends::creationOf).toList())
          .forEach(observations::add);
    }
    for (Value wider : callers) {
      List<Place> asking =
          clientIsPassedIn
              ? List.of(call.place())
              : open.stream()
                  .map(client -> creationOf(client).place())
                  .filter(place -> !withPlainWrite.contains(place))
                  .toList();
      if (!countCallPath(asking, call)) {
        return;
      }
      examine(wider, level + 1);
    }
  }

  /** Observes a client whose default is or may be changed, and says whether it is one. */
  private boolean settle(Client client, HttpCall request) {
    boolean changed = isChanged(client, request) != Answer.NO;
    if (changed) {
      add(client, request);
    }
    return changed;
  }

  /** No caller can make a write of a request whose HTTP method is a safe one. */
  private boolean mayWrite(HttpCall request) {
    return !requests.hasSafeVerb(request) || request.callerBuildsIt();
  }

  /** Counts one more call path for some clients, and says whether any of them has room for it. */
  private boolean countCallPath(List<Place> asking, Value call) {
    asking.forEach(client -> callPaths.merge(client, 1, Integer::sum));
    boolean room =
        asking.stream().anyMatch(client -> callPaths.getOrDefault(client, 0) <= MAX_CALL_PATHS);
    if (!room && !asking.isEmpty()) {
      call.program()
          .limitReached(call, "its client is used on more than " + MAX_CALL_PATHS + " call paths");
    }
    return room;
  }

  /** A caller may choose the HTTP method or the path, or put a key into the body. */
  private static boolean isLeftToCaller(HttpCall request) {
    return request.callerAddressesIt()
        || request.keyHolders().stream().anyMatch(body -> body.dependsOn(Contexts::isPassedIn))
        || request.needsCaller();
  }

  private List<Client> clientsInQuestion(HttpCall request) {
    return clients.routes(request).stream()
        .flatMap(route -> route.layers().stream())
        .filter(layer -> layer.creation() != null && !layer.detail("resends").isEmpty())
        .filter(layer -> isSelected(layer) && !withPlainWrite.contains(creationOf(layer).place()))
        .distinct()
        .toList();
  }

  private void add(Client client, HttpCall request) {
    boolean write = requests.intent(request) == HttpCall.Intent.WRITE;
    ClientUse use = new ClientUse(creationOf(client), request, write);
    observations.add(
        new ResendsByDefault(use, client.libraryName(), client.detail("resends").get(0)));
    Answer changed = isChanged(client, request);
    note(use, Seen.RESEND_CHANGED, changed == Answer.YES);
    if (changed == Answer.UNKNOWN && (write || request.callerBuildsIt())) {
      giveUp(use);
    }
    if (!write || changed != Answer.NO) {
      return;
    }
    Answer keyed = Keys.in(observations).presence(clients.withClientHeaders(request));
    boolean singleUse = request.bodies().stream().anyMatch(DefaultResends::isSingleUse);
    note(use, Seen.IDEMPOTENCY_KEY, keyed == Answer.YES);
    note(use, Seen.SINGLE_USE_BODY, singleUse);
    if (keyed == Answer.UNKNOWN) {
      giveUp(use);
    } else if (keyed == Answer.NO && !singleUse) {
      withPlainWrite.add(use.place());
    }
  }

  private void giveUp(ClientUse use) {
    note(use, Seen.OUT_OF_SIGHT, true);
    observations.undecided(
        use.place(),
        "Whether this client resends a write that has no key is decided out of sight.");
  }

  private static Value creationOf(Client client) {
    return Objects.requireNonNull(client.creation());
  }

  private boolean isSelected(Client client) {
    Path file = creationOf(client).place().file().path();
    return !client.has("resends-on-request")
        || observations.ruleset().option("retry-by-default", "alsoClients", file).stream()
            .anyMatch(client.libraryName()::equalsIgnoreCase);
  }

  private Answer isChanged(Client client, HttpCall request) {
    Setup setup = client.setup().and(new Setup(clients.setupOf(request).calls(), false));
    Answer changed =
        Answer.of(
            !setup.with("retry").isEmpty()
                || SystemProperties.isAnySet(client.detail("resend-property"), creationOf(client)));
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
