package dev.faultline.facts.callbacks.senders;

import dev.faultline.facts.Observations;
import dev.faultline.facts.Trace;
import dev.faultline.facts.callbacks.checks.Check;
import dev.faultline.facts.callbacks.checks.CheckSwitches;
import dev.faultline.facts.callbacks.checks.SignatureChecks;
import dev.faultline.facts.callbacks.gates.EndpointGates;
import dev.faultline.facts.callbacks.gates.Gate;
import dev.faultline.facts.callbacks.guards.StoredTests;
import dev.faultline.facts.callbacks.guards.StoredTests.StoredTest;
import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.DataSources;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.callbacks.storage.Stores;
import dev.faultline.facts.callbacks.storage.Table;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Vocabulary;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.logs.Incoming;
import dev.faultline.parse.Kind;
import dev.faultline.program.Contexts;
import dev.faultline.program.Decisions.Decision;
import dev.faultline.program.Found;
import dev.faultline.program.Gap;
import dev.faultline.program.Instance;
import dev.faultline.program.Run;
import dev.faultline.program.Scenario;
import dev.faultline.program.StagedDecisions;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Says, for each effect of one callback, what keeps a forged request from it. */
public final class Senders {
  private final Observations observations;
  private final Work work;
  private final SignatureChecks kinds;
  private final List<Check> checks;
  private final List<Gap> gaps;
  private final List<Effect> changes;
  private final Map<Effect, SenderProof> proofs = new LinkedHashMap<>();
  private List<Value> skips = List.of();

  /**
   * An effect runs only for a request that has passed this.
   *
   * @param gap why that is not sure, or null
   */
  public record SenderProof(Effect effect, String description, Place place, @Nullable Gap gap)
      implements Placed {}

  /**
   * A check in a callback, whether or not its result counts.
   *
   * @param failing how a forged request gets past it
   */
  public record SenderCheck(Work work, String description, Trace failing) {}

  public Senders(Observations observations, Work work) {
    this.observations = observations;
    this.work = work;
    this.kinds = SignatureChecks.in(observations);
    this.changes = work.stateChanges();
    Found<Check> found = kinds.below(work.frame());
    this.checks = found.items();
    this.gaps = found.gaps();
  }

  public List<Check> checks() {
    return checks;
  }

  /** The first check, if there is any. Ask for the {@link #proofs} before. */
  public List<SenderCheck> checkFacts() {
    Trace skipped =
        skips.isEmpty()
            ? Trace.EMPTY
            : Trace.of(
                skips.get(0).place(),
                "skips the check, as long as this setting is left at its default");
    return checks.stream()
        .limit(1)
        .map(
            check ->
                new SenderCheck(
                    work,
                    check.description(),
                    skipped.then(check.site().place(), "this check does not stop it")))
        .toList();
  }

  /** The best proof for each effect that has one. The cheaper kinds are sought first. */
  public List<SenderProof> proofs(StoredTests tests) {
    List<Runnable> kindsOfProof =
        List.of(
            this::addStopped,
            this::addDecided,
            () -> addLookups(tests),
            this::addSwitched,
            this::addGate,
            this::addForwarded,
            this::addDoubted);
    for (Runnable kind : kindsOfProof) {
      if (!changes.stream().allMatch(this::isProved)) {
        kind.run();
      }
    }
    return List.copyOf(proofs.values());
  }

  private boolean isProved(Effect effect) {
    SenderProof proof = proofs.get(effect);
    return proof != null && proof.gap() == null;
  }

  private void add(Effect effect, String description, Place place, @Nullable Gap gap) {
    proofs.merge(
        effect,
        new SenderProof(effect, description, place, gap),
        (old, next) -> old.gap() != null && gap == null ? next : old);
  }

  private void addStopped() {
    addStopped(scenario -> scenario, null);
  }

  /** A check that a setting can switch off still counts, unless it is off by default. */
  private void addSwitched() {
    if (checks.isEmpty()) {
      return;
    }
    List<Value> sites = checks.stream().map(Check::site).toList();
    StagedDecisions decisions =
        new StagedDecisions(work.frame(), () -> new Scenario().watch(sites));
    CheckSwitches switches =
        new CheckSwitches(
            observations,
            decisions.run().tests().stream()
                .filter(test -> decisions.mayDecide(test) && isOfSettings(test))
                .flatMap(test -> sites.stream().map(site -> decisions.by(test, site)))
                .filter(Objects::nonNull)
                .distinct()
                .toList());
    skips = switches.offByDefault();
    addStopped(switches::turnOn, switches.gap());
  }

  private boolean isOfSettings(Value test) {
    Database database = Database.in(observations);
    Found<DataSources.Use> uses =
        DataSources.search(
            test,
            each ->
                database.isAccess(each) || Incoming.at(each) != null || Contexts.isPassedIn(each));
    return uses.isWhole() && uses.items().stream().allMatch(use -> database.isAccess(use.source()));
  }

  /** Lets the checks that are in sight fail, and then the others too. */
  private void addStopped(UnaryOperator<Scenario> setting, @Nullable Gap doubt) {
    List<Check> seen = checks.stream().filter(Check::seen).toList();
    for (List<Check> failing : new LinkedHashSet<>(List.of(seen, checks))) {
      if (failing.isEmpty() || changes.stream().allMatch(this::isProved)) {
        continue;
      }
      Scenario scenario = setting.apply(work.scenario());
      failing.forEach(check -> check.failIn(scenario));
      Run run = scenario.run(work.frame());
      List<Value> forks = CheckDoubts.forksAbove(failing.stream().map(Check::site).toList());
      Run withRivals = forks.isEmpty() ? run : scenario.withAllImplementations().run(work.frame());
      for (Effect effect : changes) {
        Gap gap =
            doubt == null && !forks.isEmpty() && withRivals.reaches(effect.site())
                ? CheckDoubts.gapAt(forks)
                : doubt;
        failing.stream()
            .filter(check -> !run.reaches(effect.site()) && check.site().mayPrecede(effect.site()))
            .min(
                Comparator.comparing((Check check) -> !run.reaches(check.site()))
                    .thenComparing(Check::seen))
            .ifPresent(check -> addStoppedBy(check, effect, gap));
      }
    }
  }

