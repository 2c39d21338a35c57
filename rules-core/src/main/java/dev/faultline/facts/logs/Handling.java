package dev.faultline.facts.logs;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Parts;
import dev.faultline.program.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What is done to an object between its origin and the log.
 *
 * <p>Following an object to all its aliases would walk much of the program for each log statement.
 * So this stays in the methods on the route, the helpers near them, and the class that has it in a
 * field.
 */
final class Handling {
  private static final int MAX_ALIASES = 300;
  private static final int MAX_HELPER_DEPTH = 2;

  private final List<Value> aliases;
  private final Value reader;

  private Handling(List<Value> aliases, Value reader) {
    this.aliases = aliases;
    this.reader = reader;
  }

  static Handling of(Route route) {
    List<Value> values = route.values();
    List<Value> copies = values.subList(0, Math.max(0, values.indexOf(route.reader)) + 1);
    Set<Frame> frames = copies.stream().map(Value::frame).collect(Collectors.toSet());
    boolean throughField = copies.stream().anyMatch(each -> each.field() != null);
    Set<Value> found = new LinkedHashSet<>(copies);
    Deque<Value> open = new ArrayDeque<>(found);
    while (!open.isEmpty() && found.size() < MAX_ALIASES) {
      Value alias = open.poll();
      if (isWorthFollowing(alias, route.reader, frames, throughField)) {
        alias.copiedTo().stream().filter(found::add).forEach(open::add);
      }
    }
    return new Handling(List.copyOf(found), route.reader);
  }

  /** What is put into it. */
  List<Parts.Entry> entries() {
    return Parts.addedThrough(aliases, reader);
  }

  /** The calls that are made on it or that receive it. */
  List<Value> calls() {
    return aliases.stream()
        .map(Value::parent)
        .filter(use -> use != null && use.isCall() && use.mayPrecede(reader))
        .distinct()
        .toList();
  }

  /** The calls that are made right on a view of it, as in {@code map.keySet().removeAll(names)}. */
  List<Value> callsOnViews() {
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

  List<Value> callsOnIt() {
    return calls().stream()
        .filter(call -> call.receiver() != null && aliases.contains(call.receiver()))
        .toList();
  }

  private static boolean isWorthFollowing(
      Value alias, Value reader, Set<Frame> frames, boolean throughField) {
    if (alias.is(Kind.ASSIGN) && alias.child(0).field() != null) {
      return throughField && alias.frame().caller() == null;
    }
    Value use = alias.parent();
    if (use == null || !use.isCall() || use.method() == null || alias.equals(use.receiver())) {
      return true;
    }
    return !use.method().isGenerated() && use.mayPrecede(reader) && isNear(alias.frame(), frames);
  }

  private static boolean isNear(Frame frame, Set<Frame> frames) {
    Frame at = frame;
    for (int depth = 1;
        depth < MAX_HELPER_DEPTH && !frames.contains(at) && at.caller() != null;
        depth++) {
      at = Objects.requireNonNull(at.caller()).frame();
    }
    return frames.contains(at);
  }
}
