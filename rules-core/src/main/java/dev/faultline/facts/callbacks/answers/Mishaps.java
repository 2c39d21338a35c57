package dev.faultline.facts.callbacks.answers;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.answers.Mishap.Cause;
import dev.faultline.facts.callbacks.answers.Mishap.MishapAnswer;
import dev.faultline.facts.callbacks.answers.Mishap.MishapCaught;
import dev.faultline.facts.callbacks.answers.Mishap.MishapStored;
import dev.faultline.facts.callbacks.answers.Replies.Given;
import dev.faultline.facts.callbacks.answers.Replies.Outcome;
import dev.faultline.facts.callbacks.guards.EffectGuard;
import dev.faultline.facts.callbacks.guards.Guards;
import dev.faultline.facts.callbacks.guards.StoredTests.StoredTest;
import dev.faultline.facts.callbacks.senders.Checks.Check;
import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.callbacks.storage.Transactions;
import dev.faultline.facts.callbacks.storage.Upstream;
import dev.faultline.facts.callbacks.work.Catches;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Effect.Nature;
import dev.faultline.facts.callbacks.work.Effect.Receiver;
import dev.faultline.facts.callbacks.work.Vocabulary;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.parse.Node;
import dev.faultline.program.Decisions.Decision;
import dev.faultline.program.Instance;
import dev.faultline.program.Program;
import dev.faultline.program.Scenario;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays through one callback's duplicates and faults, and notes what the sender is told. */
public final class Mishaps {
  /** The first few guards and catch clauses settle what the sender hears. */
  private static final int MAX_PLAYS = 6;

  private final Observations observations;
  private final Work work;
  private final Program program;
  private final Replies replies;

  public Mishaps(Observations observations, Work work, Replies replies) {
    this.observations = observations;
    this.work = work;
    this.program = work.program();
    this.replies = replies;
  }

  public void observeDuplicates(List<EffectGuard> guards) {
    Set<Node> played = new HashSet<>();
    for (EffectGuard guard : guards) {
      Value probe = guard.probe();
      Decision decision = guard.decision();
      Effect mark = guard.mark();
      if (probe == null
          || mark == null
          || mark.deferred()
          || isSideExit(guard, guards)
          || restsOnUnseenWrite(guard, mark)
          || played.size() == MAX_PLAYS
          || !played.add((decision == null ? probe : decision.test()).node())) {
        continue;
      }
      Mishap mishap =
          new Mishap(
              work,
              Cause.DUPLICATE,
              "a duplicate",
              probe,
              Objects.requireNonNull(mark.access()).table().name());
      if (decision == null) {
        add(
            mishap,
            replies
                .after(
                    probe, Approach.to(probe).failing(probe, Guards.duplicateKeyError(probe)), work)
                .answers());
      } else {
        add(mishap, otherwise(decision));
      }
    }
  }

  /** Where one path deletes the row and the others mark it, a duplicate meets the mark. */
  private static boolean isSideExit(EffectGuard guard, List<EffectGuard> guards) {
    return isByDeletion(guard)
        && guards.stream()
            .anyMatch(
                other -> other.mark() != null && !isByDeletion(other) && guard.precedes(other));
  }

  /**
   * A statement that is out of sight may change what is looked up, but nothing shows that it does.
   */
  private static boolean restsOnUnseenWrite(EffectGuard guard, Effect mark) {
    Access write = Objects.requireNonNull(mark.access());
    return !guard.atomic() && write.has(Access.Trait.UNSEEN) && write.table().aliases().isEmpty();
  }

  private static boolean isByDeletion(EffectGuard guard) {
    Effect mark = guard.mark();
    Access write = mark == null ? null : mark.access();
    return !guard.atomic() && write != null && write.is(Access.Operation.DELETE);
  }

  public void observeBadSignatures(List<Check> checks) {
    Set<Node> played = new HashSet<>();
    for (Check check : checks) {
      if (check.seen() && !check.site().is("provider-query") && played.add(check.site().node())) {
        Scenario scenario = Approach.to(check.site());
        checks.forEach(each -> each.failIn(scenario));
        add(
            new Mishap(work, Cause.PERMANENT_FAULT, "a bad signature", check.site(), ""),
            replies.after(check.site(), scenario, work).answers());
      }
    }
  }

