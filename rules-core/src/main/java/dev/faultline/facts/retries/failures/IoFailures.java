package dev.faultline.facts.retries.failures;

import dev.faultline.facts.Observations;
import dev.faultline.facts.clients.Client;
import dev.faultline.facts.clients.ClientRoute;
import dev.faultline.facts.clients.Clients;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.TypesInUse;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Instance;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says which exception a transport throws when no answer comes. */
public final class IoFailures {
  private IoFailures() {}

  /** The exception of the client that holds a request's connection. */
  public static Instance of(HttpCall request, Outcome outcome, Observations observations) {
    List<Model> rows = rowsFor(outcome, observations.program());
    List<String> libraries = new ArrayList<>(List.of(request.library()));
    boolean transportIsKnown = false;
    boolean mayHaveTransport =
        request.details().text("io-error") != null
            || !request.details().list("transports").isEmpty();
    for (ClientRoute route :
        mayHaveTransport ? Clients.in(observations).routes(request) : List.<ClientRoute>of()) {
      route.layers().stream()
          .map(Client::library)
          .filter(Objects::nonNull)
          .forEach(library -> libraries.add(0, library.signature().toString()));
      transportIsKnown |= route.bottom().library() != null && route.layers().size() > 1;
    }
    // Under an unknown transport, the exception that the code expects shows which one it is.
    boolean byUse = mayHaveTransport && !transportIsKnown;
    Optional<Model> row =
        libraries.stream()
            .flatMap(
                library -> rows.stream().filter(each -> each.list("library").contains(library)))
            .findFirst()
            .or(() -> byUse ? nearest(rows, request.call()) : general(rows));
    return instanceOf(row, observations.program());
  }

  /** The exception of a library, or else the JDK's. */
  public static Instance of(String library, Outcome outcome, Program program) {
    List<Model> rows = rowsFor(outcome, program);
    return instanceOf(
        rows.stream()
            .filter(row -> row.list("library").contains(library))
            .findFirst()
            .or(() -> general(rows)),
        program);
  }

  private static List<Model> rowsFor(Outcome outcome, Program program) {
    String kind =
        OutcomeNames.isExpiredWait(outcome) ? "read-timeout" : OutcomeNames.of(outcome).get(0);
    return program.models().role("io-failure").stream()
        .filter(row -> row.list("after").contains(kind))
        .toList();
  }

  private static Optional<Model> general(List<Model> rows) {
    return rows.stream().filter(row -> row.list("library").isEmpty()).findFirst();
  }

  private static Optional<Model> nearest(List<Model> rows, Value call) {
    return rows.stream()
        .filter(row -> row.list("library").isEmpty() || row.flag("transport"))
        .min(
            Comparator.comparing((Model row) -> distance(row, call))
                .thenComparing(row -> !row.list("library").isEmpty()));
  }

  /**
   * An exception that a team names without a kind of failure, if the code around a request uses it.
   */
  public static @Nullable Instance namedByTeam(Value call) {
    return call.program().models().role("io-failure").stream()
        .filter(
            row ->
                row.list("after").isEmpty() && distance(row, call) != TypesInUse.Distance.NOWHERE)
        .min(Comparator.comparing(row -> distance(row, call)))
        .map(row -> instanceOf(Optional.of(row), call.program()))
        .orElse(null);
  }

  private static TypesInUse.Distance distance(Model row, Value call) {
    return TypesInUse.distance(call, List.of(row.signature().toString()));
  }

  private static Instance instanceOf(Optional<Model> row, Program program) {
    return Instance.of(
        row.map(each -> program.type(each.signature().toString(), null)).orElse(Type.UNKNOWN));
  }
}
