package dev.faultline.facts.callbacks.guards;

import dev.faultline.facts.callbacks.guards.StoredTests.StoredTest;
import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.Access.Change;
import dev.faultline.facts.callbacks.storage.Access.Medium;
import dev.faultline.facts.callbacks.storage.Access.Operation;
import dev.faultline.facts.callbacks.storage.Access.Trait;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.callbacks.storage.Table;
import dev.faultline.facts.callbacks.storage.Upstream;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Effects;
import dev.faultline.facts.callbacks.work.Unseen;
import dev.faultline.facts.callbacks.work.Vocabulary;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.parse.Kind;
import dev.faultline.program.Decisions.Decision;
import dev.faultline.program.Instance;
import dev.faultline.program.Program;
import dev.faultline.program.Run;
import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the guards that are tests: of a row count, a claim, a stored status or a lookup. */
final class TestedGuards {
  private final Work work;
  private final Program program;
  private final Marks marks;
  private final StoredTests tests;
  private final Map<List<Object>, Run> supposed = new HashMap<>();
  private final List<EffectGuard> guards = new ArrayList<>();
  private final Set<Effect> guarded = new HashSet<>();

  /** The effects of which a further guard could still change the verdict or show in an answer. */
  private final Set<Effect> open = new LinkedHashSet<>();

  TestedGuards(Work work, Marks marks, StoredTests tests) {
    this.work = work;
    this.program = work.program();
    this.marks = marks;
    this.tests = tests;
  }

  /**
   * Each test costs runs, so memory and calls out of sight are tried only for the effects that
   * nothing else guards.
   */
  List<EffectGuard> find(List<EffectGuard> untested) {
    work.effects().stream()
        .filter(effect -> effect.harmful() && !effect.onFailure())
        .forEach(open::add);
    tests.all().stream().filter(TestedGuards::isDurable).forEach(this::addFor);
    Stream.concat(untested.stream(), guards.stream())
        .filter(EffectGuard::atomic)
        .map(EffectGuard::effect)
        .forEach(open::remove);
    tests.all().stream().filter(test -> test.access() == null).forEach(this::addFor);
    open.removeAll(guarded);
    tests.all().stream()
        .filter(test -> test.access() != null && !isDurable(test))
        .forEach(this::addFor);
    return guards;
  }

  private static boolean isDurable(StoredTest test) {
    Access access = test.access();
    return access != null
        && (access.medium() == Medium.DATABASE || access.medium() == Medium.SHARED);
  }

  private void addFor(StoredTest test) {
    Access access = test.access();
    if (candidatesFor(test).isEmpty()) {
      return;
    }
    if (access == null) {
      addUnseen(test);
    } else if (hasEventKey(access) && access.isWrite()) {
      addAtomic(test, access);
    } else if (hasEventKey(access)) {
      addChecked(test, access);
    }
  }

  /**
   * In a large handler, a second plain read adds too little to an effect's first guard to be worth
   * its runs.
   */
  private List<Effect> candidatesFor(StoredTest test) {
    Access access = test.access();
    boolean plain =
        work.isLarge() && access != null && !access.isWrite() && !access.has(Trait.LOCKS_ROWS);
    return open.stream()
        .filter(
            effect -> !(plain && guarded.contains(effect)) && test.test().mayPrecede(effect.site()))
        .toList();
  }

  private void add(EffectGuard guard) {
    guards.add(guard);
    guarded.add(guard.effect());
    if (guard.atomic() && !guard.inMemory()) {
      open.remove(guard.effect());
    }
  }

  private static boolean hasEventKey(Access access) {
    return access.medium() == Medium.DATABASE
        || (access.keys().stream().anyMatch(key -> key.constant() == null)
            && access.keys().stream().noneMatch(Database::isFresh));
  }

  private void addUnseen(StoredTest test) {
    Value call = test.source();
    boolean own = Effects.isGuardCall(call);
    boolean direct =
        test.columns().isEmpty()
            && !Vocabulary.says(program, Unseen.nameOf(call), "proof-word")
            && !Vocabulary.says(program, Unseen.nameOf(call), "lock-word");
    if (own
        || direct
        || test.columns().stream().anyMatch(column -> Vocabulary.isState(program, column))) {
      String description = "a test of " + call.ownerType().simpleName() + "." + call.name();
      forDecided(
          test,
          (effect, decision) ->
              add(
                  new EffectGuard(
                      effect,
                      own ? Medium.SHARED : Medium.UNKNOWN,
                      true,
                      description,
                      call.place(),
                      call,
                      null,
                      decision)));
    }
  }

