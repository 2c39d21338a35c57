package dev.faultline.facts.clients;

import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Kind;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Lineage;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Follows a value back to the clients that it may be. */
final class ClientReader {

  private final Requests requests;
  private final Set<String> configurableTypes;
  private final Map<Value, List<Client>> clients = new HashMap<>();

  ClientReader(Program program, Requests requests) {
    this.requests = requests;
    this.configurableTypes =
        program.models().role("client-setting").stream()
            .map(model -> model.signature().type().text())
            .collect(Collectors.toSet());
  }

  List<Client> read(Value value) {
    List<Client> found = clients.get(value);
    if (found == null) {
      // A client that is derived from itself, as in a loop, adds nothing to its other origins.
      clients.put(value, List.of());

      try {
        found = follow(value);
        clients.put(value, found);
      } finally {

        // A site that runs out of steps must not leave the stand-in behind for the next.
        if (found == null) {
          clients.remove(value);
        }
      }
    }
    return found;
  }

  /** The settings among some calls, with those of what they hand over. */
  Setup setupOf(List<Value> calls) {
    SetupReader reader = new SetupReader(configurableTypes);
    calls.forEach(reader::add);
    return reader.setup();
  }

  private List<Client> follow(Value value) {
    value.program().budget().step();
    Lineage lineage = new Lineage(value, true, ClientReader::isFactory);
    List<Client> found = new ArrayList<>();
    for (Value origin : lineage.origins()) {
      if (origin.is(Kind.LAMBDA)) {
        origin
            .functions("get")
            .forEach(supplier -> supplier.returns().forEach(made -> found.addAll(read(made))));
      } else if (!origin.is(Kind.LITERAL)) {
        SetupReader reader = new SetupReader(configurableTypes);
        reader.readPath(lineage.pathFrom(origin));
        for (Client base : madeAt(origin)) {
          found.add(configured(base, reader.setup()));
        }
      }
    }
    return found.stream().distinct().toList();
  }

  /** A method of the sources is followed, even if it hides a library's factory. */
  private static boolean isFactory(Value value) {
    return value.is("client-factory") && (value.is(Kind.NEW) || value.method() == null);
  }

  private List<Client> madeAt(Value origin) {
    Model factory = origin.model("client-factory");
    // A subclass in the sources sets itself up in ways that its creation does not show.
    if (factory == null || (origin.is(Kind.NEW) && origin.type().source() != null)) {
      return List.of(Client.unknown(origin));
    }
    Model library = requests.library(factory.text("library", ""));
    List<Value> bases = origin.select(factory.list("from"));
    if (bases.isEmpty()) {
      List<Client> transports = transports(origin.select(factory.list("transport")));
      return List.of(
          library == null
              ? Client.unknown(origin)
              : new Client(origin, library, Setup.NONE, transports));
    }
    return bases.stream()
        .flatMap(base -> read(base).stream())
        .map(
            base ->
                base.creation() == null && library != null && factory.flag("finishes")
                    ? new Client(origin, library, base.setup(), base.transports())
                    : base)
        .toList();
  }

  /** A transport that is set later replaces the earlier one. */
  private Client configured(Client base, Setup setup) {
    List<Client> transports =
        transports(
            setup.with("transport").stream()
                .filter(call -> !base.setup().calls().contains(call))
                .flatMap(call -> Setup.parts(call, "transport").stream())
                .toList());
    return new Client(
        base.creation(),
        base.library(),
        base.setup().and(setup),
        transports.isEmpty() ? base.transports() : transports);
  }

  private List<Client> transports(List<Value> given) {
    List<Client> found = given.stream().flatMap(value -> read(value).stream()).toList();
    return found.isEmpty() && !given.isEmpty() ? List.of(Client.unknown(given.get(0))) : found;
  }
}
