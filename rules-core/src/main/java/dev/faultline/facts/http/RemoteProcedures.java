package dev.faultline.facts.http;

import dev.faultline.program.Parts;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.stream.Stream;

/** Finds the procedure that a request's body names, as a JSON-RPC envelope does. */
final class RemoteProcedures {
  /** An envelope is serialised, encoded and wrapped in a body object. */
  private static final int MAX_WRAPPERS = 3;

  private RemoteProcedures() {}

  /** The values that name the procedure; empty if the body is no such envelope. */
  static List<Value> namedIn(List<Value> bodies) {
    List<Value> layer = bodies;
    for (int depth = 0; depth <= MAX_WRAPPERS && !layer.isEmpty(); depth++) {
      List<Value> names = layer.stream().flatMap(RemoteProcedures::namedBy).toList();
      if (!names.isEmpty()) {
        return names;
      }
      layer =
          layer.stream()
              .flatMap(value -> value.origins().stream())
              .flatMap(origin -> Parts.builtFrom(origin).stream())
              .distinct()
              .toList();
    }
    return List.of();
  }

  private static Stream<Value> namedBy(Value body) {
    List<Parts.Entry> entries = body.entries();
    for (Model envelope : body.program().models().role("rpc-envelope")) {
      if (valuesOf(entries, envelope.signature().toString()).findAny().isPresent()) {
        return valuesOf(entries, envelope.text("operation", "method"));
      }
    }
    return Stream.empty();
  }

  private static Stream<Value> valuesOf(List<Parts.Entry> entries, String name) {
    return entries.stream().filter(entry -> name.equals(entry.name())).map(Parts.Entry::value);
  }
}
