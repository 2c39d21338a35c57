package dev.faultline.facts.money.notices;

import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.money.Phrases;
import dev.faultline.facts.money.notices.Inputs.Input;
import dev.faultline.facts.money.notices.Inputs.Source;
import dev.faultline.facts.money.notices.Safeguard.Way;
import dev.faultline.facts.money.states.Choice;
import dev.faultline.facts.money.states.StoredState;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.paths.Run;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks for what settles each concern before one write. */
final class Safeguards {
  private final Payments payments;
  private final PaymentWrite write;
  private final StoredState state;
  private final Program program;
  private final Inputs inputs;
  private final Conditions conditions;

  Safeguards(Payments payments, PaymentWrite write) {
    this.payments = payments;
    this.write = write;
    this.state = write.state();
    this.program = payments.program;
    this.inputs = payments.inputs;
    this.conditions = payments.conditions;
  }

  /** The field of the notice that answers a concern, if the notice is known to have one. */
  Optional<NoticeField> field(Concern concern) {
    NoticeContents.Shown shown = concern == Concern.OUTCOME ? outcomeField() : amountField();
    return Optional.ofNullable(shown)
        .map(field -> new NoticeField(write, concern, field.field(), field.place()));
  }

  /**
   * The amount of a notice that gets to the write with no comparison, as another provider's may
   * not.
   */
  private NoticeContents.@Nullable Shown amountField() {
    Predicate<Value> precedes = conditions.bypassing(state, this::comparesAmounts);
    NoticeContents.Shown documented = payments.notice.documented("amount", precedes);
    return documented != null
        ? documented
        : payments.notice.field(
            "amount-field",
            sign -> precedes.test(sign) || conditions.run().reachesAfter(write.site(), sign));
  }

  /** The first thing found that settles a concern. */
  Optional<Safeguard> of(Concern concern) {
    return switch (concern) {
      case OUTCOME ->
          by(Way.OUTCOME_TEST, outcomeTest())
              .or(() -> by(Way.SUCCESS_EVENT, payments.successTest(state)))
              .or(() -> by(Way.OUTCOME_ASKED, deciding(this::isAnswer)))
              .or(() -> by(Way.THROWING_CHECK, throwingCheck()))
              .or(
                  () ->
                      by(
                          Way.CARDS_ONLY,
                          sessionEvent() == null ? null : Sessions.cardsOnly(program)));
      case AMOUNT ->
          by(Way.AMOUNT_FIXED, fixesAmount() ? write.site() : null)
              .or(() -> by(Way.AMOUNT_CONDITION, conditionOn(this::isAmountCondition)))
              .or(() -> by(Way.AMOUNT_TEST, decidingOrSteering(this::comparesAmounts)))
              .or(() -> by(Way.AMOUNT_CREDITED, credit()));
      case ORDERING ->
          by(Way.REVERSAL, payments.isReversal(state) ? write.site() : null)
              .or(() -> by(Way.STATUS_CONDITION, conditionOn(this::isStatusCondition)))
              .or(() -> by(Way.STATUS_TEST, storedStatusTest()))
              .or(() -> by(Way.TIME_TEST, deciding(this::isStoredTime)))
              .or(() -> by(Way.STATUS_ASKED, askedStatus()));
    };
  }

  private NoticeContents.@Nullable Shown outcomeField() {
    if (write.entry() == PaymentWrite.Entry.REFUNDED) {
      // Alipay's trade_status is that of the payment, whatever became of its refund.
      return Stream.of(
              payments.notice.documented("refund-outcome", this::precedes),
              payments.notice.field("outcome-field", this::sharesPath))
          .filter(shown -> shown != null && !Words.has(shown.field(), "trade"))
          .findFirst()
          .orElse(null);
    }
    NoticeContents.Shown session = sessionEvent();
    NoticeContents.Shown documented =
        session != null ? session : payments.notice.documented("outcome", this::precedes);
    return documented != null
        ? documented
        : payments.notice.field("outcome-field", this::sharesPath);
  }

  /** A Checkout Session is known by its class or by its event's type. */
  private NoticeContents.@Nullable Shown sessionEvent() {
    Value test = payments.eventTest(state, "unsettled-event");
    return test != null
        ? new NoticeContents.Shown("payment_status", test.place())
        : payments.notice.documented("outcome-unless-cards", this::precedes);
  }

  /** A booking that a failed outcome overwrites is decided by that outcome too. */
  private @Nullable Value outcomeTest() {
    boolean session = sessionEvent() != null;
    // A session's own status is "complete" whether it is paid or not.
    Predicate<Value> readsOutcome =
        test ->
            reads(test, input -> isOutcome(input) && !(session && input.field().equals("status")));
    Value own = decidingOrSteering(readsOutcome);
    return own != null
        ? own
        : payments.writes().stream()
            .filter(other -> !other.books() && Payments.sharesColumn(other.state(), state))
            .filter(
                other ->
                    conditions.run().reachesAfter(state.way().get(0), other.state().way().get(0)))
            .flatMap(other -> Stream.ofNullable(conditions.deciding(other.state(), readsOutcome)))
            .findFirst()
            .orElse(null);
  }

  boolean isOutcome(Input input) {
    return input.isProviders()
        && !input.endsIn("transport-field")
        && (input.endsIn("outcome-field")
            || input.endsIn("outcome-hint")
            || input.field().equals("code"));
  }

