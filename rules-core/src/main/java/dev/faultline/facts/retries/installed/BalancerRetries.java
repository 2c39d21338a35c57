package dev.faultline.facts.retries.installed;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Limit;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.Reaction;
import dev.faultline.facts.retries.failures.OutcomeNames;
import dev.faultline.facts.settings.Setting;
import dev.faultline.facts.settings.Settings;
import dev.faultline.program.Program;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Applications;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the retries that a client-side load balancer is set to make. */
final class BalancerRetries {
  private final Program program;
  private final List<Setting> settings;
  private final List<Model> balancers;

  BalancerRetries(Observations observations) {
    this.program = observations.program();
    Settings all = Settings.in(observations);
    this.settings = all.all();
    this.balancers =
        program.models().role("balancer-retry").stream()
            .filter(
                model ->
                    model.list("prefix").stream()
                        .anyMatch(prefix -> !all.matching(prefix + ".**").isEmpty()))
            .toList();
  }

  boolean isEmpty() {
    return balancers.isEmpty();
  }

  List<Installed> of(HttpCall request) {
    List<String> names = isEmpty() ? List.of() : ServiceNames.balanced(request);
    if (names.isEmpty() || request.verbs().isEmpty()) {
      return List.of();
    }
    Applications here = request.call().frame().applications();
    List<Setting> near =
        settings.stream()
            .filter(setting -> setting.place().file().applications().overlaps(here))
            .toList();
    List<Installed> retries = new ArrayList<>();
    for (Model balancer : balancers) {
      List<String> prefixes =
          balancer.list("prefix").stream()
              .flatMap(prefix -> names.stream().map(name -> prefix.replace("*", name)))
              .distinct()
              .toList();
      for (SettingGroup group : SettingGroup.perProfile(near, prefixes)) {
        Stream.ofNullable(read(balancer, group, request)).forEach(retries::add);
      }
    }
    return retries;
  }

  /** Only a classpath that shows the balancer can show that what it retries with is missing. */
  private boolean lacksRetryLibrary(Model balancer) {
    return balancer.list("marker").stream().anyMatch(program::hasLibraryClass)
        && balancer.list("needs").stream().noneMatch(program::hasLibraryClass);
  }

  private @Nullable Installed read(Model balancer, SettingGroup group, HttpCall request) {
    boolean isReactive = balancer.list("off-for").contains(request.library());
    boolean allVerbs = group.flag(balancer.text("all-verbs"), false) == Answer.YES;
    boolean isOn =
        group.flag(balancer.text("enabled"), !isReactive) == Answer.YES
            && (isReactive || !lacksRetryLibrary(balancer));
    Setting deciding =
        Stream.of(allVerbs ? "all-verbs" : "", "same-host", "next-host", "statuses")
            .flatMap(detail -> group.all(balancer.text(detail)).stream())
            .findFirst()
            .orElse(null);
    if (deciding == null || !isOn || !(allVerbs || request.verbs().contains("GET"))) {
      return null;
    }
    Long same = group.count(balancer.text("same-host"), 0);
    Long next = group.count(balancer.text("next-host"), 1);
    Set<Outcome> after =
        OutcomeNames.parse(
            Stream.concat(Stream.of("io"), group.texts(balancer.text("statuses")).stream())
                .toList());
    Limit limit = same == null || next == null ? Limit.UNKNOWN : Limit.of((same + 1) * (next + 1));
    Answer waits = same == null ? Answer.UNKNOWN : group.flag(balancer.text("backoff"), false);
    Set<Reaction.Trait> traits =
        Long.valueOf(0).equals(same) ? Set.of(Reaction.Trait.OTHER_HOST) : Set.of();
    return new Installed(
        deciding.place(),
        balancer.signature().toString(),
        new FixedRetry(after, limit, waits, traits));
  }
}
