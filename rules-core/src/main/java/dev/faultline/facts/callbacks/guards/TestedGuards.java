package dev.faultline.facts.callbacks.guards;

import dev.faultline.facts.callbacks.guards.StoredTests.StoredTest;
import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.Access.Medium;
import dev.faultline.facts.callbacks.storage.Access.Operation;
import dev.faultline.facts.callbacks.storage.Access.Trait;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Effects;
import dev.faultline.facts.callbacks.work.Emptiness;
import dev.faultline.facts.callbacks.work.Unseen;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.parse.Kind;
import dev.faultline.program.Field;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Decisions.Decision;
import dev.faultline.program.paths.LostOutcome;
import dev.faultline.program.paths.Run;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the guards that are tests: of a row count, a claim, a stored status or a lookup. */
final class TestedGuards {
  private final Work work;
  private final Program program;
  private final Marks marks;
  private final StoredTests tests;
  private final Predicate<EffectGuard> isExclusive;
  private final SecondDelivery repeats;
  private final GrownCollections children;
  private final List<EffectGuard> guards = new ArrayList<>();
  private final Set<Effect> guarded = new HashSet<>();

  /** The effects of which a further guard could still change the verdict or show in an answer. */
  private final Set<Effect> open = new LinkedHashSet<>();

  /** The predicate says whether a check lets only one delivery through at a time. */
  TestedGuards(Work work, Marks marks, StoredTests tests, Predicate<EffectGuard> isExclusive) {
    this.isExclusive = isExclusive;
    this.work = work;
    this.program = work.program();
    this.marks = marks;
    this.tests = tests;
    this.repeats = new SecondDelivery(work, marks);
    this.children = new GrownCollections(work);
  }

  /**
   * Each test costs runs, so memory and calls out of sight are tried only for the effects that
   * nothing else guards.
   */
  List<EffectGuard> find(List<EffectGuard> untested) {
    open.addAll(work.harmfulEffects());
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
    open.stream().filter(effect -> !guarded.contains(effect)).forEach(this::addPossible);
    return guards;
  }

  /**
   * A test that could not be followed, or one of another system's state before a request to change
   * that.
   */
  private void addPossible(Effect effect) {
    addPossible(effect, tests.unread(), "a test with too many sources");
    if (effect.receiver() == Effect.Receiver.REMOTE) {
      addPossible(effect, tests.ofAnswers(), "a test of another system's answer");
    }
    work.effects().stream()
        .filter(claim -> mayBeHeeded(claim, effect))
        .findFirst()
        .ifPresent(
            claim ->
                guards.add(
                    EffectGuard.untested(
                        effect,
                        Medium.UNKNOWN,
                        "the result of " + Marks.accessOf(claim).describe(),
                        claim.place(),
                        null)));
  }

  /**
   * Whether a write's result tells the first delivery, and is used in a way that cannot be
   * followed.
   */
  private boolean mayBeHeeded(Effect claim, Effect effect) {
    Access write = claim.access();
    Value use = claim.site().parent();
    if (write == null
        || write.medium() == Medium.MEMORY
        || use == null
        || use.is(Kind.BLOCK)
        || !hasEventKey(write)
        || atomicStep(write) == null) {
      return false;
    }
    boolean isFlag = claim.site().type().isBoolean();
    return LostOutcome.between(
            claim.site(), isFlag ? (Object) true : 1L, isFlag ? (Object) false : 0L, effect.site())
        != null;
  }

