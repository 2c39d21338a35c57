package dev.faultline.facts.retries.installed;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.Verbs;
import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Limit;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.Retries;
import dev.faultline.facts.retries.failures.OutcomeNames;
import dev.faultline.facts.settings.Setting;
import dev.faultline.facts.settings.Settings;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the retry filters on a gateway's routes, whose requests are made by other programs. */
final class GatewayRetries {
  private static final Pattern FILTER =
      Pattern.compile("(.*filters\\[\\d+])(\\.name)?", Pattern.CASE_INSENSITIVE);

  private final Observations observations;
  private final Settings settings;

  GatewayRetries(Observations observations) {
    this.observations = observations;
    this.settings = Settings.in(observations);
  }

  void observe() {
    for (Model gateway : observations.program().models().role("gateway-retry")) {
      List<Setting> candidates =
          gateway.list("routes").stream()
              .flatMap(routes -> settings.matching(routes + "**").stream())
              .toList();
      observations.examine(
          Retries.RULES, candidates, setting -> examine(gateway, setting, candidates));
    }
  }

  private void examine(Model gateway, Setting filter, List<Setting> candidates) {
    Matcher key = FILTER.matcher(filter.key());
    String[] written = filter.value().split("=", 2);
    if (!key.matches() || !written[0].strip().equals(gateway.text("filter"))) {
      return;
    }
    String prefix = key.group(1) + ".args";
    List<Setting> arguments =
        written.length > 1
            ? fromShortForm(gateway, filter, prefix, written[1])
            : candidates.stream()
                .filter(
                    each ->
                        each.place().file() == filter.place().file()
                            && each.profile().equals(filter.profile()))
                .toList();
    add(gateway, filter, new SettingGroup(arguments, List.of(prefix), filter.profile()));
  }

  private static List<Setting> fromShortForm(
      Model gateway, Setting filter, String prefix, String values) {
    List<String> names = gateway.list("short-form");
    String[] parts = values.split(",", -1);
    return IntStream.range(0, Math.min(names.size(), parts.length))
        .mapToObj(
            i ->
                new Setting(
                    prefix + "." + names.get(i),
                    parts[i].strip(),
                    filter.profile(),
                    filter.place()))
        .toList();
  }

  private void add(Model gateway, Setting filter, SettingGroup arguments) {
    Long retries = arguments.count("retries", gateway.number("default-retries", 0));
    Limit limit =
        retries == null
            ? Limit.UNKNOWN
            : Limit.of(retries + (gateway.flag("counts-first-call") ? 0 : 1));
    Answer waits = Answer.of(!arguments.all("backoff").isEmpty());
    FixedRetry retry = new FixedRetry(outcomes(gateway, arguments), limit, waits, Set.of());
    Set<String> writes =
        Verbs.unsafeAmong(arguments.texts("methods"), observations.ruleset(), filter.place());
    Place place =
        arguments.all("methods").stream()
            .filter(
                setting ->
                    writes.stream().anyMatch(setting.value().toUpperCase(Locale.ROOT)::contains))
            .findFirst()
            .orElse(filter)
            .place();
    String traffic =
        writes.isEmpty() ? "A routed request" : "A routed " + String.join(" or ", writes);
    Retries.in(observations)
        .addForTraffic(
            new Installed(place, "the gateway's Retry filter", retry), traffic, !writes.isEmpty());
  }

  private Set<Outcome> outcomes(Model gateway, SettingGroup arguments) {
    Map<String, Object> statuses =
        observations.program().models().type(gateway.text("status-type", "")).constants();
    List<String> names = new ArrayList<>();
    if (arguments.all("exceptions").isEmpty() || !arguments.texts("exceptions").isEmpty()) {
      names.add("io");
    }
    if (arguments.all("series").isEmpty()) {
      names.add("5xx");
    }
    for (String text :
        Stream.of("series", "statuses").flatMap(key -> arguments.texts(key).stream()).toList()) {
      String name = text.toUpperCase(Locale.ROOT).replace('-', '_');
      names.add(
          switch (name) {
            case "CLIENT_ERROR" -> "4xx";
            case "SERVER_ERROR" -> "5xx";
            default -> String.valueOf(statuses.getOrDefault(name, name));
          });
    }
    return OutcomeNames.parse(names);
  }
}