  private boolean isAnswer(Input input) {
    return input.source() == Source.ANSWER && !input.endsIn("amount-field");
  }

  private @Nullable Value throwingCheck() {
    for (Value call : conditions.run().reached()) {
      Model check = call.model("outcome-check");
      if (check != null
          && call.select(check.list("if")).stream()
              .allMatch(flag -> Boolean.TRUE.equals(flag.constant()))
          && conditions.isStoppedBy(
              call, Type.of(check.text("throws", "java.lang.RuntimeException")), state)) {
        return call;
      }
    }
    return null;
  }

  private boolean fixesAmount() {
    return payments.notice.documented("fixed-amount", call -> true) != null
        || payments.eventTest(state, "fixed-amount-event") != null;
  }

  private boolean comparesAmounts(Value test) {
    List<Input> read = Conditions.asksForPresence(test) ? List.of() : inputs.of(test);
    return read.stream()
            .filter(input -> input.isProviders() && input.endsIn("amount-field"))
            .anyMatch(amount -> read.stream().anyMatch(other -> isKept(other, amount)))
        || read.stream().anyMatch(input -> picksBy(input, this::isAmountCondition));
  }

  /** The order may be kept in this database, or by another service. */
  private static boolean isKept(Input input, Input amount) {
    return input.source() == Source.STORE
        || (input.source() != Source.NOTICE && !input.read().equals(amount.read()));
  }

  private @Nullable Value credit() {
    Run run = conditions.run();
    Value own = write.site();
    return payments.writes().stream()
        .filter(other -> other.entry() == PaymentWrite.Entry.CREDIT)
        .map(PaymentWrite::site)
        .filter(
            site -> site.equals(own) || run.reachesAfter(own, site) || run.reachesAfter(site, own))
        .findFirst()
        .orElse(null);
  }

  private boolean isAmountCondition(Access.Condition condition) {
    return Phrases.endsIn(program, condition.column(), "amount-field");
  }

  private boolean isStatusCondition(Access.Condition condition) {
    return CallbackWords.isState(program, condition.column())
        || Phrases.endsIn(program, condition.column(), "paid-time-field")
        || (!condition.equality() && Phrases.endsIn(program, condition.column(), "sequence-field"));
  }

  /** The write, or the query that finds its row, if that has a wanted condition. */
  private @Nullable Value conditionOn(Predicate<Access.Condition> wanted) {
    if (write.access().conditions().stream().anyMatch(wanted)) {
      return write.site();
    }
    return Conditions.operandsOf(state).stream()
        .flatMap(operand -> inputs.of(operand).stream())
        .filter(input -> picksBy(input, wanted))
        .map(Input::read)
        .findFirst()
        .orElseGet(
            () ->
                conditions.deciding(
                    state,
                    test -> inputs.of(test).stream().anyMatch(input -> picksBy(input, wanted))));
  }

  private static boolean picksBy(Input input, Predicate<Access.Condition> wanted) {
    Access access = input.access();
    return access != null
        && !Payments.isAboutEvents(access)
        && access.conditions().stream().anyMatch(wanted);
  }

  /** A state machine may also hand back the status to keep. */
  private @Nullable Value storedStatusTest() {
    Choice choice = state.choice();
    return choice != null && inputs.of(choice.origin()).stream().anyMatch(this::isStoredStatus)
        ? choice.origin()
        : decidingOrSteering(test -> reads(test, this::isStoredStatus));
  }

  boolean isStoredStatus(Input input) {
    return isOfOrder(input) && CallbackWords.isState(program, input.field());
  }

  private boolean isStoredTime(Input input) {
    return isOfOrder(input) && input.endsIn("sequence-field");
  }

  private static boolean isOfOrder(Input input) {
    Access access = input.access();
    return access != null && (!Payments.isAboutEvents(access) || input.endsIn("sequence-field"));
  }

  private @Nullable Value askedStatus() {
    Choice choice = state.choice();
    return choice != null && inputs.of(choice.origin()).stream().anyMatch(this::isAnswer)
        ? choice.origin()
        : deciding(this::isAnswer);
  }

  private @Nullable Value deciding(Predicate<Input> wanted) {
    return conditions.deciding(state, test -> reads(test, wanted));
  }

  private @Nullable Value decidingOrSteering(Predicate<Value> wanted) {
    Value test = conditions.deciding(state, wanted);
    return test != null ? test : conditions.steering(state, wanted);
  }

  /** Whether a test looks at the value of an input. Of a payment's time, its presence says all. */
  boolean reads(Value test, Predicate<Input> wanted) {
    return inputs.of(test).stream()
        .filter(wanted)
        .anyMatch(
            input ->
                input.endsIn("paid-time-field")
                    || input.endsIn("failure-field")
                    || !Conditions.asksForPresence(test));
  }

  private boolean sharesPath(Value watched) {
    return precedes(watched) || conditions.run().reachesAfter(write.site(), watched);
  }

  boolean precedes(Value watched) {
    return conditions.run().reachesAfter(watched, write.site());
  }

  private Optional<Safeguard> by(Way way, @Nullable Value evidence) {
    return Optional.ofNullable(evidence).map(value -> new Safeguard(write, way, value.place()));
  }
}
