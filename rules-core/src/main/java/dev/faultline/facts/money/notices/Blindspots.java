package dev.faultline.facts.money.notices;

import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.work.Unseen;
import dev.faultline.facts.money.notices.Inputs.Input;
import dev.faultline.facts.money.notices.Inputs.Source;
import dev.faultline.facts.money.states.StoredState;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Looks for code out of sight that may settle a concern before one write. */
final class Blindspots {
  private final Payments payments;
  private final PaymentWrite write;
  private final StoredState state;
  private final Inputs inputs;
  private final Conditions conditions;
  private final Safeguards safeguards;

  Blindspots(Payments payments, PaymentWrite write, Safeguards safeguards) {
    this.payments = payments;
    this.write = write;
    this.state = write.state();
    this.inputs = payments.inputs;
    this.conditions = payments.conditions;
    this.safeguards = safeguards;
  }

  /** Where code out of sight may settle a concern. */
  Optional<Gap> of(Concern concern) {
    if (write.entry() == PaymentWrite.Entry.UNREAD
        || (write.access().has(Access.Trait.UNSEEN)
            && (concern != Concern.OUTCOME || mayCheck(write.site(), concern)))) {
      return Optional.of(write.gap());
    }
    Optional<Gap> unseen =
        payments.work.unseenCalls().stream()
            .filter(call -> safeguards.precedes(call) && mayCheck(call, concern))
            .findFirst()
            .map(Unseen::gapAt)
            .or(
                () ->
                    Optional.ofNullable(
                            conditions.deciding(state, test -> inputs.gapOf(test) != null))
                        .map(inputs::gapOf));
    return concern == Concern.OUTCOME ? unseen.or(this::chosenHandler) : unseen;
  }

  /** Whether a call is given what it would need for the check, and is not named for other work. */
  private boolean mayCheck(Value call, Concern concern) {
    if (Payments.isBystander(call)) {
      return false;
    }
    Predicate<Input> needed =
        switch (concern) {
          case OUTCOME -> input -> safeguards.isOutcome(input) || isWhole(input, Source.NOTICE);
          case AMOUNT -> input -> input.endsIn("amount-field") || isWhole(input, Source.NOTICE);
          case ORDERING ->
              input -> safeguards.isStoredStatus(input) || isWhole(input, Source.STORE);
        };
    return call.arguments().stream().flatMap(each -> inputs.of(each).stream()).anyMatch(needed)
        || conditions.deciding(
                state, test -> test.origins().contains(call) && !Conditions.asksForPresence(test))
            != null;
  }

  private static boolean isWhole(Input input, Source source) {
    return input.source() == source && input.field().isEmpty();
  }

  /** A call on a handler that the event's type picks out of a map or a list. */
  private Optional<Gap> chosenHandler() {
    Predicate<Value> readsType =
        value ->
            safeguards.reads(
                value, input -> input.isProviders() && input.endsIn("event-type-field"));
    Value asked =
        conditions.deciding(
            state,
            test ->
                test.isCall()
                    && test.method() != null
                    && isOpen(test)
                    && (readsType.test(test) || test.arguments().stream().anyMatch(readsType)));
    return Stream.concat(
            Stream.ofNullable(asked),
            write.site().surroundings().stream()
                .filter(call -> call.receiver() != null && isOpen(call))
                .filter(
                    call ->
                        Objects.requireNonNull(call.receiver())
                            .dependsOn(
                                each ->
                                    each.isCall()
                                        && each.arguments().stream().anyMatch(readsType))))
        .findFirst()
        .map(call -> Gap.unknownValue(call, "the events that get to this handler"));
  }

  /** Whether a call's code depends on its receiver. */
  private static boolean isOpen(Value call) {
    Method method = call.method();
    return method == null ? call.is("function") : !method.hasBody() || call.callees().size() > 1;
  }
}
