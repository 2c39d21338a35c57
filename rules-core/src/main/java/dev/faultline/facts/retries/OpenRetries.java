package dev.faultline.facts.retries;

import dev.faultline.facts.LostSight;
import dev.faultline.facts.Observations;
import dev.faultline.facts.Trace;
import dev.faultline.facts.Unfinished;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.retries.keys.Keys;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The code that may retry and was not examined whole. A write that runs under it is not known to be
 * sent once, whether or not the examination came as far as that write.
 */
final class OpenRetries {
  private final Observations observations;
  private final Map<Place, Gap> open = new LinkedHashMap<>();
  private final Map<Place, Set<Method>> below = new HashMap<>();
  private final Map<Place, Set<Trace.Hop>> writes = new LinkedHashMap<>();

  OpenRetries(Observations observations) {
    this.observations = observations;
    for (Unfinished site : observations.facts(Unfinished.class)) {
      if (Retries.RULES.contains(site.rule())) {
        open.putIfAbsent(site.place(), site.gap());
      }
    }
    for (LostSight lost : observations.facts(LostSight.class)) {
      if (lost.of() instanceof PossibleRetry retry && lost.gap().reason() == Gap.Reason.BUDGET) {
        open.putIfAbsent(retry.place(), lost.gap());
      }
    }
  }

  /**
   * Says whether a write without a key runs through such code or is called from it, and notes it.
   *
   * @param members the methods on its chain of calls, as places name them
   */
  boolean mayRepeat(HttpCall write, Set<String> members, Place listedAt) {
    // A function is on the chain where it is written, which is not where it is run.
    List<Method> entries =
        Stream.iterate(write.call(), Objects::nonNull, step -> step.frame().caller())
            .map(Value::frame)
            .filter(frame -> frame.caller() == null || frame.entry() == Frame.Entry.DETACHED)
            .map(Frame::method)
            .toList();
    Place retry =
        open.keySet().stream()
            .filter(
                place ->
                    members.contains(place.member())
                        || entries.stream().anyMatch(calledFrom(place)::contains))
            .findFirst()
            .orElse(null);
    if (retry == null || Keys.in(observations).presence(write) == Answer.YES) {
      return false;
    }
    writes
        .computeIfAbsent(retry, key -> new LinkedHashSet<>())
        .add(new Trace.Hop(listedAt, "sends " + write.describe()));
    return true;
  }

  void observe() {
    writes.forEach(
        (place, hops) -> {
          PossibleRetry retry =
              new PossibleRetry(
                  place,
                  "the writes below",
                  "The writes that this code sends may be retried.",
                  new Trace(List.copyOf(hops)),
                  true);
          observations.add(retry);
          observations.lostSight(retry, List.of(Objects.requireNonNull(open.get(place))));
        });
  }

  private Set<Method> calledFrom(Place place) {
    return below.computeIfAbsent(
        place,
        key ->
            Senders.in(observations)
                .graph
                .calledFrom(method -> method.place().member().equals(place.member())));
  }
}
