package dev.faultline.facts.harm;

import dev.faultline.facts.Observations;
import dev.faultline.facts.logs.Leak;
import dev.faultline.facts.retries.Limit;
import dev.faultline.facts.retries.Resend;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A reason why a fault at this place may seldom or never show. It changes the order alone. */
public record Mitigation(Place place, Reason reason) {
  /** What has to happen before the fault shows. */
  public enum Reason {
    /** The line is logged only when something has failed. */
    ON_FAILURE,
    /** The number of attempts is a setting or out of sight, so it may be one. */
    OPEN_ATTEMPTS
  }

  public static List<Mitigation> in(Observations observations) {
    List<String> levels = observations.program().models().words("failure-level");
    Map<Mitigation, Boolean> onEveryWay = new LinkedHashMap<>();
    for (Leak leak : observations.facts(Leak.class)) {
      onEveryWay.merge(
          new Mitigation(leak.site().place(), Reason.ON_FAILURE),
          reportsFailure(leak.site(), levels),
          Boolean::logicalAnd);
    }
    for (Resend resend : observations.facts(Resend.class)) {
      onEveryWay.merge(
          new Mitigation(resend.retry().place(), Reason.OPEN_ATTEMPTS),
          resend.limit().equals(Limit.UNKNOWN),
          Boolean::logicalAnd);
    }
    return onEveryWay.entrySet().stream()
        .filter(Map.Entry::getValue)
        .map(Map.Entry::getKey)
        .toList();
  }

  private static boolean reportsFailure(Value site, List<String> levels) {
    return Stream.concat(Stream.of(site), site.surroundings().stream())
        .anyMatch(each -> each.is(Kind.CATCH) || endsInThrow(each) || hasLevel(each, levels));
  }

  private static boolean endsInThrow(Value block) {
    Value parent = block.parent();
    if (!block.is(Kind.BLOCK) || parent == null || !parent.is(Kind.IF)) {
      return false;
    }
    List<Value> statements = block.children();
    return !statements.isEmpty() && statements.get(statements.size() - 1).is(Kind.THROW);
  }

  /** The level is the call's name, or that of a call before it: {@code log.atDebug().log(x)}. */
  static boolean hasLevel(Value statement, List<String> levels) {
    for (Value call = statement; call != null && call.is(Kind.CALL); call = call.receiver()) {
      if (levels.contains(call.name())) {
        return true;
      }
    }
    return false;
  }
}
