package dev.faultline.facts.callbacks.guards;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.Access.Medium;
import dev.faultline.facts.callbacks.storage.Access.Operation;
import dev.faultline.facts.callbacks.storage.Access.Trait;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.callbacks.storage.Schema;
import dev.faultline.facts.callbacks.storage.Stores;
import dev.faultline.facts.callbacks.storage.Transactions.Transaction;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Unseen;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.facts.http.Requests;
import dev.faultline.program.Annotation;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Decisions.Decision;
import dev.faultline.program.paths.Instance;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The guards of one callback, what keeps two deliveries apart under each, and when its mark is set.
 */
public final class Guards {
  private final Work work;
  private final Database database;
  private final Marks marks;
  private final StoredTests tests;
  private final List<EffectGuard> all = new ArrayList<>();

  /** The lock under which each read is made. */
  private final Map<Value, Optional<Value>> locks = new HashMap<>();

  /**
   * Something that lets only one delivery at a time from a guard's read to its write.
   *
   * @param gap why it is not known to do so, or null
   */
  public record Exclusion(Effect effect, String description, Place place, @Nullable Gap gap)
      implements Placed {
    Exclusion(Effect effect, String description, Place place) {
      this(effect, description, place, null);
    }
  }

  /**
   * The write by which a guard remembers an event, beside the effect that it guards.
   *
   * @param beforeCommit whether it is made before that effect is done and committed
   * @param sameTransaction whether the two are rolled back together
   * @param gap why it may not keep a later delivery from the work, or null
   */
  public record DoneMark(
      Effect mark,
      Effect guarded,
      boolean beforeCommit,
      boolean sameTransaction,
      @Nullable Gap gap) {}

  /** A write that takes a mark back after a failure. */
  public record MarkRelease(Effect mark, Effect release) {}

  public Guards(Observations observations, Work work) {
    this.work = work;
    this.database = Database.in(observations);
    this.marks = new Marks(work, Schema.in(observations));
    this.tests = new StoredTests(work, database, Requests.in(observations));
    List<EffectGuard> untested = new UntestedGuards(observations, work, marks).find();
    all.addAll(new TestedGuards(work, marks, tests, this::isExclusive).find(untested));
    all.addAll(untested);
    all.addAll(unseenKeys());
    all.addAll(
        new FallbackBranches(work)
            .find(all, guard -> guard.durable() && (guard.atomic() || isExclusive(guard))));
  }

  /** A check may be backed by a unique key that the code expects and the sources do not show. */
  private List<EffectGuard> unseenKeys() {
    List<EffectGuard> keys = new ArrayList<>();
    for (EffectGuard check : all) {
      Effect effect = check.effect();
      Stream.of(effect, check.mark())
          .filter(insert -> insert != null && !check.atomic() && !check.inMemory())
          .filter(
              insert ->
                  (insert.equals(effect) || effect.follows(insert)) && marks.mayBeUnique(insert))
          .forEach(
              insert ->
                  keys.add(
                      EffectGuard.untested(
                          effect,
                          Medium.UNKNOWN,
                          "a key that may refuse " + insert.subject(),
                          insert.place(),
                          null)));
    }
    return keys.stream().distinct().toList();
  }

  public List<EffectGuard> all() {
    return all;
  }

  public StoredTests tests() {
    return tests;
  }

  /** The exception with which the database refuses a second insert. */
  public static Instance duplicateKeyError(Value insert) {
    Type caught = DuplicateKeys.duplicateKeyError(insert);
    return Instance.of(
        caught != null
            ? caught
            : Type.of(insert.program().models().words("duplicate-key-error").get(0)));
  }

  /** The annotations on every method, and its class, from the handler down to a site. */
  static List<Annotation> annotationsOver(Value site) {
    List<Annotation> annotations = new ArrayList<>();
    for (Value at = site; at != null; at = at.frame().caller()) {
      Method method = at.frame().method();
      annotations.addAll(method.annotations());
      method.overridden().forEach(each -> annotations.addAll(each.annotations()));
      annotations.addAll(method.owner().annotations());
    }
    return annotations;
  }