  /**
   * A row that the event names and that is not there, or that holds too little, will be so next
   * time too.
   */
  public void observeRefusals(Guards guards) {
    Effect first = coreWork().stream().findFirst().orElse(null);
    Set<Value> guarding =
        guards.all().stream()
            .map(EffectGuard::decision)
            .filter(Objects::nonNull)
            .map(Decision::test)
            .collect(Collectors.toSet());
    if (first == null) {
      return;
    }
    Set<List<Node>> played = new HashSet<>();
    for (StoredTest test : guards.tests().all()) {
      boolean open =
          !test.implicit()
              && !guarding.contains(test.test())
              && test.test().mayPrecede(first.site());
      String subject =
          open && played.add(List.of(test.test().node(), test.source().node()))
              ? refusalBy(test, guards)
              : null;
      Decision decision = subject == null ? null : guards.tests().decision(test, first);
      if (subject != null && decision != null) {
        add(
            new Mishap(work, Cause.PERMANENT_FAULT, subject, test.source(), subject),
            otherwise(decision));
      }
    }
  }

  private @Nullable String refusalBy(StoredTest test, Guards guards) {
    Access read = test.access();
    if (read == null || read.isWrite() || read.medium() != Access.Medium.DATABASE) {
      return null;
    }
    if (test.columns().isEmpty()) {
      String table = read.table().name();
      return isFirstLookup(read, guards) && read.keys().stream().anyMatch(this::isNamedByEvent)
          ? "an unknown row" + (table.isEmpty() ? "" : " of " + table)
          : null;
    }
    return test.columns().stream()
        .filter(column -> Vocabulary.endsIn(program, column, "quantity-word"))
        .findFirst()
        .filter(column -> read.keys().stream().anyMatch(work::isFromEvent))
        .map(column -> "a wrong " + column)
        .orElse(null);
  }

  /** A row that is read again has been found before. */
  private static boolean isFirstLookup(Access read, Guards guards) {
    return guards.tests().all().stream()
        .filter(test -> test.columns().isEmpty())
        .map(StoredTest::access)
        .noneMatch(
            earlier ->
                earlier != null
                    && !earlier.isWrite()
                    && earlier.sharesTable(read)
                    && !earlier.call().equals(read.call())
                    && earlier.call().mayPrecede(read.call())
                    && !read.call().mayPrecede(earlier.call())
                    && earlier.conditions().equals(read.conditions()));
  }

  /** A key that comes out of another row names the program's own data, such as its settings. */
  private boolean isNamedByEvent(Value key) {
    Database database = Database.in(observations);
    return Upstream.of(key, each -> work.isEvent(each) || database.isAccess(each)).stream()
        .anyMatch(use -> work.isEvent(use.source()));
  }

  /** Lets each piece of the core work fail, once for each set of catch clauses. */
  public void observeOutages() {
    Set<List<Node>> played = new HashSet<>();
    for (Effect effect :
        coreWork().stream()
            .sorted(Comparator.comparingInt(each -> each.site().frame().depth()))
            .toList()) {
      List<Value> clauses = Catches.around(effect.site());
      if (effect.site().isCall()
          && played.size() < MAX_PLAYS
          && (!clauses.isEmpty() || replies.handlesExceptions())
          && played.add(clauses.stream().map(Value::node).toList())) {
        observeOutage(effect, clauses);
      }
    }
  }

