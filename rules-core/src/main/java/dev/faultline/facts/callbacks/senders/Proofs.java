package dev.faultline.facts.callbacks.senders;

import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.program.Gap;
import dev.faultline.source.Place;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The best proof so far for each effect that a forged request must not have. */
final class Proofs {
  private final List<Effect> changes;
  private final Map<Effect, SenderProof> best = new LinkedHashMap<>();

  Proofs(List<Effect> changes) {
    this.changes = changes;
  }

  /** The effects that have no proof yet, or only one with a gap. */
  List<Effect> open() {
    return changes.stream()
        .filter(effect -> of(effect).filter(proof -> proof.gap() == null).isEmpty())
        .toList();
  }

  Optional<SenderProof> of(Effect effect) {
    return Optional.ofNullable(best.get(effect));
  }

  void add(Effect effect, String description, Place place, @Nullable Gap gap) {
    best.merge(
        effect,
        new SenderProof(effect, description, place, gap),
        (old, next) -> old.gap() != null && gap == null ? next : old);
  }

  List<SenderProof> all() {
    return List.copyOf(best.values());
  }
}
