package dev.faultline.facts.retries.keys;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Repetition;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Gap;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.calls.Contexts;
import dev.faultline.program.flow.Edge;
import dev.faultline.program.flow.FlowSearch;
import dev.faultline.program.flow.FlowSpec;
import dev.faultline.program.flow.Flows;
import dev.faultline.program.flow.Route;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the idempotency keys of a request: in its headers, its query and its body. */
public final class Keys {

  private final Observations observations;
  private final IdentityHashMap<HttpCall, KeySearch> searches = new IdentityHashMap<>();
  private final Map<List<String>, KeyNames> names = new HashMap<>();

  /**
   * One key.
   *
   * @param name as the option {@code idempotencyKeys} spells it
   * @param value the expression that gives it, or the object that holds it
   */
  public record Key(String name, Value value) {}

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
        : search.gaps.isEmpty() ? Answer.NO : Answer.UNKNOWN;
  }

  /**
   * Whether a caller decides if there is a key: it may pass null or a flag for one that is in
   * sight, or it passes the whole body, whose type does not rule one out.
   */
  public boolean mayComeFromCaller(HttpCall request) {
    KeySearch search = search(request);
    return search.conditions.leftToCaller
        || (search.found.isEmpty()
            ? request.keyHolders().stream().anyMatch(Keys::isPassedWhole)
            : search.found.stream().allMatch(Keys::isNullForSomeCaller));
  }

  private static boolean isNullForSomeCaller(Key key) {
    return key.value().origins().stream().anyMatch(Contexts::isPassedIn)
        && key.value().lineageEverywhere().origins().stream().anyMatch(KeyGuards::isNoKey);
  }

  private static boolean isPassedWhole(Value body) {
    FlowSpec<Boolean> unwrapping =
        new FlowSpec<>() {
          @Override
          public @Nullable Boolean visit(Route<Boolean> route, Trail<Boolean> trail) {
            if (Contexts.isPassedIn(route.value()) && isOpenType(route.value().type())) {
              trail.found(route);
            }
            return true;
          }

          @Override
          public boolean follows(Route<Boolean> route, Edge.Via via) {
            Value made = route.value();
            boolean wraps = made.isCall() && !made.is("pairs") && !made.is("formats");
            return via == Edge.Via.COPY
                || (wraps && via != Edge.Via.STORE && via != Edge.Via.CALLER);
          }

          @Override
          public Boolean step(Route<Boolean> route, Edge edge, Trail<Boolean> trail) {
            return true;
          }
        };
    return !FlowSearch.backward(unwrapping).from(body, true).items().isEmpty();
  }

  private static boolean isOpenType(Type type) {
    return type.source() == null ? !Type.isPrimitive(type.name()) : type.source().isAbstract();
  }

  public boolean isIncomplete(HttpCall request) {
    return !search(request).gaps.isEmpty();
  }

  /** The first place where a key may be hidden, of a request whose search {@link #isIncomplete}. */
  public Gap gapIn(HttpCall request) {
    return search(request).gaps.iterator().next();
  }

  /** Where a key may be hidden; empty if the request's {@link #presence} is known. */
  public List<Gap> gaps(HttpCall request) {
    return presence(request) == Answer.UNKNOWN ? List.copyOf(search(request).gaps) : List.of();
  }

  public List<Key> of(HttpCall request) {
    return List.copyOf(search(request).found);
  }

  /**
   * The keys that are added under a condition which the sources do not fix, if no other is sure.
   */
  public List<Key> doubtfulOf(HttpCall request) {
    return List.copyOf(search(request).conditions.doubtful.keySet());
  }

  /** The call that makes a key's value anew in each attempt, or the attempt's number; or null. */
  public static @Nullable Value changeIn(
      Key key, Repetition repetition, Predicate<Value> runsAgain) {
    return Flows.dependency(
        key.value(),
        value ->
            repetition.countsAttempts(value)
                || ((value.is("fresh-value") || value.is("clock"))
                    && runsAgain.test(value)
                    && !isMemoised(value, runsAgain)));
  }

  private KeySearch search(HttpCall request) {
    return searches.computeIfAbsent(request, key -> new KeySearch(request, namesFor(request)));
  }

  private KeyNames namesFor(HttpCall request) {
    return names.computeIfAbsent(
        KeyNames.of(request, observations.ruleset()),
        list -> new KeyNames(list, observations.program()));
  }

  /** Whether a value is made only while none has been made yet. */
  private static boolean isMemoised(Value made, Predicate<Value> runsAgain) {
    Value inner = made;
    for (Value around : made.surroundings()) {
      boolean branches = around.is(Kind.IF) || around.is(Kind.CONDITIONAL);
      boolean guards =
          ((around.is("memoises") || around.is("when-absent")) && !inner.equals(around.receiver()))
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
