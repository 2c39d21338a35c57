package dev.faultline.facts.callbacks.senders;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.checks.CheckSwitches;
import dev.faultline.facts.callbacks.checks.SignatureCheck;
import dev.faultline.facts.callbacks.storage.DataSources;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.callbacks.storage.Table;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.facts.logs.Incoming;
import dev.faultline.program.Found;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import dev.faultline.program.paths.StagedDecisions;
import dev.faultline.ruleset.Model;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Runs a callback for a request that fails every check, and notes the effects that it cannot reach.
 */
final class Forgery {
  private final Observations observations;
  private final Work work;
  private final List<SignatureCheck> checks;
  private final Proofs proofs;
  private List<Value> skips = List.of();

  Forgery(Observations observations, Work work, List<SignatureCheck> checks, Proofs proofs) {
    this.observations = observations;
    this.work = work;
    this.checks = checks;
    this.proofs = proofs;
  }

  /** The tests at which {@link #addSwitched} has found a check to be off by default. */
  List<Value> skips() {
    return skips;
  }

  void addStopped() {
    addStopped(scenario -> scenario, null);
  }

  /** A check that a setting can switch off still counts, unless it is off by default. */
  void addSwitched() {
    if (checks.isEmpty()) {
      return;
    }
    List<Value> sites = checks.stream().map(SignatureCheck::site).toList();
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
    List<SignatureCheck> seen = checks.stream().filter(SignatureCheck::seen).toList();
    for (List<SignatureCheck> failing : new LinkedHashSet<>(List.of(seen, checks))) {
      if (failing.isEmpty() || proofs.open().isEmpty()) {
        continue;
      }
      Scenario scenario = setting.apply(work.scenario());
      failing.forEach(check -> check.failIn(scenario));
      Run run = scenario.run(work.frame());
      List<Value> forks =
          CheckDoubts.forksAbove(failing.stream().map(SignatureCheck::site).toList());
      Run withRivals = forks.isEmpty() ? run : scenario.withAllImplementations().run(work.frame());
      for (Effect effect : proofs.open()) {
        Gap gap =
            doubt == null && !forks.isEmpty() && withRivals.reaches(effect.site())
                ? CheckDoubts.gapAt(forks)
                : doubt;
        failing.stream()
            .filter(check -> !run.reaches(effect.site()) && check.site().mayPrecede(effect.site()))
            .min(
                Comparator.comparing((SignatureCheck check) -> !run.reaches(check.site()))
                    .thenComparing(SignatureCheck::seen))
            .ifPresent(check -> addStoppedBy(check, effect, gap));
      }
    }
  }

  private void addStoppedBy(SignatureCheck check, Effect effect, @Nullable Gap doubt) {
    Model model = check.site().model("signature-check");
    String property = model == null ? null : model.text("only-with");
    if (property != null
        && work.decisions().run().tests().stream()
            .flatMap(test -> DataSources.of(test, check.site()::equals).stream())
            .noneMatch(use -> use.columns().contains(Table.column(property)))) {
      proofs.add(
          effect,
          check.description(),
          check.site().place(),
          Gap.unknownValue(
              check.site(),
              "the notice's " + property + ", without a test of which an unsigned notice passes"));
    } else {
      proofs.add(
          effect, check.description(), check.site().place(), check.seen() ? doubt : check.gap());
    }
  }
}
