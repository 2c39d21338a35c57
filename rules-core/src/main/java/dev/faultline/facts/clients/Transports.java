package dev.faultline.facts.clients;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.settings.Settings;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Says what a client sends through: what it is given, or what its library picks. */
final class Transports {
  private final Observations observations;
  private final Requests requests;

  Transports(Observations observations) {
    this.observations = observations;
    this.requests = Requests.in(observations);
  }

  List<ClientRoute> routesFrom(Client client) {
    List<Client> below = client.transports().isEmpty() ? defaultOf(client) : client.transports();
    if (below.isEmpty()) {
      return List.of(new ClientRoute(List.of(client)));
    }
    return below.stream()
        .flatMap(transport -> routesFrom(transport).stream())
        .map(
            route ->
                new ClientRoute(Stream.concat(Stream.of(client), route.layers().stream()).toList()))
        .toList();
  }

  private List<Client> defaultOf(Client client) {
    List<String> names = client.detail("transports");
    if (names.isEmpty()) {
      return List.of();
    }
    Client unknown =
        new Client(
            null,
            null,
            new Setup(
                List.of(),
                Stream.ofNullable(client.creation())
                    .map(made -> Gap.unknownValue(made, "which transport the client picks"))
                    .toList()),
            List.of());
    boolean looksAtClasspath = !client.detail("marker").isEmpty();
    if (looksAtClasspath
        && (!isOnClasspath(client.detail("marker")) || isChosenBySetting(client))) {
      return List.of(unknown);
    }
    return List.of(
        names.stream()
            .map(requests::library)
            .filter(Objects::nonNull)
            // A team's model may name a transport that leads back to the client.
            .filter(library -> library.list("transports").isEmpty())
            .filter(library -> !looksAtClasspath || isOnClasspath(library.list("marker")))
            .findFirst()
            .map(library -> new Client(client.creation(), library, Setup.NONE, List.of()))
            .orElse(unknown));
  }

  private boolean isOnClasspath(List<String> classes) {
    return classes.stream().anyMatch(observations.program()::hasLibraryClass);
  }

  private boolean isChosenBySetting(Client client) {
    Value creation = client.creation();
    return creation != null
        && client.detail("transport-setting").stream()
            .anyMatch(
                key ->
                    !Settings.in(observations)
                        .matching(key, creation.frame().applications())
                        .isEmpty());
  }
}