  private void observeOutage(Effect effect, List<Value> clauses) {
    Value site = effect.site();
    Scenario scenario = Approach.to(site).failing(site, outage(clauses));
    List<Effect> rescues =
        work.effects().stream()
            .filter(other -> clauses.stream().anyMatch(other.site()::isWithin))
            .toList();
    Outcome outcome =
        replies.after(site, scenario.watch(rescues.stream().map(Effect::site).toList()), work);
    Mishap mishap =
        new Mishap(work, Cause.PASSING_FAULT, "a failure of " + effect.subject(), site, "");
    List<Value> taken = clauses.stream().filter(outcome.run()::reaches).toList();
    // What goes wrong further on, once the failure is dealt with, is another matter.
    add(
        mishap,
        outcome.answers().stream()
            .filter(
                given ->
                    taken.isEmpty()
                        || !given.thrown()
                        || given.at().equals(site)
                        || taken.stream().anyMatch(given.at()::isWithin))
            .toList());
    taken.stream()
        .filter(clause -> !dooms(effect, clause))
        .limit(1)
        .forEach(clause -> observations.add(new MishapCaught(mishap, clause.place())));
    Stream.concat(
            rescues.stream().filter(Mishaps::keepsEvent).map(Effect::site),
            work.unseenCalls().stream())
        .filter(call -> taken.stream().anyMatch(call::isWithin))
        .forEach(call -> observations.add(new MishapStored(mishap, call.place())));
  }

  private static boolean keepsEvent(Effect rescue) {
    Access write = rescue.access();
    return rescue.receiver() == Receiver.BROKER
        || (write != null && !write.is(Access.Operation.DELETE));
  }

  /**
   * A failure that leaves a transactional bean marks the shared transaction, whose commit then
   * throws.
   */
  private boolean dooms(Effect effect, Value clause) {
    Transactions.Transaction open = work.transactions().scopeOf(clause).transaction();
    for (Value at = effect.site();
        open != null && at != null && !at.frame().equals(clause.frame());
        at = at.frame().caller()) {
      if (Transactions.isTransactionalEntry(at.frame())
          && open.equals(work.transactions().scopeOf(at).transaction())) {
        return true;
      }
    }
    return false;
  }

  /** The error of the database library that the clauses around the call expect. */
  private Instance outage(List<Value> clauses) {
    List<Type> errors = program.models().words("database-error").stream().map(Type::of).toList();
    for (Type caught :
        clauses.stream().flatMap(clause -> Catches.typesOf(clause).stream()).toList()) {
      for (Type error : errors) {
        if (program.isSubtype(error, caught.name())) {
          return Instance.of(error);
        }
      }
    }
    return Instance.of(errors.get(0));
  }

  /**
   * The database writes that the answer waits for; in a callback without any, its requests and
   * messages.
   */
  private List<Effect> coreWork() {
    List<Effect> awaited =
        work.effects().stream()
            .filter(effect -> !effect.deferred() && !effect.onFailure())
            .toList();
    List<Effect> writes =
        awaited.stream()
            .filter(
                effect ->
                    effect.receiver() == Receiver.DATABASE && effect.nature() != Nature.RECORDS)
            .toList();
    if (!writes.isEmpty() || !work.unseenCalls().isEmpty()) {
      return writes;
    }
    List<Effect> handovers =
        awaited.stream()
            .filter(
                effect -> effect.receiver() == Receiver.BROKER || effect.nature() == Nature.RECORDS)
            .toList();
    List<Effect> requests =
        awaited.stream().filter(effect -> effect.receiver() == Receiver.REMOTE).toList();
    return handovers.size() + requests.size() == 1
        ? Stream.concat(handovers.stream(), requests.stream()).toList()
        : List.of();
  }

  /**
   * The answers when a test comes out the other way. A flag that holds the same result goes with
   * it.
   */
  private List<Given> otherwise(Decision decision) {
    Value test = decision.test();
    Scenario scenario = Approach.to(test).assume(test, !decision.outcome());
    List<Value> origins = test.origins();
    if (origins.size() == 1 && test.type().boxed().name().equals("java.lang.Boolean")) {
      scenario.assume(origins.get(0), !decision.outcome());
    }
    return replies.after(test, scenario, work).answers();
  }

  private void add(Mishap mishap, List<Given> answers) {
    observations.add(mishap);
    answers.stream()
        .map(given -> new MishapAnswer(mishap, given.reply(), given.at().place()))
        .distinct()
        .forEach(observations::add);
  }
}
