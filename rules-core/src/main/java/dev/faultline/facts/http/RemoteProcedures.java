package dev.faultline.facts.http;

import dev.faultline.program.Value;
import dev.faultline.program.flow.Parts;
import dev.faultline.ruleset.Model;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the procedure that a request's body names, as a JSON-RPC envelope does. */
final class RemoteProcedures {

  private RemoteProcedures() {}

  /** The values that name the procedure; empty if the body is no such envelope. */
  static List<Value> namedIn(List<Value> bodies) {
    List<Value> layer = bodies;
    Set<Value> seen = new HashSet<>(bodies);
    // An envelope is serialised, encoded and wrapped in a body object.
    while (!layer.isEmpty()) {
      List<Value> names = layer.stream().flatMap(RemoteProcedures::namedBy).toList();
      if (!names.isEmpty()) {
        return names;
      }
      layer =
          layer.stream()
              .flatMap(value -> value.origins().stream())
              .filter(Value::isCall)
              .flatMap(origin -> Parts.builtFrom(origin).stream())
              .filter(seen::add)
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
