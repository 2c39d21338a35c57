package dev.faultline.facts.callbacks;

import dev.faultline.facts.Listing.Aspect;
import dev.faultline.facts.callbacks.checks.SignatureCheck;
import dev.faultline.facts.callbacks.guards.EffectGuard;
import dev.faultline.facts.callbacks.guards.Guards.Exclusion;
import dev.faultline.facts.callbacks.senders.SenderProof;
import dev.faultline.facts.callbacks.storage.Transactions.Transaction;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.source.Place;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Words what was seen of a callback's guard, signature check, transaction and failures. The rules
 * judge it.
 */
final class CallbackAspects {
  private static final Set<String> GUARD_RULES =
      Set.of(
          "callback-not-idempotent",
          "callback-memory-dedupe",
          "callback-race",
          "callback-marked-early");
  private static final Set<String> TRANSACTION_RULES =
      Set.of("callback-no-transaction", "callback-effect-in-transaction");

  private final Work work;

  CallbackAspects(Work work) {
    this.work = work;
  }

  /** Shows the effect that is guarded worst. */
  Aspect guard(List<EffectGuard> guards, List<Exclusion> exclusions) {
    Map<Effect, EffectGuard> best = new LinkedHashMap<>();
    guards.stream()
        .sorted(
            Comparator.comparing(EffectGuard::inMemory)
                .thenComparing(EffectGuard::unseen)
                .thenComparing(guard -> !guard.atomic()))
        .forEach(guard -> best.putIfAbsent(guard.effect(), guard));
    List<Effect> effects = knownFirst(work.harmfulEffects());
    for (Effect effect : effects) {
      if (!best.containsKey(effect)) {
        return guard(lackBefore(effect), effect.place());
      }
    }
    EffectGuard shown =
        effects.stream()
            .map(best::get)
            .min(Comparator.comparing(EffectGuard::durable))
            .orElse(null);
    if (shown == null) {
      return guard(
          work.effects().isEmpty()
              ? "none needed: a repeat changes nothing"
              : "none needed: it only overwrites, records or hands over",
          null);
    }
    String exclusion =
        exclusions.stream()
            .filter(each -> !shown.atomic() && each.effect().equals(shown.effect()))
            .findFirst()
            .map(each -> ", with " + each.description())
            .orElse(shown.unseen() ? ", whose outcome is out of sight" : "");
    return guard(shown.description() + exclusion, shown.place());
  }

  Aspect signature(List<SenderProof> proofs, List<SignatureCheck> checks) {
    if (work.listener()) {
      return signature("none needed: the broker delivers it", null);
    }
    for (Effect effect : knownFirst(work.stateChanges())) {
      if (proofs.stream().noneMatch(proof -> proof.effect().equals(effect))) {
        return signature(lackBefore(effect), effect.place());
      }
    }
    return proofs.stream()
        .min(Comparator.comparing(proof -> proof.gap() == null))
        .map(proof -> signature(proof.description(), proof.place()))
        .orElseGet(
            () ->
                signature(
                    "none needed: it changes no state",
                    checks.isEmpty() ? null : checks.get(0).site().place()));
  }

  Aspect transaction() {
    List<Effect> writes =
        work.effects().stream()
            .filter(effect -> effect.receiver() == Effect.Receiver.DATABASE)
            .toList();
    Transaction transaction =
        writes.stream()
            .map(Effect::transaction)
            .filter(Objects::nonNull)
            .min(Comparator.comparingInt(each -> each.opener().frame().depth()))
            .orElse(null);
    if (transaction != null) {
      return transaction(
          "opened in " + transaction.opener().frame().method().declared(), transaction.place());
    }
    if (writes.isEmpty()) {
      return transaction("none needed: no database write is in sight", null);
    }
    Effect first = writes.get(0);
    return transaction(
        first.transactionGap() != null
            ? "there may be one out of sight"
            : "none around " + first.subject(),
        first.place());
  }

  /** What the sender is told when a delivery goes wrong. A listener has no status to give. */
  Aspect failures() {
    return work.listener()
        ? new Aspect(
            "failures",
            "judged by what becomes of failed work",
            null,
            Set.of("callback-swallowed-failure"))
        : new Aspect(
            "failures",
            "judged by the answers to failed work, duplicates and refusals",
            null,
            Set.of("callback-swallowed-failure", "callback-wrong-status"));
  }

  private static List<Effect> knownFirst(List<Effect> effects) {
    return effects.stream().sorted(Comparator.comparing(effect -> effect.gap() != null)).toList();
  }

  private static String lackBefore(Effect effect) {
    return "none before "
        + effect.subject()
        + (effect.gap() == null ? "" : ", whose effect is out of sight");
  }

  private static Aspect guard(String detail, @Nullable Place evidence) {
    return new Aspect("guard", detail, evidence, GUARD_RULES);
  }

  private static Aspect signature(String detail, @Nullable Place evidence) {
    return new Aspect("signature check", detail, evidence, Set.of("callback-unverified"));
  }

  private static Aspect transaction(String detail, @Nullable Place evidence) {
    return new Aspect("transaction", detail, evidence, TRANSACTION_RULES);
  }
}
