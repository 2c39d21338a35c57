package dev.faultline.facts.money.notices;

import dev.faultline.facts.Listing.Aspect;
import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.Topic;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers the facts on the outcome, the amount and the ordering of each callback's payment. */
public final class NoticeFacts implements Topic {
  private static final Map<Concern, String> RULES =
      Map.of(
          Concern.OUTCOME, "callback-outcome-ignored",
          Concern.AMOUNT, "callback-amount-unchecked",
          Concern.ORDERING, "callback-stale-event");

  private final Observations observations;

  public NoticeFacts(Observations observations) {
    this.observations = observations;
  }

  @Override
  public boolean isOn() {
    return RULES.values().stream().anyMatch(observations.ruleset()::isOn);
  }

  @Override
  public List<Aspect> examine(Callback callback) {
    // On steps of its own, so that a large handler costs the other rules nothing.
    List<String> rules = Stream.of(Concern.values()).map(RULES::get).toList();
    List<Aspect> aspects = new ArrayList<>();
    observations.examineSure(
        rules, List.of(callback.work()), work -> aspects.addAll(examine(work)));
    return aspects.isEmpty()
        ? List.of(new Aspect("payment", "not read to its end", null, Set.copyOf(rules)))
        : aspects;
  }

  private List<Aspect> examine(Work work) {
    Payments payments = Payments.of(observations, work);
    if (payments != null) {
      payments.writes().forEach(observations::add);
    }
    return Stream.of(Concern.values()).map(concern -> examine(payments, concern)).toList();
  }

  /** The inventory shows a write that nothing settles, if there is one, and else the first. */
  private Aspect examine(@Nullable Payments payments, Concern concern) {
    List<Aspect> open = new ArrayList<>();
    List<Aspect> settled = new ArrayList<>();
    for (PaymentWrite write : payments == null ? List.<PaymentWrite>of() : payments.writes()) {
      if (!raises(write, concern)) {
        continue;
      }
      Safeguards safeguards = new Safeguards(Objects.requireNonNull(payments), write);
      Optional<Safeguard> safeguard = safeguards.of(concern);
      Optional<NoticeField> field =
          concern == Concern.ORDERING || safeguard.isPresent()
              ? Optional.empty()
              : safeguards.field(concern);
      field.ifPresent(observations::add);
      safeguard.ifPresent(observations::add);
      if (safeguard.isPresent()) {
        settled.add(aspect(concern, safeguard.get().description(), safeguard.get().place()));
      } else if (concern != Concern.ORDERING && field.isEmpty()) {
        settled.add(aspect(concern, "the notice shows none", null));
      } else {
        new Blindspots(payments, write, safeguards)
            .of(concern)
            .ifPresent(gap -> observations.add(new Blindspot(write, concern, gap)));
        open.add(aspect(concern, "no test before " + write.describe(), write.site().place()));
      }
    }
    return Stream.concat(open.stream(), settled.stream())
        .findFirst()
        .orElseGet(() -> aspect(concern, "none needed: " + whyNotRaised(concern), null));
  }

  private static boolean raises(PaymentWrite write, Concern concern) {
    return switch (concern) {
      case OUTCOME -> write.books();
      case AMOUNT -> write.settlesOrder();
      case ORDERING -> write.mayUndoPayment();
    };
  }

  private static String whyNotRaised(Concern concern) {
    return switch (concern) {
      case OUTCOME -> "no booking of a payment is in sight";
      case AMOUNT -> "no write in sight marks a stored order paid";
      case ORDERING -> "no write in sight takes a payment back";
    };
  }

  private static Aspect aspect(Concern concern, String detail, @Nullable Place evidence) {
    return new Aspect(
        concern.name().toLowerCase(Locale.ROOT),
        detail,
        evidence,
        Set.of(Objects.requireNonNull(RULES.get(concern))));
  }
}