  private void addStoppedBy(Check check, Effect effect, @Nullable Gap doubt) {
    Model model = check.site().model("signature-check");
    String property = model == null ? null : model.text("only-with");
    if (property != null
        && work.decisions().run().tests().stream()
            .flatMap(test -> DataSources.of(test, check.site()::equals).stream())
            .noneMatch(use -> use.columns().contains(Table.column(property)))) {
      add(
          effect,
          check.description(),
          check.site().place(),
          Gap.unknownValue(
              check.site(),
              "the notice's " + property + ", without a test of which an unsigned notice passes"));
    } else {
      add(effect, check.description(), check.site().place(), check.seen() ? doubt : check.gap());
    }
  }

  /**
   * Tests of a check's result that a scenario cannot compute, of the caller's address, or of the
   * provider's word.
   */
  private void addDecided() {
    for (Value test : work.decisions().run().tests()) {
      if (!work.mayDecide(test) || !isSimple(test)) {
        continue;
      }
      boolean allows = kinds.allowsAddress(test);
      Value source = allows ? test : proofBehind(test);
      for (Effect effect : source == null ? List.<Effect>of() : changes) {
        Decision decision = isProved(effect) ? null : work.decision(test, effect);
        if (source != null && decision != null && (!allows || decision.outcome())) {
          add(
              effect,
              allows ? "an allow-list of addresses" : "a test of the sender",
              test.place(),
              allows ? null : doubtAbout(source, effect));
        }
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

  /**
   * The check, digest or question to the provider that a test rests on. The key of a lookup is
   * none.
   */
  private @Nullable Value proofBehind(Value test) {
    Database database = Database.in(observations);
    Requests requests = Requests.in(observations);
    Predicate<Value> proves =
        value ->
            checks.stream()
                    .anyMatch(
                        check ->
                            check.site().equals(value) && !(check.failure() instanceof Instance))
                || value.is("signature-digest")
                || (requests.isRequest(value)
                    && work.effects().stream().noneMatch(effect -> effect.site().equals(value)));
    return DataSources.of(test, proves.or(database::isAccess).or(Stores::isAccess)).stream()
        .map(DataSources.Use::source)
        .filter(proves)
        .findFirst()
        .orElse(null);
  }

  private @Nullable Gap doubtAbout(Value source, Effect effect) {
    Check check =
        checks.stream().filter(each -> each.site().equals(source)).findFirst().orElse(null);
    if (check != null && !check.seen()) {
      return check.gap();
    }
    if (Requests.in(observations).isRequest(source) && !work.isFromEvent(source)) {
      return Gap.unknownValue(source, "whether this request asks about the event");
    }
    List<Value> forks =
        CheckDoubts.forksAbove(List.of(source)).stream()
            .filter(fork -> !effect.site().isWithin(fork))
            .toList();
    if (!forks.isEmpty()) {
      return CheckDoubts.gapAt(forks);
    }
    // An effect that a scenario left in doubt is reached in a way that this test does not cover.
    SenderProof earlier = proofs.get(effect);
    return check != null && earlier != null ? earlier.gap() : null;
  }

  /** A row that is found by a secret from the request proves that the sender knows it. */
  private void addLookups(StoredTests tests) {
    for (StoredTest test : tests.all()) {
      Access read = test.access();
      if (read != null
          && read.conditions().stream()
              .anyMatch(
                  each -> Vocabulary.endsIn(work.program(), each.column(), "lookup-secret-word"))) {
        changes.stream()
            .filter(effect -> tests.decision(test, effect) != null)
            .forEach(effect -> add(effect, "a lookup by a secret", read.place(), null));
      }
    }
  }

  private void addGate() {
    Gate gate = EndpointGates.in(observations).before(work.endpoint());
    // Whoever is logged in can send what a check in the handler is there to turn away.
    if (gate != null && (!gate.login() || checks.stream().allMatch(Check::isForUsers))) {
      changes.forEach(effect -> add(effect, gate.description(), gate.place(), gate.gap()));
    }
  }

  /** Where a check is there and it is not plain that a forged request gets past it. */
  private void addDoubted() {
    if (checks.isEmpty()) {
      return;
    }
    CheckDoubts doubts = new CheckDoubts(work, checks);
    for (Effect effect : changes) {
      Gap gap =
          proofs.containsKey(effect) ? null : gaps.isEmpty() ? doubts.before(effect) : gaps.get(0);
      if (gap != null && skips.isEmpty()) {
        add(effect, checks.get(0).description(), checks.get(0).site().place(), gap);
      }
    }
  }

  /** A message that carries the signature along can still be checked by its consumer. */
  private void addForwarded() {
    for (Effect effect : changes) {
      if (effect.receiver() == Effect.Receiver.BROKER
          && checks.isEmpty()
          && effect.site().dependsOn(this::isSignature)) {
        add(
            effect,
            "the message's consumer",
            effect.place(),
            Gap.unknownValue(
                effect.site(), "whether the consumer checks the signature that it is sent"));
      }
    }
  }

  private boolean isSignature(Value value) {
    Incoming read = Incoming.at(value);
    return read != null
        && (read.part().equals("headers")
            || (read.name() != null
                && Vocabulary.says(work.program(), read.name(), "signature-word")));
  }
}
