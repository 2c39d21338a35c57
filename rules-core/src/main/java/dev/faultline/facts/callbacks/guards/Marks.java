package dev.faultline.facts.callbacks.guards;

import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.Access.Change;
import dev.faultline.facts.callbacks.storage.Access.Condition;
import dev.faultline.facts.callbacks.storage.Access.Medium;
import dev.faultline.facts.callbacks.storage.Access.Operation;
import dev.faultline.facts.callbacks.storage.Access.Source;
import dev.faultline.facts.callbacks.storage.Access.Trait;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.callbacks.storage.Schema;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.parse.Kind;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what one callback's writes leave behind for a later delivery to find. */
final class Marks {
  private final Work work;
  private final Program program;
  private final Schema schema;

  /** The positions of the writes to each table, and under "" of those to an unknown one. */
  private final Map<String, List<Integer>> byTable = new HashMap<>();

  private final Map<Value, Boolean> locks = new HashMap<>();

  Marks(Work work, Schema schema) {
    this.work = work;
    this.program = work.program();
    this.schema = schema;
    for (int i = 0; i < work.effects().size(); i++) {
      Access write = work.effects().get(i).access();
      if (write != null) {
        for (String name :
            write.table().aliases().isEmpty() ? Set.of("") : write.table().aliases()) {
          byTable.computeIfAbsent(name, key -> new ArrayList<>()).add(i);
        }
      }
    }
  }

  static Access accessOf(Effect write) {
    return Objects.requireNonNull(write.access());
  }

  /** The callback's writes to the table or the keys that an access works on. */
  List<Effect> writesTo(Access access) {
    Set<String> names = access.table().aliases();
    Stream<Integer> near =
        names.isEmpty()
            ? byTable.values().stream().flatMap(List::stream)
            : Stream.concat(names.stream(), Stream.of(""))
                .flatMap(name -> byTable.getOrDefault(name, List.of()).stream());
    List<Effect> writes = new ArrayList<>();
    for (int index : near.distinct().sorted().toList()) {
      program.budget().step();
      Effect effect = work.effects().get(index);
      if (accessOf(effect).sharesTable(access)) {
        writes.add(effect);
      }
    }
    return writes;
  }

  /** Whether a write moves a column on, so that a test of it can tell a repeat. */
  boolean advances(Access write, String column) {
    if (CallbackWords.endsIn(program, column, "quantity-word") || column.equals("id")) {
      return false;
    }
    Change change = write.change(column);
    if (change == null) {
      return (write.has(Trait.UNSEEN) || write.is(Operation.WRITE))
          && CallbackWords.isState(program, column);
    }
    if (change.source() == Source.ACCUMULATED || isKeyOf(write, column)) {
      return false;
    }
    boolean telling =
        change.source() == Source.CONSTANT || CallbackWords.endsIn(program, column, "stamp-word");
    return CallbackWords.isState(program, column) || (telling && !write.is(Operation.INSERT));
  }

  /** Whether an update or delete picks its rows by a state that the callback moves on. */
  boolean isConditional(Access write) {
    return write.medium() == Medium.DATABASE
        && !write.addsRow()
        && write.conditions().stream()
            .filter(condition -> !isVersion(condition))
            .anyMatch(
                condition ->
                    writesTo(write).stream()
                        .anyMatch(other -> advances(accessOf(other), condition.column())));
  }

  /** Whether an update is refused if its row has changed since it was read. */
  boolean isOptimistic(Access write) {
    return write.conditions().stream().anyMatch(this::isVersion);
  }

  /** Whether a second insert of the same event would break a unique key. */
  boolean isUnique(Access insert) {
    if (insert.medium() != Medium.DATABASE
        || !(insert.is(Operation.INSERT) || insert.has(Trait.MERGES))) {
      return false;
    }
    return DuplicateKeys.duplicateKeyError(insert.call()) != null
        || schema.uniqueKeys(insert).stream().anyMatch(key -> isFilledFromEvent(insert, key));
  }