  private void addAtomic(StoredTest test, Access write) {
    String description = atomicStep(write);
    if (description == null) {
      return;
    }
    boolean unseen =
        write.is(Operation.WRITE) || (write.has(Trait.UNSEEN) && !marks.isConditional(write));
    Medium medium = unseen ? Medium.UNKNOWN : write.medium();
    Effect mark =
        work.effects().stream()
            .filter(effect -> effect.site().equals(write.call()))
            .findFirst()
            .orElse(null);
    forDecided(
        test,
        (effect, decision) ->
            add(
                new EffectGuard(
                    effect,
                    medium,
                    true,
                    description,
                    write.place(),
                    write.call(),
                    mark,
                    decision)));
  }

  /** Says how a write's result tells the first delivery from the others; null if it does not. */
  private @Nullable String atomicStep(Access write) {
    if (write.medium() != Medium.DATABASE) {
      boolean tells = !write.is(Operation.UPSERT) && !marks.isLock(write);
      return !tells
          ? null
          : write.medium() == Medium.MEMORY
              ? write.table().name()
              : "the result of " + write.describe();
    }
    boolean counts =
        write.has(Trait.SKIPS_DUPLICATES)
            || write.is(Operation.DELETE)
            || write.is(Operation.WRITE)
            || (write.has(Trait.UNSEEN) && write.is(Operation.UPDATE))
            || marks.isConditional(write);
    return counts ? "the row count of " + write.describe() : null;
  }

  private void addChecked(StoredTest test, Access read) {
    List<Effect> writes =
        marks.writesTo(read).stream()
            .filter(
                write ->
                    test.test().mayPrecede(write.site())
                        && changesOutcome(test, read, Marks.accessOf(write)))
            .toList();
    if (writes.isEmpty()) {
      return;
    }
    forDecided(
        test,
        effect -> writes.stream().anyMatch(mark -> isOnOnePath(mark, effect)),
        (effect, decision) ->
            writes.stream()
                .filter(
                    mark ->
                        isOnOnePath(mark, effect)
                            && stopsRepeat(test, read, mark, effect, decision))
                .findFirst()
                .ifPresent(
                    mark ->
                        add(
                            new EffectGuard(
                                effect,
                                read.medium(),
                                false,
                                describe(test, read, mark),
                                read.place(),
                                read.call(),
                                mark,
                                decision))));
  }

  private String describe(StoredTest test, Access read, Effect mark) {
    if (read.medium() != Medium.DATABASE) {
      return read.medium() == Medium.MEMORY
          ? read.table().name()
          : "a lookup by " + read.describe();
    }
    String table = read.table().name().isEmpty() ? "the database" : read.table().name();
    String column = advancedColumn(test, Marks.accessOf(mark));
    return column == null
        ? "a lookup in " + table
        : "a test of the stored " + column + " in " + table;
  }

  private boolean changesOutcome(StoredTest test, Access read, Access write) {
    if (read.medium() != Medium.DATABASE) {
      return !write.has(Trait.EXPIRY) && (write.is(Operation.DELETE) || !marks.isLock(write));
    }
    return advancedColumn(test, write) != null
        || (test.columns().isEmpty() && (write.addsRow() || write.is(Operation.DELETE)))
        || leavesSelection(read, write);
  }

  private @Nullable String advancedColumn(StoredTest test, Access write) {
    return test.columns().stream()
        .filter(column -> marks.advances(write, column) && !picksBy(test, column))
        .findFirst()
        .orElse(null);
  }

  private boolean picksBy(StoredTest test, String column) {
    return !Vocabulary.isState(program, column)
        && Objects.requireNonNull(test.access()).conditions().stream()
            .anyMatch(each -> each.column().equals(column));
  }

  /** Whether the write moves a row into, or out of, what the read asks for. */
  private boolean leavesSelection(Access read, Access write) {
    return read.conditions().stream()
        .anyMatch(
            condition ->
                marks.advances(write, condition.column())
                    && (!condition.equality()
                        || !Vocabulary.endsIn(program, condition.column(), "stamp-word")));
  }

  private boolean isOnOnePath(Effect mark, Effect effect) {
    Run run = work.decisions().run();
    return mark.equals(effect)
        || run.reachesAfter(mark.site(), effect.site())
        || run.reachesAfter(effect.site(), mark.site());
  }

