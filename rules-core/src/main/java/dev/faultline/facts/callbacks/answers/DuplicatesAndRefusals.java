package dev.faultline.facts.callbacks.answers;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.answers.InjectedFailure.Cause;
import dev.faultline.facts.callbacks.answers.Replies.Given;
import dev.faultline.facts.callbacks.checks.SignatureCheck;
import dev.faultline.facts.callbacks.guards.EffectGuard;
import dev.faultline.facts.callbacks.guards.Guards;
import dev.faultline.facts.callbacks.guards.StoredTests.StoredTest;
import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.DataSources;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.parse.Node;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Decisions.Decision;
import dev.faultline.program.paths.Scenario;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Plays through one callback's duplicates and permanent faults, and notes what the sender is told.
 */
public final class DuplicatesAndRefusals {
  private final Observations observations;
  private final Work work;
  private final Program program;
  private final Replies replies;

  public DuplicatesAndRefusals(Observations observations, Work work, Replies replies) {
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
          || !played.add((decision == null ? probe : decision.test()).node())) {
        continue;
      }
      InjectedFailure failure =
          new InjectedFailure(
              work,
              Cause.DUPLICATE,
              "a duplicate",
              probe,
              Objects.requireNonNull(mark.access()).table().name());
      if (decision == null) {
        failure.observe(
            observations,
            replies
                .after(
                    probe, Approach.to(probe).failing(probe, Guards.duplicateKeyError(probe)), work)
                .answers());
      } else {
        failure.observe(observations, otherwise(decision));
      }
    }
  }

  /**
   * A conditional write that nothing else guards changes no row the second time, which may shape
   * the answer.
   */
  public void observeRepeatedWrites(List<EffectGuard> guards) {
    guards.stream()
        .filter(guard -> guard.isOwnCondition() && isAlone(guard, guards))
        .map(EffectGuard::effect)
        .filter(write -> !write.deferred() && isTested(write.site()))
        .forEach(this::observeNoRow);
  }

  private static boolean isAlone(EffectGuard guard, List<EffectGuard> guards) {
    Effect write = guard.effect();
    return guards.stream()
        .noneMatch(
            other ->
                !other.equals(guard)
                    && (write.equals(other.effect()) || write.equals(other.mark())));
  }

  private boolean isTested(Value write) {
    Set<Value> tests = work.decisions().run().tests();
    return write.aliases().stream()
        .anyMatch(count -> tests.contains(count) || tests.contains(count.parent()));
  }

  private void observeNoRow(Effect write) {
    Value site = write.site();
    boolean flag = site.type().isBoolean();
    if (flag || program.isSubtype(site.type(), Number.class.getName())) {
      Scenario scenario = Approach.to(site).assume(site, flag ? (Object) false : (Object) 0L);
      new InjectedFailure(
              work,
              Cause.DUPLICATE,
              "a duplicate",
              site,
              Objects.requireNonNull(write.access()).table().name())
          .observe(observations, replies.after(site, scenario, work).answers());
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

  public void observeBadSignatures(List<SignatureCheck> checks) {
    Set<Node> played = new HashSet<>();
    for (SignatureCheck check : checks) {
      if (check.seen() && !check.site().is("provider-query") && played.add(check.site().node())) {
        Scenario scenario = Approach.to(check.site());
        checks.forEach(each -> each.failIn(scenario));
        new InjectedFailure(work, Cause.PERMANENT_FAULT, "a bad signature", check.site(), "")
            .observe(observations, replies.after(check.site(), scenario, work).answers());
      }
    }
  }

  /**
   * A row that the event names and that is not there, or that holds too little, will be so next
   * time too.
   */
  public void observeRefusals(Guards guards) {
    Effect first = work.coreEffects().stream().findFirst().orElse(null);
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
        new InjectedFailure(work, Cause.PERMANENT_FAULT, subject, test.source(), subject)
            .observe(observations, otherwise(decision));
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
        .filter(column -> CallbackWords.endsIn(program, column, "quantity-word"))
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
    return DataSources.of(key, each -> work.isEvent(each) || database.isAccess(each)).stream()
        .anyMatch(use -> work.isEvent(use.source()));
  }

  /**
   * The answers when a test comes out the other way. A flag that holds the same result goes with
   * it.
   */
  private List<Given> otherwise(Decision decision) {
    Value test = decision.test();
    Scenario scenario = Approach.to(test).assume(test, !decision.outcome());
    List<Value> origins = test.origins();
    if (origins.size() == 1 && test.type().isBoolean()) {
      scenario.assume(origins.get(0), !decision.outcome());
    }
    return replies.after(test, scenario, work).answers();
  }
}
