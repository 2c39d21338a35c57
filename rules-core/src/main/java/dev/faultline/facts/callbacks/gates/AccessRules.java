package dev.faultline.facts.callbacks.gates;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.storage.XmlFiles;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.parse.Kind;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.source.SourceFile;
import dev.faultline.source.XmlElement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rule of a security configuration that decides on an endpoint. The first that picks it
 * counts.
 */
final class AccessRules {
  private final Observations observations;
  private final Program program;
  private final Map<Method, List<Value>> configurations;

  AccessRules(Observations observations) {
    this.observations = observations;
    this.program = observations.program();
    this.configurations =
        CallbackWords.callsListed(program, "access-matcher", "access-scope", "access-scheme")
            .stream()
            .collect(
                Collectors.groupingBy(
                    call -> call.frame().method().declared(),
                    LinkedHashMap::new,
                    Collectors.toList()));
  }

  /** Null if the endpoint is open, or no rule picks it. */
  @Nullable EndpointGate before(EndpointPaths paths) {
    List<Decided> decided = new ArrayList<>();
    configurations.forEach(
        (method, calls) -> {
          if (paths.isBeside(method.place())) {
            decide(calls, paths).ifPresent(decided::add);
          }
        });
    // A rule that names the path comes before the catch-all of another method or chain.
    Decided first =
        decided.stream()
            .min(Comparator.comparing(Decided::catchAll).thenComparing(each -> each.gate() != null))
            .orElse(null);
    if (first == null) {
      return constraintOn(paths);
    }
    EndpointGate gate = first.gate();
    Gap elsewhere =
        decided.stream().map(Decided::doubt).filter(Objects::nonNull).findFirst().orElse(null);
    return gate == null ? null : gate.doubting(elsewhere);
  }

  /**
   * What one method's rules come to.
   *
   * @param gate null if they open the endpoint
   * @param doubt an earlier rule that may open it
   */
  private record Decided(@Nullable EndpointGate gate, boolean catchAll, @Nullable Gap doubt) {}

  private Optional<Decided> decide(List<Value> calls, EndpointPaths paths) {
    List<Value> scopes = calls.stream().filter(AccessRules::isScope).toList();
    PathCover scope =
        scopes.stream()
            .map(call -> paths.pickedBy(call.arguments(), false))
            .reduce(PathCover::or)
            .orElse(PathCover.YES);
    Gap doubt = scope.gap();
    EndpointGate possible = null;
    for (Value matcher : scope.covers() ? calls : List.<Value>of()) {
      Value rule = ruleAfter(matcher);
      PathCover cover =
          rule == null
              ? PathCover.NO
              : matcher.arguments().isEmpty()
                  ? PathCover.YES
                  : paths.pickedBy(matcher.arguments(), false);
      if (rule == null || !cover.covers()) {
        continue;
      }
      EndpointGate gate =
          CallbackWords.lists(rule, "access-restriction")
              ? gateOf(matcher, rule, scopes, calls).doubting(cover.gap())
              : null;
      if (cover.gap() == null) {
        boolean catchAll = matcher.arguments().isEmpty() && scopes.isEmpty();
        return Optional.of(new Decided(gate == null ? possible : gate, catchAll, doubt));
      }
      possible = possible == null ? gate : possible;
      doubt = doubt == null && gate == null ? cover.gap() : doubt;
    }
    return Optional.ofNullable(possible).map(gate -> new Decided(gate, true, null));
  }

  /** The call that says what becomes of the requests that a matcher picks, or null. */
  private static @Nullable Value ruleAfter(Value matcher) {
    if (!CallbackWords.lists(matcher, "access-matcher") || isScope(matcher)) {
      return null;
    }
    for (Value link = matcher.receiver(); link != null; link = link.receiver()) {
      if (CallbackWords.lists(link, "access-ignoring")) {
        return link;
      }
      if (!CallbackWords.lists(link, "access-matcher")) {
        break;
      }
    }
    Value next = matcher.parent();
    return next != null
            && (CallbackWords.lists(next, "access-restriction")
                || CallbackWords.lists(next, "access-opening"))
        ? next
        : null;
  }

  /** A call that limits a whole configuration to some paths. */
  private static boolean isScope(Value call) {
    Value before = call.receiver();
    Value next = call.parent();
    return (CallbackWords.lists(call, "access-scope")
            && before != null
            && call.argument(0) != null
            && (next == null
                || !CallbackWords.lists(next, "access-matcher")
                || call.equals(next.receiver())))
        || (before != null
            && before.name().equals("requestMatchers")
            && before.arguments().isEmpty());
  }

  /**
   * A rule for the callbacks' own paths, for an address or with a scheme for machines asks for no
   * user.
   */
  private EndpointGate gateOf(Value matcher, Value rule, List<Value> scopes, List<Value> calls) {
    boolean forCallbacks =
        Stream.concat(Stream.of(matcher), scopes.stream())
            .flatMap(call -> call.arguments().stream())
            .flatMap(argument -> argument.texts().stream())
            .anyMatch(
                text ->
                    CallbackWords.says(program, text, "callback-word")
                        || CallbackWords.says(program, text, "notify-word"));
    boolean forMachines =
        calls.stream()
            .anyMatch(call -> CallbackWords.lists(call, "access-scheme") && !isDisabled(call));
    boolean byCode = rule.name().equals("access");
    boolean byAddress =
        Words.has(rule.name(), "ipAddress")
            || rule.subtree().stream()
                .anyMatch(
                    part ->
                        part.isWithin(rule)
                            && !part.isWithin(matcher)
                            && Words.has(part.name(), "ipAddress"));
    Gap gap =
        byCode && !byAddress ? Gap.unknownValue(rule, "whom the security rule lets in") : null;
    return new EndpointGate(
        "a security rule",
        rule.place(),
        !(forCallbacks || forMachines || byAddress || byCode),
        gap);
  }

  private static boolean isDisabled(Value scheme) {
    Value next = scheme.parent();
    return (next != null && next.name().equals("disable"))
        || scheme.callees().stream()
            .flatMap(each -> each.values(Kind.CALL).stream())
            .anyMatch(call -> call.name().equals("disable"));
  }

  private @Nullable EndpointGate constraintOn(EndpointPaths paths) {
    for (Map.Entry<SourceFile, XmlElement> file :
        XmlFiles.in(observations).holding("<security-constraint").entrySet()) {
      Map<Boolean, List<String>> patterns = new HashMap<>();
      file.getValue()
          .all("security-constraint")
          .forEach(
              constraint ->
                  constraint
                      .all("web-resource-collection", "url-pattern")
                      .forEach(
                          pattern ->
                              patterns
                                  .computeIfAbsent(
                                      constraint.all("auth-constraint").findAny().isPresent(),
                                      key -> new ArrayList<>())
                                  .add(pattern.text().orElse("/"))));
      PathCover cover =
          paths
              .pickedByAny(patterns.getOrDefault(true, List.of()), true)
              .and(
                  paths
                      .pickedByAny(
                          patterns.getOrDefault(false, List.of()).stream()
                              .filter(each -> each.length() > 2)
                              .toList(),
                          true)
                      .not());
      if (cover.covers()
          && file.getKey()
              .applications()
              .overlaps(paths.endpoint().place().file().applications())) {
        return new EndpointGate(
            "a security constraint in " + file.getKey().name(),
            paths.endpoint().place(),
            false,
            cover.gap());
      }
    }
    return null;
  }
}