  /** False if the test is sure to come out the same for a second delivery. */
  private boolean stopsRepeat(
      StoredTest test, Access read, Effect mark, Effect effect, Decision decision) {
    Access write = Marks.accessOf(mark);
    String column = read.medium() == Medium.DATABASE ? advancedColumn(test, write) : null;
    if (test.implicit()) {
      return column != null || !write.addsRow() || !decision.outcome() || isFiltered(test.test());
    }
    if (column != null) {
      Change change = write.change(column);
      Object written = change == null ? null : change.constant();
      if (written == null && Vocabulary.isState(program, column)) {
        return true;
      }
      if (asksForPresence(decision) && (written == null || onlyValidates(test, column, mark))) {
        return false;
      }
      if (written == null && countsRounds(decision.test(), column)) {
        return false;
      }
      // Of a time or an id that is written, it is known at least that it is there.
      return mayStop(
          afterWriting(
              read, column, Objects.requireNonNullElse(written, Instance.of(Type.UNKNOWN))),
          decision);
    }
    if (read.medium() == Medium.DATABASE && leavesSelection(read, write)) {
      return true;
    }
    // A lookup that must find something is an existence check, unless the handler removes what it
    // finds.
    return write.is(Operation.DELETE)
        ? mayStop(whenNotFound(read), decision)
        : whenNotFound(read).reaches(effect.site());
  }

  /** Asking for an id guards nothing, unless the method that asks goes on to clear that id. */
  private boolean onlyValidates(StoredTest test, String column, Effect mark) {
    return Vocabulary.endsIn(program, column, "stamp-word")
        && !mark.site().frame().isWithin(test.test().frame());
  }

  /** An id or a code bounds no loop: it has only travelled in one map with what does. */
  private boolean countsRounds(Value test, String column) {
    Value loop = test.parent();
    return loop != null
        && loop.is(Kind.LOOP)
        && test.name().startsWith("<")
        && Vocabulary.endsIn(program, column, "code-word");
  }

  /** Whether an effect needs a value to be there or above zero, as a written id or time is. */
  private static boolean asksForPresence(Decision decision) {
    Value test = decision.test();
    if (test.is(Kind.BINARY) && test.name().equals(decision.outcome() ? "&&" : "||")) {
      return test.children().stream()
          .anyMatch(part -> asksForPresence(new Decision(part, decision.outcome())));
    }
    if (test.isCall()) {
      String role = decision.outcome() ? "presence-test" : "absence-test";
      return test.program().models().words(role).contains(test.name());
    }
    return test.is(Kind.BINARY)
        && (Long.valueOf(0).equals(test.child(1).constant())
            || Symbol.NULL.equals(test.child(1).constant()))
        && (decision.outcome() ? Set.of(">", ">=", "!=") : Set.of("<", "<=", "=="))
            .contains(test.name());
  }

  private static boolean mayStop(Run run, Decision decision) {
    return run.mayComeOut(decision.test(), !decision.outcome());
  }

  /**
   * Whether a stream lets its elements through by a function of its own, which may ask for absence.
   */
  private static boolean isFiltered(Value stream) {
    return stream.lineage().values().stream()
        .anyMatch(each -> each.arguments().stream().anyMatch(argument -> argument.is(Kind.LAMBDA)));
  }

  private Run whenNotFound(Access read) {
    return supposed.computeIfAbsent(
        List.of(read.call()),
        key -> work.scenario().assume(read.call(), Symbol.NULL).run(work.frame()));
  }

  private Run afterWriting(Access read, String column, Object written) {
    Function<Value, @Nullable Object> stored =
        value -> {
          String property = value.field() != null || value.is("loads") ? value.property() : null;
          boolean scalar =
              value.equals(read.call())
                  && read.selected().equals(List.of(column))
                  && value.type().boxed().name().startsWith("java.lang.");
          return scalar
                  || (property != null
                      && Table.column(property).equals(column)
                      && Upstream.has(value, read.call()::equals))
              ? written
              : null;
        };
    return supposed.computeIfAbsent(
        List.of(read.call(), column, written),
        key -> work.scenario().assume(stored).run(work.frame()));
  }

  private void forDecided(StoredTest test, BiConsumer<Effect, Decision> action) {
    forDecided(test, effect -> true, action);
  }

  private void forDecided(
      StoredTest test, Predicate<Effect> wanted, BiConsumer<Effect, Decision> action) {
    for (Effect effect : candidatesFor(test)) {
      Decision decision = wanted.test(effect) ? tests.decision(test, effect) : null;
      if (decision != null) {
        action.accept(effect, decision);
      }
    }
  }
}
