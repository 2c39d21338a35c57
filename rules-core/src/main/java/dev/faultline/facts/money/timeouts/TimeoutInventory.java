package dev.faultline.facts.money.timeouts;

import dev.faultline.facts.Listing;
import dev.faultline.facts.Observations;
import dev.faultline.source.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds to each write of the inventory what becomes of its timeout. */
final class TimeoutInventory {
  private TimeoutInventory() {}

  static void extend(Observations observations, String rule) {
    Map<Place, Refusal> byPlace = new HashMap<>();
    for (Refusal refusal : observations.facts(Refusal.class)) {
      refusal.outcome().trace().hops().forEach(hop -> byPlace.putIfAbsent(hop.place(), refusal));
    }
    observations
        .facts()
        .replaceAll(
            fact ->
                fact instanceof Listing write && write.kind() == Listing.Kind.WRITE
                    ? extended(write, byPlace.get(write.place()), rule)
                    : fact);
  }

  private static Listing extended(Listing write, @Nullable Refusal refusal, String rule) {
    List<Listing.Aspect> aspects = new ArrayList<>(write.aspects());
    aspects.add(
        new Listing.Aspect(
            "timeout",
            refusal == null
                ? "nothing in sight takes it for a refusal"
                : refusal.outcome().handler() + " " + refusal.act(),
            refusal == null ? null : refusal.outcome().place(),
            Set.of(rule)));
    return new Listing(write.kind(), write.place(), write.title(), aspects);
  }
}
