package dev.faultline.facts.retries.libraries;

import dev.faultline.facts.Observations;
import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Limit;
import dev.faultline.facts.settings.Setting;
import dev.faultline.facts.settings.Settings;
import dev.faultline.program.Method;
import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Applications;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the parts of a retry policy that are kept in an application's settings. */
final class PolicySettings {
  private static final Pattern PLACEHOLDER =
      Pattern.compile("(?:#\\{)?\\$\\{([\\w.-]+)(?::([^}]*))?}}?");
  private static final String BASE = "base";

  private final Observations observations;
  private final Applications applications;
  private final Policy policy;

  PolicySettings(Observations observations, Applications applications, Policy policy) {
    this.observations = observations;
    this.applications = applications;
    this.policy = policy;
  }

  /**
   * The limit that a number, or a text with a number or a placeholder, sets.
   *
   * @param uncounted how many calls the number leaves out
   */
  Limit count(Value number, int uncounted) {
    Object constant = number.constant();
    if (constant instanceof Symbol symbol) {
      return symbol.name().equals("MAX_VALUE") ? Limit.NONE : Limit.UNKNOWN;
    }
    return constant == null ? Limit.UNKNOWN : count(constant.toString(), uncounted);
  }

  /**
   * Applies the settings of the policy with a name, each group over those before it, and says
   * whether there are any.
   */
  boolean apply(Model model, Value name) {
    if (!(name.constant() instanceof String text)) {
      policy.isSeen = false;
      return false;
    }
    boolean found = false;
    for (String group : model.list("settings")) {
      String prefix = group.replace("*", text) + ".";
      found |= !matching(prefix + "**").isEmpty();
      for (Setting base : values(prefix, BASE)) {
        apply(model.text("base-settings", "").replace("*", base.value()) + ".");
      }
      apply(prefix);
    }
    return found;
  }

  /**
   * A method's own annotation is overridden by its method's settings, and a class's by the class's.
   */
  void applyOverrides(Model model, Method method, boolean isOnMethod) {
    for (String group : model.list("overridden-by")) {
      String prefix =
          group.replace("CLASS", method.owner().name()).replace("METHOD", method.name());
      if (!group.contains("CLASS") || group.contains("METHOD") == isOnMethod) {
        apply(prefix);
      }
      applySwitch(prefix);
    }
  }

  private void applySwitch(String prefix) {
    values(prefix, "enabled")
        .forEach(enabled -> policy.isOff = "false".equalsIgnoreCase(enabled.defaultValue()));
  }

  private void apply(String prefix) {
    values(prefix, "calls").forEach(calls -> policy.count = count(calls.value(), 0));
    values(prefix, "retries").forEach(retries -> policy.count = count(retries.value(), 1));
    for (Setting limit : values(prefix, "time-limit")) {
      policy.hasDeadline = !Durations.isZero(limit.value());
      policy.hasDefaultDeadline = false;
    }
    values(prefix, "wait")
        .forEach(wait -> policy.waits = Answer.of(!Durations.isZero(wait.value())));
    replace(policy.retryOn.types, values(prefix, "retry-on"));
    replace(policy.giveUpOn.types, values(prefix, "give-up-on"));
    policy.conditionIsKnown &= values(prefix, "opaque").isEmpty();
  }

  private void replace(List<Type> types, List<Setting> settings) {
    if (!settings.isEmpty()) {
      types.clear();
    }
    for (Setting setting : settings) {
      for (String name : setting.value().split(",", -1)) {
        types.add(
            observations.program().type(name.strip().replace('$', '.'), setting.place().file()));
      }
    }
  }

  Limit count(String text, int uncounted) {
    Matcher placeholder = PLACEHOLDER.matcher(text.strip());
    if (placeholder.matches()) {
      String value =
          matching(placeholder.group(1)).stream()
              .map(Setting::value)
              .findFirst()
              .orElse(placeholder.group(2));
      return value == null || value.contains("$") ? Limit.UNKNOWN : count(value, uncounted);
    } else if (!text.strip().matches("-?\\d{1,18}")) {
      return text.equals(String.valueOf(Long.MAX_VALUE)) ? Limit.NONE : Limit.UNKNOWN;
    }
    long number = Long.parseLong(text.strip());
    return number < 0 ? Limit.NONE : Limit.of(number + uncounted);
  }

  private List<Setting> values(String prefix, String meaning) {
    return observations.program().models().role("retry-property").stream()
        .filter(property -> meaning.equals(property.text("sets")))
        .flatMap(property -> matching(prefix + property.signature() + "{,[*]}").stream())
        .toList();
  }

  /** What holds without a profile or, if nothing does, what the profiles say. */
  List<Setting> matching(String pattern) {
    List<Setting> all = Settings.in(observations).matching(pattern, applications);
    List<Setting> plain = all.stream().filter(setting -> setting.profile().isEmpty()).toList();
    return plain.isEmpty() ? all : plain;
  }
}
