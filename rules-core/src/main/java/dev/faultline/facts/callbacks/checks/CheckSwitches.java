package dev.faultline.facts.callbacks.checks;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.checks.Presets.Preset;
import dev.faultline.facts.callbacks.work.Emptiness;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Decisions.Decision;
import dev.faultline.program.paths.Scenario;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tests of settings that must come out right for some checks to run. A check counts unless it
 * is off as the sources leave it.
 */
public final class CheckSwitches {
  private final Presets presets;
  private final List<Decision> decisions;
  private final List<Value> off;

  public CheckSwitches(Observations observations, List<Decision> decisions) {
    this.presets = Presets.in(observations);
    this.decisions = decisions;
    this.off = decisions.stream().filter(this::isOffByDefault).map(Decision::test).toList();
  }

  /** Fixes each test that is not off by default at the outcome that lets its check run. */
  public Scenario turnOn(Scenario scenario) {
    decisions.stream()
        .filter(
            each ->
                off.stream()
                    .noneMatch(
                        test -> test.isWithin(each.test()) || each.test().dependsOn(test::equals)))
        .forEach(each -> scenario.assume(each.test(), each.outcome()));
    return scenario;
  }

  /** The tests at which a check is skipped by default. */
  public List<Value> offByDefault() {
    return off;
  }

  /** A secret or flag of which the sources do not say whether it is set, or null. */
  public @Nullable Gap gap() {
    for (Decision decision : decisions) {
      Emptiness emptiness = Emptiness.in(decision.test());
      boolean open =
          emptiness != null
              ? presets.of(emptiness.subject()).unknown()
              : (isFlag(decision.test()) && !presets.of(decision.test()).isFixed());
      if (open) {
        return Gap.unknownValue(decision.test(), "the setting that turns the check on");
      }
    }
    return null;
  }

  private boolean isOffByDefault(Decision decision) {
    Emptiness emptiness = Emptiness.in(decision.test());
    if (emptiness != null) {
      Preset secret = presets.of(emptiness.subject());
      boolean empty =
          emptiness.nullOnly()
              ? secret.unset() && secret.texts().isEmpty()
              : (secret.unset() || !secret.texts().isEmpty())
                  && secret.texts().stream().allMatch(String::isBlank);
      return secret.isFixed() && empty && decision.outcome() != emptiness.whenEmpty();
    }
    if (!isFlag(decision.test())) {
      return false;
    }
    Preset flag = presets.of(decision.test());
    List<String> values = flag.texts().isEmpty() ? List.of("false") : flag.texts();
    return flag.isFixed()
        && values.stream().allMatch(String.valueOf(!decision.outcome())::equalsIgnoreCase);
  }

  private static boolean isFlag(Value test) {
    return test.type().isBoolean() && test.field() != null;
  }
}
