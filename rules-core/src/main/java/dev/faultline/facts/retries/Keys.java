package dev.faultline.facts.retries;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Contexts;
import dev.faultline.program.Flows;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the idempotency keys of a request: in its headers, its query and its body. */
public final class Keys {
  private static final int MAX_WRAPPERS = 3;

  private final Observations observations;
  private final IdentityHashMap<HttpCall, KeySearch> searches = new IdentityHashMap<>();

  /**
   * One key.
   *
   * @param name as the option {@code idempotencyKeys} spells it
   * @param value the expression that gives it, or the object that holds it
   */
  record Key(String name, Value value) {}

  private Keys(Observations observations) {
    this.observations = observations;
  }

  public static Keys in(Observations observations) {
    return observations.shared(Keys.class, Keys::new);
  }

  /** Whether a request carries a key. It may where its headers are made out of sight. */
  public Answer presence(HttpCall request) {
    KeySearch search = search(request);
    return !search.found.isEmpty() || request.details().text("fresh-key") != null
        ? Answer.YES
        : search.incomplete ? Answer.UNKNOWN : Answer.NO;
  }

  /**
   * Whether no key is in sight, but the whole body is passed in and its type does not rule one out.
   */
  boolean mayComeFromCaller(HttpCall request) {
    return search(request).found.isEmpty()
        && request.keyHolders().stream().anyMatch(body -> isPassedWhole(body, MAX_WRAPPERS));
  }

  private static boolean isPassedWhole(Value body, int wrappers) {
    return body.origins().stream()
        .anyMatch(
            origin ->
                Contexts.isPassedIn(origin)
                    ? isOpenType(origin.type())
                    : wrappers > 0
                        && origin.isCall()
                        && origin.method() == null
                        && !origin.is("pairs")
                        && !origin.is("formats")
                        && Comparisons.operands(origin).stream()
                            .anyMatch(inner -> isPassedWhole(inner, wrappers - 1)));
  }

  private static boolean isOpenType(Type type) {
    return type.source() == null ? !Type.isPrimitive(type.name()) : type.source().isAbstract();
  }

  boolean isIncomplete(HttpCall request) {
    return search(request).incomplete;
  }

  List<Key> of(HttpCall request) {
    return List.copyOf(search(request).found);
  }

  /** The call that makes a key's value anew in each attempt, or the attempt's number; or null. */
  static @Nullable Value changeIn(Key key, Repetition repetition, Predicate<Value> runsAgain) {
    return Flows.dependency(
        key.value(),
        value ->
            repetition.countsAttempts(value)
                || ((value.is("fresh-value") || value.is("clock"))
                    && runsAgain.test(value)
                    && !isMemoised(value, runsAgain)));
  }

  private KeySearch search(HttpCall request) {
    return searches.computeIfAbsent(
        request, key -> new KeySearch(request, KeyNames.of(request, observations.ruleset())));
  }

  /** Whether a value is made only while none has been made yet. */
  private static boolean isMemoised(Value made, Predicate<Value> runsAgain) {
    Value inner = made;
    for (Value around : made.surroundings()) {
      boolean branches = around.is(Kind.IF) || around.is(Kind.CONDITIONAL);
      boolean guards =
          around.is("memoises")
              || around.is("when-absent")
              || (branches && !inner.equals(around.child(0)) && testsWhatItSets(around, made));
      if (guards && runsAgain.test(around)) {
        return true;
      }
      inner = around;
    }
    return false;
  }

  /**
   * Whether a branch's condition reads a variable or a property that the new value can end up in.
   */
  private static boolean testsWhatItSets(Value branch, Value made) {
    List<Node> condition = branch.node().child(0).subtree();
    Value assignment = branch.parent();
    List<Node> guarded =
        (assignment != null && assignment.is(Kind.ASSIGN) ? assignment : branch).node().subtree();
    Set<String> written =
        guarded.stream()
            .filter(node -> node.is(Kind.ASSIGN) || node.is(Kind.CALL))
            .map(
                node ->
                    node.is(Kind.ASSIGN)
                        ? node.child(0).text()
                        : node.text().replaceFirst("^set", ""))
            .map(Words::joined)
            .collect(Collectors.toSet());
    return condition.stream()
        .map(branch.frame()::at)
        .filter(read -> read.is(Kind.NAME) || read.property() != null)
        .anyMatch(
            read ->
                read.dependsOn(made::equals)
                    || read.lineage().values().stream()
                        .anyMatch(
                            each ->
                                each.property() != null
                                    && written.contains(Words.joined(each.property()))));
  }
}
