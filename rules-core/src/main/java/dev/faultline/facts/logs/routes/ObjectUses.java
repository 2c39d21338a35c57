package dev.faultline.facts.logs.routes;

import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Parts;
import dev.faultline.program.flow.Route;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What is done to an object between a value on a route and the log. */
public final class ObjectUses {

  private final List<Value> aliases;
  private final Value reader;

  private ObjectUses(List<Value> aliases, Value reader) {
    this.aliases = aliases;
    this.reader = reader;
  }

  public static ObjectUses of(Route<View> route) {
    return new ObjectUses(route.value().aliases(), route.reader());
  }

  /** What is put into it. */
  public List<Parts.Entry> entries() {
    return Parts.addedThrough(aliases, reader);
  }

  /** The calls that are made on it or that receive it. */
  public List<Value> calls() {
    return aliases.stream()
        .map(Value::parent)
        .filter(use -> use != null && use.isCall() && use.mayPrecede(reader))
        .distinct()
        .toList();
  }

  /** The calls that are made right on a view of it, as in {@code map.keySet().removeAll(names)}. */
  public List<Value> callsOnViews() {
    return callsOnIt().stream()
        .filter(call -> call.is("collection-view"))
        .map(Value::parent)
        .filter(use -> use != null && use.is(Kind.CALL) && !testsValuesAlone(use))
        .toList();
  }

  /** Dropping the entries that are null or empty hides nothing. */
  private static boolean testsValuesAlone(Value removal) {
    List<Value> calls =
        removal.callees().stream().flatMap(test -> test.values(Kind.CALL).stream()).toList();
    return calls.stream().anyMatch(call -> call.is("entry-value"))
        && calls.stream().noneMatch(call -> call.is("entry-key"));
  }

  public List<Value> callsOnIt() {
    Set<Value> all = new HashSet<>(aliases);
    return calls().stream()
        .filter(call -> call.receiver() != null && all.contains(call.receiver()))
        .toList();
  }
}
