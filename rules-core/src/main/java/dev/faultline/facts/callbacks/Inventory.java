package dev.faultline.facts.callbacks;

import dev.faultline.facts.Listing.Aspect;
import dev.faultline.facts.callbacks.guards.EffectGuard;
import dev.faultline.facts.callbacks.guards.Guards.Exclusion;
import dev.faultline.facts.callbacks.senders.Checks;
import dev.faultline.facts.callbacks.senders.Senders.SenderProof;
import dev.faultline.facts.callbacks.storage.Transactions;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Vocabulary;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.program.Value;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists a callback with what was seen of its guard, its signature check and its transaction. */
final class Inventory {
  private static final Set<String> GUARD_RULES =
      Set.of(
          "callback-not-idempotent",
          "callback-memory-dedupe",
          "callback-race",
          "callback-marked-early");
  private static final Set<String> SIGNATURE_RULES = Set.of("callback-unverified");
  private static final Set<String> TRANSACTION_RULES =
      Set.of("callback-no-transaction", "callback-effect-in-transaction");

  private final Work work;

  Inventory(Work work) {
    this.work = work;
  }

  /** Says which of the effects, if any, has no guard, or else what guards the first. */
  Aspect guard(List<EffectGuard> guards, List<Exclusion> exclusions) {
    List<Effect> harmful = work.harmfulEffects();
    for (Effect effect : harmful) {
      if (guards.stream().noneMatch(guard -> guard.effect().equals(effect))) {
        return new Aspect(
            "guard", "none before " + effect.subject(), effect.place(), true, GUARD_RULES);
      }
    }
    for (Effect effect : harmful) {
      EffectGuard best = best(guards, effect);
      if (best.unseen()) {
        return new Aspect(
            "guard",
            best.description() + ", whose outcome is out of sight",
            best.place(),
            false,
            GUARD_RULES);
      }
    }
    Value unseen = unseenWork(guards);
    if (unseen != null) {
      return new Aspect(
          "guard",
          "what " + unseen.name() + " does is out of sight",
          unseen.place(),
          false,
          GUARD_RULES);
    }
    if (harmful.isEmpty()) {
      return new Aspect("guard", "none needed: a repeat changes nothing", null, true, GUARD_RULES);
    }
    EffectGuard first = best(guards, harmful.get(0));
    String exclusion =
        exclusions.stream()
            .filter(each -> !first.atomic() && each.effect().equals(first.effect()))
            .findFirst()
            .map(each -> ", with " + each.description())
            .orElse("");
    return new Aspect("guard", first.description() + exclusion, first.place(), true, GUARD_RULES);
  }

  Aspect signature(List<SenderProof> proofs, List<Checks.Check> checks) {
    if (work.listener()) {
      return new Aspect(
          "signature check", "none needed: the broker delivers it", null, true, SIGNATURE_RULES);
    }
    for (Effect effect : work.stateChanges()) {
      if (proofs.stream().noneMatch(proof -> proof.effect().equals(effect))) {
        return new Aspect(
            "signature check",
            "none before " + effect.subject(),
            effect.place(),
            true,
            SIGNATURE_RULES);
      }
    }
    if (!proofs.isEmpty()) {
      SenderProof proof = proofs.get(0);
      return new Aspect(
          "signature check", proof.description(), proof.place(), proof.seen(), SIGNATURE_RULES);
    }
    return checks.isEmpty()
        ? new Aspect(
            "signature check",
            "none, and no change of state is in sight",
            null,
            unseenWork(List.of()) == null,
            SIGNATURE_RULES)
        : new Aspect(
            "signature check",
            checks.get(0).description(),
            checks.get(0).site().place(),
            checks.get(0).seen(),
            SIGNATURE_RULES);
  }

  Aspect transaction(boolean woven) {
    List<Effect> writes =
        work.effects().stream()
            .filter(effect -> effect.receiver() == Effect.Receiver.DATABASE)
            .toList();
    Transactions.Transaction transaction =
        writes.stream()
            .map(Effect::transaction)
            .filter(Objects::nonNull)
            .min(Comparator.comparingInt(each -> each.opener().frame().depth()))
            .orElse(null);
    if (transaction != null) {
      return new Aspect(
          "transaction",
          "opened in " + transaction.opener().frame().method().declared(),
          transaction.place(),
          true,
          TRANSACTION_RULES);
    }
    if (writes.isEmpty()) {
      return new Aspect(
          "transaction",
          "none needed: no database write is in sight",
          null,
          true,
          TRANSACTION_RULES);
    }
    String detail =
        woven ? "it may be declared by a name pattern" : "none around " + writes.get(0).subject();
    return new Aspect("transaction", detail, writes.get(0).place(), !woven, TRANSACTION_RULES);
  }

  private static EffectGuard best(List<EffectGuard> guards, Effect effect) {
    return guards.stream()
        .filter(guard -> guard.effect().equals(effect))
        .min(
            Comparator.comparing(EffectGuard::inMemory)
                .thenComparing(EffectGuard::unseen)
                .thenComparing(guard -> !guard.atomic()))
        .orElseThrow();
  }

  /** A write that cannot be read, or in a callback without a guard, a call that may do anything. */
  private @Nullable Value unseenWork(List<EffectGuard> guards) {
    return Stream.concat(
            work.effects().stream()
                .filter(effect -> effect.nature() == Effect.Nature.UNKNOWN)
                .map(Effect::site),
            work.unseenCalls().stream())
        .filter(
            site ->
                guards.isEmpty() && !Vocabulary.says(work.program(), site.name(), "verify-word"))
        .findFirst()
        .orElse(null);
  }
}
