package dev.faultline.facts.callbacks.guards;

import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.DataSources;
import dev.faultline.facts.callbacks.storage.DataSources.Use;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.callbacks.storage.Stores;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Effects;
import dev.faultline.facts.callbacks.work.Emptiness;
import dev.faultline.facts.callbacks.work.Unseen;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Kind;
import dev.faultline.program.Found;
import dev.faultline.program.Frame;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Decisions.Decision;
import dev.faultline.program.paths.StagedDecisions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The tests in one callback that rest on stored state or on a call out of sight, and what each
 * decides.
 */
public final class StoredTests {
  private final Work work;
  private final Database database;
  private final Requests requests;
  private final List<Value> ofAnswers = new ArrayList<>();
  private final List<StoredTest> all = new ArrayList<>();
  private final List<Value> unread = new ArrayList<>();
  private final Map<Value, Boolean> sources = new HashMap<>();
  private final Map<Value, Optional<Access>> accesses = new HashMap<>();
  private final Map<Value, List<Emptiness>> keyTests = new HashMap<>();
  private final Map<List<Emptiness>, StagedDecisions> withKeys = new HashMap<>();

  /**
   * One source of one test.
   *
   * @param access null if the source is a call out of sight
   * @param columns what the test reads of the result; none if it asks only whether there is one
   * @param implicit whether the test is a stream, a loop or a reactive chain that may be empty
   */
  public record StoredTest(
      Value test, Value source, @Nullable Access access, Set<String> columns, boolean implicit) {}

  public StoredTests(Work work, Database database, Requests requests) {
    this.requests = requests;
    this.work = work;
    this.database = database;
    Set<Value> implicit = new LinkedHashSet<>();
    work.effects()
        .forEach(
            effect ->
                implicitTestsOf(effect.site()).forEach(decision -> implicit.add(decision.test())));
    List<Value> tests =
        work.decisions().run().tests().stream().filter(test -> !implicit.contains(test)).toList();
    tests.stream().filter(this::mayDecide).forEach(test -> add(test, false));
    implicit.forEach(test -> add(test, true));
  }

  public List<StoredTest> all() {
    return all;
  }

  /** The tests of a status that another system has answered with. */
  List<Value> ofAnswers() {
    return ofAnswers;
  }

  /** The tests that rest on more than could be followed. */
  List<Value> unread() {
    return unread;
  }

  /** The outcome that a test must have for an effect to run, or null if it runs either way. */
  public @Nullable Decision decision(StoredTest stored, Effect effect) {
    Value test = stored.test();
    if (stored.implicit()) {
      return implicitTestsOf(effect.site()).stream()
          .filter(each -> each.test().equals(test))
          .findFirst()
          .orElse(null);
    }
    Decision decision = work.decision(test, effect);
    Access access = stored.access();
    return decision != null || access == null ? decision : decisionWithKey(test, access, effect);
  }

  private @Nullable Decision decisionWithKey(Value test, Access access, Effect effect) {
    List<Emptiness> asked =
        keyTests.computeIfAbsent(access.call(), call -> OptionalKeys.testsOf(access, work)).stream()
            .filter(each -> work.decision(each.test(), effect) == null)
            .toList();
    return asked.isEmpty()
        ? null
        : withKeys
            .computeIfAbsent(
                asked,
                key -> new StagedDecisions(work.frame(), () -> OptionalKeys.present(asked, work)))
            .by(test, effect.site());
  }

  private boolean mayDecide(Value test) {
    boolean negation = test.is(Kind.UNARY) && test.name().equals("!");
    return !negation
        && work.mayDecide(test)
        && work.effects().stream().anyMatch(effect -> test.mayPrecede(effect.site()));
  }

  private void add(Value test, boolean implicit) {
    Found<Use> uses =
        DataSources.search(
            test, each -> each.isCall() && sources.computeIfAbsent(each, this::isSource));
    if (!uses.isWhole() && uses.items().isEmpty()) {
      unread.add(test);
    }
    for (Use use : uses.items()) {
      Value source = use.source();
      if (requests.isRequest(source)) {
        if (use.columns().stream().anyMatch(column -> CallbackWords.isState(work.program(), column))
            && !ofAnswers.contains(test)) {
          ofAnswers.add(test);
        }
        continue;
      }
      Access access = accesses.computeIfAbsent(source, this::accessBy).orElse(null);
      Set<String> columns = use.columns();
      if (columns.isEmpty() && access != null) {
        columns =
            new LinkedHashSet<>(access.selected().size() == 1 ? access.selected() : List.of());
        columns.removeIf(column -> !isTestedByValue(column));
      }
      all.add(new StoredTest(test, source, access, columns, implicit));
    }
  }

  /**
   * A query for one such column is tested for its value, and one for any other for whether there is
   * a row.
   */
  private boolean isTestedByValue(String column) {
    Program program = work.program();
    return CallbackWords.isState(program, column)
        || (CallbackWords.endsIn(program, column, "quantity-word") && !column.equals("count"));
  }

  boolean restsOnStore(Value value) {
    return !DataSources.of(
            value, each -> each.isCall() && sources.computeIfAbsent(each, this::isSource))
        .isEmpty();
  }

  private Optional<Access> accessBy(Value call) {
    return Optional.ofNullable(database.describeAny(call));
  }

  private boolean isSource(Value value) {
    return database.isAccess(value)
        || requests.isRequest(value)
        || Effects.isGuardCall(value)
        || Unseen.isCall(value)
        || (Stores.isAccess(value) && !isFixedCollection(value));
  }

  /** In {@code FINAL_STATES.contains(status)} it is the status that is tested. */
  private boolean isFixedCollection(Value call) {
    Access read =
        call.ownerType().name().startsWith("java.")
            ? accesses.computeIfAbsent(call, this::accessBy).orElse(null)
            : null;
    return read != null
        && !read.isWrite()
        && read.medium() != Access.Medium.SHARED
        && work.effects().stream()
            .map(Effect::access)
            .noneMatch(write -> write != null && write.sharesTable(read));
  }

  /**
   * What must not be empty, or must be, for a site in a loop, a stream or a reactive chain to run.
   */
  private static List<Decision> implicitTestsOf(Value site) {
    List<Decision> decisions = new ArrayList<>();
    Value inner = site;
    for (Value outer : site.surroundings()) {
      Value receiver = outer.receiver();
      boolean fed =
          inner.frame().entry() == Frame.Entry.CALLBACK && !inner.frame().equals(outer.frame());
      if (outer.is(Kind.FOR_EACH) && inner.node() == outer.node().last()) {
        decisions.add(new Decision(outer.child(0), true));
      } else if (receiver != null && !receiver.equals(inner) && outer.is("on-empty")) {
        decisions.add(new Decision(receiver, false));
      } else if (receiver != null
          && fed
          && (outer.is("feeds") || outer.is("feeds-elements"))
          && !outer.is("when-present")) {
        decisions.add(new Decision(receiver, true));
      }
      inner = outer;
    }
    return decisions;
  }
}