  public List<Exclusion> exclusions() {
    return all.stream()
        .filter(guard -> !guard.atomic() && !guard.inMemory())
        .map(this::exclusionOf)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  public List<DoneMark> doneMarks() {
    List<DoneMark> done = new ArrayList<>();
    for (EffectGuard guard : all) {
      Effect mark = guard.mark();
      Effect guarded = guard.effect();
      if (mark != null
          && !mark.equals(guarded)
          && !guard.inMemory()
          && !guard.unseen()
          && isDoneKey(mark, guard)) {
        Transaction open = guarded.transaction();
        boolean inside = open != null && open.equals(mark.transaction());
        boolean stored = mark.receiver() == Effect.Receiver.DATABASE;

        done.add(
            new DoneMark(
                mark,
                guarded,
                inside
                    || guarded.follows(mark)
                    || (guarded.deferred()
                        && !mark.deferred()
                        && mark.site().mayPrecede(guarded.site())),
                stored && mark.isUndoneWith(guarded),
                doubtAbout(mark)));
      }
    }
    return done.stream().distinct().toList();
  }

  public List<MarkRelease> releases() {
    List<MarkRelease> releases = new ArrayList<>();
    for (Effect mark : doneMarks().stream().map(DoneMark::mark).distinct().toList()) {
      Stream.ofNullable(marks.releaseOf(Marks.accessOf(mark)))
          .forEach(release -> releases.add(new MarkRelease(mark, release)));
    }
    return releases;
  }

  /**
   * A row that is updated later holds a status. It is the mark only for a guard that does not read
   * that.
   */
  private boolean isDoneKey(Effect mark, EffectGuard guard) {
    Access write = Marks.accessOf(mark);
    if (write.medium() != Medium.DATABASE) {
      return write.addsRow() || write.is(Operation.UPDATE);
    }
    return write.addsRow() && (!isUpdatedLater(write) || guard.atomic());
  }

  private boolean isUpdatedLater(Access write) {
    return marks.writesTo(write).stream()
        .anyMatch(other -> Marks.accessOf(other).is(Operation.UPDATE));
  }

  private @Nullable Gap doubtAbout(Effect mark) {
    Access write = Marks.accessOf(mark);
    if (write.medium() == Medium.DATABASE) {
      return isUpdatedLater(write)
          ? Gap.unknownValue(mark.site(), "whether anything takes up a row that is left unfinished")
          : null;
    }
    boolean mayExpire =
        marks.writesTo(write).stream()
            .map(Marks::accessOf)
            .anyMatch(each -> each.has(Trait.UNKNOWN_LIFETIME) || each.has(Trait.SHORT_LIVED));
    return mayExpire ? Gap.unknownValue(mark.site(), "how long the key lives") : null;
  }

  private boolean isExclusive(EffectGuard guard) {
    Exclusion exclusion = exclusionOf(guard);
    return exclusion != null && exclusion.gap() == null;
  }

  private @Nullable Exclusion exclusionOf(EffectGuard guard) {
    Value read = lastReadFor(guard);
    Effect effect = guard.effect();
    Transaction transaction = work.transactions().scopeOf(read).transaction();
    if (transaction != null && transaction.serializable()) {
      return new Exclusion(effect, "a serializable transaction", transaction.place());
    }
    for (Annotation annotation : annotationsOver(read)) {
      if (CallbackWords.says(work.program(), annotation.type().simpleName(), "lock-word")
          && annotation.model("db-lock") == null) {
        return new Exclusion(effect, annotation.toString(), annotation.place());
      }
    }
    Value lock =
        locks
            .computeIfAbsent(
                read,
                key ->
                    work.sites().stream()
                        .filter(site -> site.mayPrecede(read) && locks(site, transaction))
                        .findFirst())
            .orElse(null);
    if (lock != null) {
      return new Exclusion(
          effect,
          database.isAccess(lock) ? "a row lock" : "a distributed lock",
          lock.place(),
          work.unseenCalls().contains(lock) ? Unseen.gapAt(lock) : null);
    }
    Effect mark = Objects.requireNonNull(guard.mark());
    String check = checkMadeBy(Marks.accessOf(mark), effect);
    return check == null ? null : new Exclusion(effect, check, mark.place());
  }

  /** An entity that is loaded again before the test is tested as it stands then. */
  private Value lastReadFor(EffectGuard guard) {
    Value first = Objects.requireNonNull(guard.probe());
    Decision decision = guard.decision();
    return work.sites().stream()
        .filter(
            site -> decision != null && reloads(site, first) && site.mayPrecede(decision.test()))
        .reduce(first, (earlier, later) -> later);
  }

  private static boolean reloads(Value site, Value read) {
    Model model = site.model("db-call");
    return model != null
        && site.select(model.list("reloads")).stream()
            .anyMatch(entity -> entity.dependsOn(read::equals));
  }

  private boolean locks(Value site, @Nullable Transaction transaction) {
    if (database.isAccess(site)) {
      return transaction != null
          && transaction.equals(work.transactions().scopeOf(site).transaction())
          && database.describe(site).has(Trait.LOCKS_ROWS);
    }
    Value lock = site.is("lock") ? site.receiver() : null;
    if (lock != null) {
      return Stores.mediumOf(lock) != Medium.MEMORY;
    }
    Access claim = isTested(site) ? Stores.describe(site) : null;
    if (claim != null) {
      return claim.medium() != Medium.MEMORY
          && (claim.has(Trait.SKIPS_DUPLICATES) || claim.is(Operation.WRITE));
    }
    return work.unseenCalls().contains(site)
        && CallbackWords.says(work.program(), Unseen.nameOf(site), "lock-word");
  }

  private @Nullable String checkMadeBy(Access mark, Effect effect) {
    if (mark.has(Trait.VERSIONED)
        || (marks.isOptimistic(mark)
            && (isTested(mark.call()) || mark.call().equals(effect.site())))) {
      return "a version column";
    }
    return marks.isUnique(mark) ? "a unique key" : null;
  }

  private boolean isTested(Value call) {
    return tests.all().stream().anyMatch(test -> test.source().equals(call));
  }
}