  private void addPossible(Effect effect, List<Value> candidates, String description) {
    candidates.stream()
        .filter(test -> work.decision(test, effect) != null)
        .findFirst()
        .ifPresent(
            test ->
                guards.add(
                    EffectGuard.untested(effect, Medium.UNKNOWN, description, test.place(), null)));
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
      addByChildren(test, access);
    }
  }

  /** In a handler too large to be read whole, a second plain read is not worth its runs. */
  private List<Effect> candidatesFor(StoredTest test) {
    Access access = test.access();
    boolean spared =
        !work.isWhole() && access != null && !access.isWrite() && !access.has(Trait.LOCKS_ROWS);
    return open.stream()
        .filter(
            effect ->
                !(spared && guarded.contains(effect)) && test.test().mayPrecede(effect.site()))
        .toList();
  }

  private void add(EffectGuard found) {
    EffectGuard guard =
        !found.inMemory() && hasWayRound(found.decision())
            ? EffectGuard.untested(
                found.effect(),
                Medium.UNKNOWN,
                found.description() + " in a wider condition",
                found.place(),
                null)
            : found;
    guards.add(guard);
    guarded.add(guard.effect());
    if (!guard.inMemory() && (guard.atomic() || isExclusive.test(guard))) {
      open.remove(guard.effect());
    }
  }

  /**
   * As in {@code forced || isNew(id)}, where a part that reads nothing stored lets the effect run.
   */
  private boolean hasWayRound(@Nullable Decision decision) {
    return decision != null
        && decision.test().is(Kind.BINARY)
        && decision.test().name().equals(decision.outcome() ? "||" : "&&")
        && decision.test().children().stream()
            .anyMatch(part -> !asksForKey(part) && !tests.restsOnStore(part));
  }

  private static boolean asksForKey(Value part) {
    return Emptiness.in(part.is(Kind.UNARY) ? part.child(0) : part) != null;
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
            && !CallbackWords.says(program, Unseen.nameOf(call), "proof-word")
            && !CallbackWords.says(program, Unseen.nameOf(call), "lock-word");
    if (own
        || direct
        || test.columns().stream().anyMatch(column -> CallbackWords.isState(program, column))) {
      String description = "a test of " + call.ownerType().simpleName() + "." + call.name();
      addOneStep(test, own ? Medium.SHARED : Medium.UNKNOWN, description, null);
    }
  }

  private void addAtomic(StoredTest test, Access write) {
    String description = atomicStep(write);
    if (description == null || isLimit(test, write)) {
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
    addOneStep(test, medium, description, mark);
  }

  /** A counter that stops nothing when it comes to 2 is a rate limit or a quota. */
  private boolean isLimit(StoredTest test, Access write) {
    return write.medium() != Medium.DATABASE
        && write.is(Operation.UPDATE)
        && candidatesFor(test).stream()
            .map(Effect::site)
            .allMatch(work.scenario().assume(write.call(), 2L).run(work.frame())::reaches);
  }

  /** Adds a guard whose one call both tests and writes, for each effect that it decides. */
  private void addOneStep(
      StoredTest test, Medium medium, String description, @Nullable Effect mark) {
    Value call = test.source();
    for (Effect effect : candidatesFor(test)) {
      Decision decision = tests.decision(test, effect);
      if (decision != null) {
        add(new EffectGuard(effect, medium, true, description, call.place(), call, mark, decision));
      }
    }
  }

  /** Says how a write's result tells the first delivery from the others; null if it does not. */
  private @Nullable String atomicStep(Access write) {
    if (write.medium() != Medium.DATABASE) {
      if (write.is(Operation.UPSERT) || marks.isLock(write)) {
        return null;
      }
      return write.medium() == Medium.MEMORY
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
                        && repeats.changesOutcome(test, read, Marks.accessOf(write)))
            .toList();
    for (Effect effect : candidatesFor(test)) {
      List<Effect> onPath = writes.stream().filter(mark -> isOnOnePath(mark, effect)).toList();
      Decision decision = onPath.isEmpty() ? null : tests.decision(test, effect);
      for (Effect mark : onPath) {
        if (decision != null && repeats.stopsRepeat(test, read, mark, effect, decision)) {
          add(
              new EffectGuard(
                  effect,
                  read.medium(),
                  false,
                  describe(test, read, mark),
                  read.place(),
                  read.call(),
                  mark,
                  decision));
          break;
        }
      }
    }
  }

  /**
   * How an entity's collection is stored, and what keeps two deliveries from both adding to it, is
   * not read.
   */
  private void addByChildren(StoredTest test, Access read) {
    Field grown = children.grownAmong(test.columns(), read);
    if (grown != null) {
      addOneStep(test, Medium.UNKNOWN, "a test of the collection " + grown, null);
    }
  }

  private String describe(StoredTest test, Access read, Effect mark) {
    if (read.medium() != Medium.DATABASE) {
      return read.medium() == Medium.MEMORY
          ? read.table().name()
          : "a lookup by " + read.describe();
    }
    String table = read.table().name().isEmpty() ? "the database" : read.table().name();
    String column = repeats.advancedColumn(test, Marks.accessOf(mark));
    return column == null
        ? "a lookup in " + table
        : "a test of the stored " + column + " in " + table;
  }

  private boolean isOnOnePath(Effect mark, Effect effect) {
    Run run = work.decisions().run();
    return mark.equals(effect)
        || run.reachesAfter(mark.site(), effect.site())
        || run.reachesAfter(effect.site(), mark.site());
  }
}
