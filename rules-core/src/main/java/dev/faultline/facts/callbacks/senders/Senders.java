package dev.faultline.facts.callbacks.senders;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.guards.StoredTests;
import dev.faultline.facts.callbacks.guards.StoredTests.StoredTest;
import dev.faultline.facts.callbacks.senders.Checks.Check;
import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.callbacks.storage.Stores;
import dev.faultline.facts.callbacks.storage.Table;
import dev.faultline.facts.callbacks.storage.Upstream;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Vocabulary;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.logs.Incoming;
import dev.faultline.parse.Kind;
import dev.faultline.program.Contexts;
import dev.faultline.program.Decisions;
import dev.faultline.program.Instance;
import dev.faultline.program.Run;
import dev.faultline.program.Scenario;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says, for each effect of one callback, what keeps a forged request from it. */
public final class Senders {
  private static final int MAX_OPTIONAL_CHECKS = 8;

  private final Observations observations;
  private final Work work;
  private final Checks kinds;
  private final List<Check> checks;
  private final List<Effect> changes;

  /**
   * An effect runs only for a request that has passed this.
   *
   * @param seen false if the code that checks is out of sight, or the check can be evaded
   */
  public record SenderProof(Effect effect, String description, Place place, boolean seen)
      implements Placed {}

  /** A check in a callback, whether or not its result counts. */
  public record SenderCheck(Work work, String description, Place place, int rank)
      implements Placed {}

  public Senders(Observations observations, Work work, Checks kinds) {
    this.observations = observations;
    this.work = work;
    this.kinds = kinds;
    this.changes = work.stateChanges();
    this.checks = kinds.below(work.frame(), work.horizon());
  }

  public List<Check> checks() {
    return checks;
  }

  public List<SenderCheck> checkFacts() {
    return IntStream.range(0, checks.size())
        .mapToObj(
            i ->
                new SenderCheck(work, checks.get(i).description(), checks.get(i).site().place(), i))
        .toList();
  }

  /**
   * The cheaper kinds of proof are sought first, and the others only for the effects that are left.
   */
  public List<SenderProof> proofs(Gates gates, StoredTests tests) {
    Map<Effect, SenderProof> proofs = new LinkedHashMap<>();
    List<Consumer<Map<Effect, SenderProof>>> kindsOfProof =
        List.of(
            found -> addStopped(forged(), found),
            this::addDecided,
            found -> addLookups(tests, found),
            found -> addStopped(forgedWithChecksOn(), found),
            found -> addGate(gates, found));
    for (Consumer<Map<Effect, SenderProof>> kind : kindsOfProof) {
      if (proofs.size() < changes.size()) {
        kind.accept(proofs);
      }
    }
    return List.copyOf(proofs.values());
  }

  private Scenario forged() {
    Scenario scenario = work.scenario();
    checks.forEach(check -> check.failIn(scenario));
    return scenario;
  }

  /**
   * A check that a setting can switch off still counts; one that the request can switch off does
   * not.
   */
  private Scenario forgedWithChecksOn() {
    Scenario scenario = forged();
    for (Check check : checks.subList(0, Math.min(checks.size(), MAX_OPTIONAL_CHECKS))) {
      new Decisions(work.frame(), List.of(check.site()))
          .deciding(check.site(), this::isOfSettings)
          .forEach(decision -> scenario.assume(decision.test(), decision.outcome()));
    }
    return scenario;
  }

  private boolean isOfSettings(Value test) {
    Database database = Database.in(observations);
    return Upstream.of(
            test,
            each ->
                database.isAccess(each) || Incoming.at(each) != null || Contexts.isPassedIn(each))
        .stream()
        .allMatch(use -> database.isAccess(use.source()));
  }

  private void addStopped(Scenario scenario, Map<Effect, SenderProof> proofs) {
    if (checks.isEmpty()) {
      return;
    }
    Run run = scenario.run(work.frame());
    for (Effect effect : changes) {
      if (!run.reaches(effect.site())) {
        checks.stream()
            .filter(check -> check.site().mayPrecede(effect.site()))
            .findFirst()
            .ifPresent(check -> proofs.putIfAbsent(effect, proof(effect, check)));
      }
    }
  }

  private SenderProof proof(Effect effect, Check check) {
    Model model = check.site().model("signature-check");
    String property = model == null ? null : model.text("only-with");
    boolean evadable =
        property != null
            && work.decisions().run().tests().stream()
                .flatMap(test -> Upstream.of(test, check.site()::equals).stream())
                .noneMatch(use -> use.columns().contains(Table.column(property)));
    String description =
        check.description()
            + (evadable
                ? ", which lets an unsigned notice through unless its " + property + " is tested"
                : "");
    return new SenderProof(effect, description, check.site().place(), check.seen() && !evadable);
  }

  /**
   * Tests of a check's result that a scenario cannot compute, of the caller's address, or of the
   * provider's word.
   */
  private void addDecided(Map<Effect, SenderProof> proofs) {
    Set<Value> results =
        checks.stream()
            .filter(check -> !(check.failure() instanceof Instance))
            .map(Check::site)
            .collect(Collectors.toSet());
    Requests requests = Requests.in(observations);
    Predicate<Value> proves =
        value ->
            results.contains(value)
                || value.is("signature-digest")
                || (requests.isRequest(value)
                    && work.effects().stream().noneMatch(effect -> effect.site().equals(value)));
    for (Value test : work.decisions().run().tests()) {
      if (work.mayDecide(test)
          && isSimple(test)
          && (Upstream.has(test, kinds::isAddress) || restsOn(test, proves))) {
        changes.stream()
            .filter(effect -> !proofs.containsKey(effect) && work.decision(test, effect) != null)
            .forEach(
                effect ->
                    proofs.put(
                        effect,
                        new SenderProof(effect, "a test of the sender", test.place(), true)));
      }
    }
  }

  /**
   * The parts of a compound test are tests of their own, and one that can be gone round proves
   * nothing.
   */
  private static boolean isSimple(Value test) {
    return test.origins().stream()
        .noneMatch(
            origin ->
                origin.is(Kind.BINARY)
                    && (origin.name().equals("&&") || origin.name().equals("||")));
  }

  /** A digest that is only the key of a lookup proves nothing. */
  private boolean restsOn(Value test, Predicate<Value> proves) {
    Database database = Database.in(observations);
    return Upstream.of(test, proves.or(database::isAccess).or(Stores::isAccess)).stream()
        .anyMatch(use -> proves.test(use.source()));
  }

  /** A row that is found by a secret from the request proves that the sender knows it. */
  private void addLookups(StoredTests tests, Map<Effect, SenderProof> proofs) {
    for (StoredTest test : tests.all()) {
      Access read = test.access();
      if (read != null
          && read.conditions().stream()
              .anyMatch(
                  each -> Vocabulary.endsIn(work.program(), each.column(), "lookup-secret-word"))) {
        changes.stream()
            .filter(effect -> tests.decision(test, effect) != null)
            .forEach(
                effect ->
                    proofs.putIfAbsent(
                        effect,
                        new SenderProof(effect, "a lookup by a secret", read.place(), true)));
      }
    }
  }

  private void addGate(Gates gates, Map<Effect, SenderProof> proofs) {
    Gates.Gate gate = gates.before(work.endpoint());
    if (gate != null) {
      changes.forEach(
          effect ->
              proofs.putIfAbsent(
                  effect, new SenderProof(effect, gate.description(), gate.place(), true)));
    }
  }
}
