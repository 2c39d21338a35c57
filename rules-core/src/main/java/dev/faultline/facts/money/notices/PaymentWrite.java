package dev.faultline.facts.money.notices;

import dev.faultline.facts.Trace;
import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.money.states.Meaning;
import dev.faultline.facts.money.states.StoredState;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.Objects;

/** A write by which a callback changes what is known of a payment. Compared by identity. */
public final class PaymentWrite implements Placed {
  /** What is written. */
  public enum Entry {
    PAID,
    REFUNDED,
    /** The notice's amount is added to a balance. */
    CREDIT,
    /** What was bought is added to a balance. */
    GRANT,
    /** Whatever a statement or a call that cannot be read does with the notice's data. */
    UNREAD,
    /** A failed, pending or expired status. */
    UNPAID,
    /** Whatever status the notice has. */
    NOTICES_STATUS
  }

  private final Effect effect;
  private final StoredState state;
  private final Entry entry;

  PaymentWrite(Effect effect, StoredState state, Entry entry) {
    this.effect = effect;
    this.state = state;
    this.entry = entry;
  }

  /** Whether it books a payment or a refund as successful. */
  public boolean books() {
    return entry != Entry.UNPAID && entry != Entry.NOTICES_STATUS;
  }

  /** Whether it marks an order paid that was stored before. */
  public boolean settlesOrder() {
    return (entry == Entry.PAID || entry == Entry.UNREAD)
        && changesStoredRow()
        && !CallbackWords.says(site().program(), access().table().name(), "payout-word");
  }

  /** Whether it may put another status in the place of a stored "paid". */
  public boolean mayUndoPayment() {
    return !books() && changesStoredRow();
  }

  /** Says what it does, as in "the update of orders stores PAID". */
  public String describe() {
    return effect.subject()
        + switch (entry) {
          case CREDIT -> " credits the notice's amount";
          case GRANT -> " adds to " + state.column();
          case UNREAD -> " may book the payment";
          case NOTICES_STATUS -> " stores the notice's status";
          default ->
              state.meaning() == Meaning.OTHER ? " books the payment" : " stores " + state.name();
        };
  }

  public Trace trace() {
    return Trace.callsBetween(effect.work().frame(), site()).then(effect.place(), describe());
  }

  public Trace traceFrom(NoticeField field) {
    return Trace.of(field.place(), "the notice has the field " + field.name()).then(trace());
  }

  /** The handler, where the findings stand. */
  @Override
  public Place place() {
    return effect.work().place();
  }

  /** Why its statement cannot be read, if it cannot. */
  Gap gap() {
    return Objects.requireNonNullElseGet(
        effect.gap(), () -> Gap.unknownValue(site(), "the whole statement of this write"));
  }

  Entry entry() {
    return entry;
  }

  StoredState state() {
    return state;
  }

  Access access() {
    return state.access();
  }

  Value site() {
    return effect.site();
  }

  private boolean changesStoredRow() {
    return !access().is(Access.Operation.INSERT);
  }
}