  /**
   * Whether the code expects an insert to be refused, and the table's definition is out of sight.
   */
  boolean mayBeUnique(Effect effect) {
    Access insert = effect.access();
    return insert != null
        && insert.medium() == Medium.DATABASE
        && insert.is(Operation.INSERT)
        && DuplicateKeys.isTriedAlone(insert.call())
        && !isUnique(insert)
        && !schema.declares(insert);
  }

  /** Whether a key is there only while one delivery is at work, which makes it a lock. */
  boolean isLock(Access mark) {
    return locks.computeIfAbsent(mark.call(), call -> isBrief(mark));
  }

  private boolean isBrief(Access mark) {
    boolean expires =
        writesTo(mark).stream()
            .anyMatch(
                other ->
                    accessOf(other).has(Trait.SHORT_LIVED)
                        && (accessOf(other).has(Trait.EXPIRY) || other.site().equals(mark.call())));
    return (expires && !isProlonged(mark))
        || removalsOf(mark).stream()
            .anyMatch(removal -> !followsFailure(removal.site(), mark.call()));
  }

  /** A short claim that is overwritten for good once the work is done. */
  private boolean isProlonged(Access claim) {
    return !claim.table().aliases().isEmpty()
        && writesTo(claim).stream()
            .map(Marks::accessOf)
            .anyMatch(
                other ->
                    other.is(Operation.UPSERT)
                        && !other.has(Trait.SHORT_LIVED)
                        && !other.call().equals(claim.call())
                        && other.table().aliases().equals(claim.table().aliases()));
  }

  /** The write that takes a mark back when the work fails, or null. */
  @Nullable Effect releaseOf(Access mark) {
    List<Effect> candidates = mark.medium() == Medium.DATABASE ? writesTo(mark) : removalsOf(mark);
    return candidates.stream()
        .filter(other -> !other.site().equals(mark.call()) && mark.call().mayPrecede(other.site()))
        .filter(
            other ->
                mark.medium() == Medium.DATABASE
                    ? other.onFailure() || accessOf(other).is(Operation.DELETE)
                    : followsFailure(other.site(), mark.call()))
        .findFirst()
        .orElse(null);
  }

  private List<Effect> removalsOf(Access mark) {
    return mark.medium() == Medium.DATABASE
        ? List.of()
        : writesTo(mark).stream()
            .filter(
                other ->
                    accessOf(other).is(Operation.DELETE) || accessOf(other).is(Operation.WRITE))
            .filter(other -> mark.call().mayPrecede(other.site()))
            .filter(
                other ->
                    !accessOf(other).table().aliases().isEmpty()
                        || mark.table().aliases().isEmpty()
                        || accessOf(other).is(Operation.WRITE))
            .toList();
  }

  /**
   * A removal follows a failure if it stands in a handler of one, or under a test of how the work
   * went.
   */
  private boolean followsFailure(Value removal, Value claim) {
    for (Value outer : removal.surroundings()) {
      if (Effect.isHandler(outer, removal) && !(outer.is(Kind.CATCH) && claim.isWithin(outer))) {
        return true;
      }
      if (claim.isWithin(outer)) {
        return false;
      }
      if (outer.is(Kind.IF) && !outer.child(0).dependsOn(each -> each.is("store-access"))) {
        return true;
      }
    }
    return false;
  }

  private boolean isVersion(Condition condition) {
    return condition.equality() && CallbackWords.says(program, condition.column(), "version-word");
  }

  /** A column that a write both sets and is picked by with the same value is its key. */
  private boolean isKeyOf(Access write, String column) {
    Change change = Objects.requireNonNull(write.change(column));
    boolean picked =
        write.conditions().stream()
            .anyMatch(condition -> condition.equality() && condition.column().equals(column));
    return picked && change.source() == Source.GIVEN && !CallbackWords.isState(program, column);
  }

  private static boolean isFilledFromEvent(Access insert, List<String> key) {
    if (insert.changes().isEmpty()) {
      return !key.equals(List.of("id"));
    }
    List<Change> changes = key.stream().map(insert::change).filter(Objects::nonNull).toList();
    return changes.size() == key.size()
        && changes.stream().anyMatch(change -> change.source() == Source.GIVEN)
        && changes.stream()
            .noneMatch(
                change ->
                    change.source() == Source.GENERATED
                        || change.values().stream().anyMatch(Database::isFresh));
  }
}
