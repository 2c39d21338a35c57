package dev.faultline.facts.money.states;

import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.Table;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.money.Phrases;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.paths.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One state that a write may store.
 *
 * @param choice null if the statement itself spells the state out
 * @param name empty if the state is no constant
 */
public record StoredState(
    Access access, String column, String name, Meaning meaning, @Nullable Choice choice) {

  /** The states that a write to a database may store. */
  public static List<StoredState> by(Access access) {
    Program program = access.call().program();
    List<StoredState> states = new ArrayList<>();
    for (Access.Change change : access.changes()) {
      if (!CallbackWords.isState(program, change.column())) {
        continue;
      }
      if (change.values().isEmpty() && change.constant() != null) {
        states.add(of(access, change.column(), String.valueOf(change.constant()), null));
      }
      // The update of an upsert may name the value that its insert was given.
      boolean takesInserted =
          change.values().isEmpty()
              && change.source() == Access.Source.GIVEN
              && access.is(Access.Operation.UPSERT);
      for (Value value : takesInserted ? access.keys() : change.values()) {
        Choice.of(value)
            .forEach(each -> states.add(of(access, change.column(), each.name(), each)));
      }
    }
    if (states.isEmpty()) {
      access.changes().stream()
          .filter(
              change ->
                  Phrases.endsIn(program, change.column(), "paid-time-field")
                      && change.constant() == null)
          .forEach(
              change ->
                  states.add(
                      new StoredState(
                          access, change.column(), change.column(), Meaning.PAID, null)));
    }
    if (states.isEmpty() && access.has(Access.Trait.UNSEEN)) {
      for (Value argument :
          access.call().arguments().stream().flatMap(StoredState::withStates).toList()) {
        Choice.of(argument).stream()
            .filter(
                each ->
                    each.meaning() != Meaning.OTHER && String.valueOf(each.name()).matches("\\w+"))
            .forEach(each -> states.add(of(access, "status", each.name(), each)));
      }
    }
    return states;
  }

  /** A call out of sight as a write of which nothing is known. */
  public static Access unread(Value call) {
    return new Access(
        call,
        Access.Medium.DATABASE,
        Access.Operation.WRITE,
        new Table("", Set.of(), null),
        List.of(),
        List.of(),
        List.of(),
        call.arguments(),
        Set.of(Access.Trait.UNSEEN));
  }

  /**
   * The state that the name of such a write says, as {@code markPaid} does; else a nameless one.
   */
  public static StoredState namedBy(Access write) {
    Program program = write.call().program();
    return Words.of(write.call().name()).stream()
        .filter(word -> Meaning.of(program, word) != Meaning.OTHER)
        .findFirst()
        .map(word -> of(write, "status", word, null))
        .orElseGet(() -> new StoredState(write, "", "", Meaning.OTHER, null));
  }

  /** What must run for it to be stored. The write comes last. */
  public List<Value> way() {
    return Stream.concat(
            choice == null ? Stream.empty() : choice.way().stream(), Stream.of(access.call()))
        .distinct()
        .toList();
  }

  /** Whether a run that watches its {@link #way} may store it. */
  public boolean isStoredIn(Run run) {
    Value write = access.call();
    return run.reaches(write)
        && way().stream()
            .allMatch(
                step -> step.isWithin(write) ? run.reaches(step) : run.reachesAfter(step, write));
  }

  /** Whether the other state takes its place on every path to their write. */
  public boolean isReplacedBy(StoredState other, Run run) {
    if (choice == null
        || other.choice == null
        || !access.call().equals(other.access.call())
        || !column.equals(other.column)) {
      return false;
    }
    Value own = choice.way().get(choice.way().size() - 1);
    Value later = other.choice.way().get(other.choice.way().size() - 1);
    return !own.equals(later)
        && run.alwaysBefore(later, access.call())
        && !run.reachesAfter(later, own);
  }

  /** A value, and what its own state fields have been set to. */
  private static Stream<Value> withStates(Value object) {
    return Stream.concat(
        Stream.of(object),
        Stream.ofNullable(object.type().source())
            .filter(type -> !type.isEnum())
            .flatMap(type -> type.fields().stream())
            .filter(field -> CallbackWords.isState(object.program(), field.name()))
            .flatMap(field -> object.stored(field.name()).stream()));
  }

  private static StoredState of(
      Access access, String column, @Nullable String name, @Nullable Choice choice) {
    Program program = access.call().program();
    if (name == null) {
      return new StoredState(access, column, "", Meaning.OTHER, choice);
    }
    // A flag is named by its column, as in paid = true.
    String said = name.equalsIgnoreCase("true") || name.equals("1") ? column : name;
    Meaning meaning = Meaning.of(program, said);
    return new StoredState(access, column, meaning == Meaning.OTHER ? name : said, meaning, choice);
  }
}
