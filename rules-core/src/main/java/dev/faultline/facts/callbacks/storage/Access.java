package dev.faultline.facts.callbacks.storage;

import dev.faultline.program.Value;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One read or write of stored state, as far as its chain of calls shows it.
 *
 * @param changes the columns that it writes
 * @param conditions the columns by which it picks rows
 * @param selected the columns that a query names
 * @param keys the values that it is given to find or fill its rows
 */
public record Access(
    Value call,
    Medium medium,
    Operation operation,
    Table table,
    List<Change> changes,
    List<Condition> conditions,
    List<String> selected,
    List<Value> keys,
    Set<Trait> traits)
    implements Placed {

  /** Where the state lives. */
  public enum Medium {
    DATABASE,
    /** Redis or the like: it outlives the process, and is no part of a transaction. */
    SHARED,
    MEMORY,
    UNKNOWN
  }

  /** What is done to the state. */
  public enum Operation {
    READ,
    INSERT,
    UPSERT,
    UPDATE,
    DELETE,
    /** A change of which no more is known. */
    WRITE
  }

  /** What else the code shows. */
  public enum Trait {
    /** It locks its rows until the transaction ends. */
    LOCKS_ROWS,
    /** It adds nothing if the key is there, and its result says so. */
    SKIPS_DUPLICATES,
    /** It saves a new entity by looking for its id first, so a known id is overwritten. */
    MERGES,
    /** It changes a loaded entity, which the persistence context writes at commit. */
    MANAGED,
    /** It checks a version column without being told to. */
    VERSIONED,
    /** It only sets when its key expires. */
    EXPIRY,
    /** Its key expires within a minute. */
    SHORT_LIVED,
    /** Its key expires after a time that is out of sight. */
    UNKNOWN_LIFETIME,
    /** Its statement, or a part of it, is out of sight. */
    UNSEEN
  }

  /**
   * A column that is written, with the values that go into it.
   *
   * @param constant what it is set to, if that is fixed and known
   */
  public record Change(
      String column, Source source, List<Value> values, @Nullable Object constant) {
    Change(String column, Source source, List<Value> values) {
      this(
          column,
          source,
          values,
          source == Source.CONSTANT && !values.isEmpty() && !Rows.areAlternatives(values)
              ? values.get(values.size() - 1).constant()
              : null);
    }
  }

  /** Where a written value comes from. */
  public enum Source {
    CONSTANT,
    /** The stored value, raised or lowered. */
    ACCUMULATED,
    /** The database makes it, as with a sequence or the clock. */
    GENERATED,
    GIVEN
  }

  /** A column that is compared, for equality or otherwise. */
  public record Condition(String column, boolean equality) {}

  public boolean is(Operation other) {
    return operation == other;
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  public boolean isWrite() {
    return operation != Operation.READ;
  }

  public boolean addsRow() {
    return is(Operation.INSERT) || is(Operation.UPSERT);
  }

  public boolean sharesTable(Access other) {
    return medium == other.medium && table.mayBe(other.table);
  }

  public @Nullable Change change(String column) {
    return changes.stream().filter(each -> each.column().equals(column)).findFirst().orElse(null);
  }

  /** Names it in a message, as in {@code the update of orders}. It never shows a key. */
  public String describe() {
    if (medium != Medium.DATABASE || table.name().isEmpty()) {
      return "the " + call.name() + " call in " + call.frame().method().declared();
    }
    return switch (operation) {
          case READ -> "the read of ";
          case INSERT -> "the insert into ";
          case UPSERT, WRITE -> "the write to ";
          case UPDATE -> "the update of ";
          case DELETE -> "the delete from ";
        }
        + table.name();
  }

  @Override
  public Place place() {
    return call.place();
  }
}
