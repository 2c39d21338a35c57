package dev.faultline.facts.money.notices;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Unseen;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.facts.money.Phrases;
import dev.faultline.facts.money.notices.Inputs.Input;
import dev.faultline.facts.money.notices.Inputs.Source;
import dev.faultline.facts.money.notices.PaymentWrite.Entry;
import dev.faultline.facts.money.states.Choice;
import dev.faultline.facts.money.states.Meaning;
import dev.faultline.facts.money.states.StoredState;
import dev.faultline.parse.Kind;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.paths.Run;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the writes by which one callback books a payment or takes it back. */
final class Payments {
  final Work work;
  final Program program;
  final Inputs inputs;
  final NoticeContents notice;
  final Conditions conditions;
  private final List<PaymentWrite> writes = new ArrayList<>();

  private Payments(Work work, Inputs inputs, Map<StoredState, Effect> candidates) {
    this.work = work;
    this.program = work.program();
    this.inputs = inputs;
    this.notice = new NoticeContents(work, inputs);
    List<StoredState> states = List.copyOf(candidates.keySet());
    List<Value> watched = new ArrayList<>(notice.signs());
    watched.addAll(work.unseenCalls());
    this.conditions = new Conditions(work.frame(), states, watched);
    Run run = conditions.run();
    List<StoredState> stored = states.stream().filter(state -> state.isStoredIn(run)).toList();
    candidates.forEach(
        (state, effect) -> {
          Entry entry =
              stored.contains(state)
                      && stored.stream().noneMatch(each -> state.isReplacedBy(each, run))
                  ? entryOf(state, stored)
                  : null;
          if (entry != null) {
            writes.add(new PaymentWrite(effect, state, entry));
          }
        });
  }

  /** Null if the callback stores no state and credits no balance. */
  static @Nullable Payments of(Observations observations, Work work) {
    Inputs inputs = new Inputs(observations, work);
    Map<StoredState, Effect> candidates = new LinkedHashMap<>();
    for (Effect effect : work.effects()) {
      Access access = accessOf(effect);
      if (access == null || effect.onFailure() || isAboutEvents(access)) {
        continue;
      }
      if (isUnread(access, effect) && StoredState.by(access).isEmpty()) {
        Optional.of(StoredState.namedBy(access))
            .filter(state -> state.meaning() != Meaning.OTHER || isGivenNotice(effect, inputs))
            .ifPresent(state -> candidates.put(state, effect));
      }
      StoredState.by(access).stream()
          .filter(state -> mayBeAboutPayment(state, inputs))
          .forEach(state -> candidates.put(state, effect));
      access.changes().stream()
          .filter(
              change -> creditsNoticesAmount(change, inputs) || addsGoods(change, work.program()))
          .forEach(
              change ->
                  candidates.put(
                      new StoredState(access, change.column(), "", Meaning.OTHER, null), effect));
    }
    return candidates.isEmpty() ? null : new Payments(work, inputs, candidates);
  }

  /** Another service, or code out of sight, is a store whose statement cannot be read. */
  private static @Nullable Access accessOf(Effect effect) {
    if (effect.receiver() == Effect.Receiver.DATABASE) {
      return effect.nature() == Effect.Nature.RECORDS ? null : effect.access();
    }
    boolean elsewhere =
        effect.gap() != null
            || (effect.receiver() == Effect.Receiver.REMOTE && effect.site().method() != null);
    return elsewhere && !isBystander(effect.site()) ? StoredState.unread(effect.site()) : null;
  }

  private static boolean isUnread(Access access, Effect effect) {
    return effect.nature() == Effect.Nature.UNKNOWN || access.is(Access.Operation.WRITE);
  }

  private static boolean isGivenNotice(Effect effect, Inputs inputs) {
    return effect.nature() == Effect.Nature.UNKNOWN
        && effect.site().arguments().stream()
            .flatMap(argument -> inputs.of(argument).stream())
            .anyMatch(input -> input.source() != Source.UNKNOWN);
  }

  /** Whether a call out of sight is named for other work than booking or checking a payment. */
  static boolean isBystander(Value call) {
    return Stream.of("message-channel-word", "signature-name-word", "bystander-word")
        .anyMatch(role -> CallbackWords.says(call.program(), Unseen.nameOf(call), role));
  }

  List<PaymentWrite> writes() {
    return writes;
  }

  /** Whether a table keeps the events that came in, or messages that are to go out. */
  static boolean isAboutEvents(Access access) {
    Program program = access.call().program();
    String table = access.table().bareName(program);
    return CallbackWords.endsIn(program, table, "event-word")
        || CallbackWords.says(program, table, "done-word")
        || CallbackWords.endsIn(program, table, "notification-word")
        || CallbackWords.endsIn(program, table, "task-word");
  }

  /** The test by which a state is stored only for events that say success, or null. */
  @Nullable Value successTest(StoredState state) {
    Value test = conditions.matching(state, this::comparesWithSuccess);
    return test != null ? test : conditions.filtering(state, this::comparesWithSuccess);
  }

  /** The test by which a state is stored only for events that have one of a role's words. */
  @Nullable Value eventTest(StoredState state, String role) {
    return conditions.matching(
        state,
        test ->
            Conditions.constantsOf(test).stream()
                    .anyMatch(name -> CallbackWords.says(program, name, role))
                && inputs.of(test).stream().allMatch(Input::isProviders));
  }

  private boolean comparesWithSuccess(Value test) {
    List<String> names = Conditions.constantsOf(test);
    return names.stream()
            .anyMatch(
                name ->
                    Meaning.of(program, name).isSuccess()
                        || CallbackWords.says(program, name, "success-event-word"))
        && names.stream().noneMatch(name -> CallbackWords.says(program, name, "unsettled-event"))
        && inputs.of(test).stream()
            .allMatch(input -> input.isProviders() && !input.endsIn("transport-field"));
  }

  private static boolean mayBeAboutPayment(StoredState state, Inputs inputs) {
    return state.meaning() != Meaning.OTHER || isProvidersStatus(state, inputs) || looksPaid(state);
  }

  private static boolean isProvidersStatus(StoredState state, Inputs inputs) {
    Choice choice = state.choice();
    return choice != null
        && choice.name() == null
        && inputs.of(choice.origin()).stream()
            .anyMatch(
                input ->
                    input.source() == Source.NOTICE
                        && (input.endsIn("outcome-field") || input.endsIn("event-type-field")));
  }

  /** A state with a number or a shop's own name, which is stored as the mark of a payment. */
  private static boolean looksPaid(StoredState state) {
    Access access = state.access();
    Program program = access.call().program();
    return !state.name().isEmpty()
        && !state.name().matches("-.*|(.*_)?0|false")
        && (CallbackWords.says(program, state.column(), "payment-column-word")
            || CallbackWords.says(program, state.column(), "reversal-word")
            || access.changes().stream()
                .anyMatch(change -> Phrases.endsIn(program, change.column(), "paid-time-field"))
            || Stream.of(access.call().name(), access.call().frame().method().declared().name())
                .anyMatch(name -> CallbackWords.says(program, name, "booking-word")));
  }

  private static boolean addsGoods(Access.Change change, Program program) {
    return change.source() == Access.Source.ACCUMULATED
        && CallbackWords.says(program, change.column(), "goods-word");
  }

  /**
   * A balance also moves when a payout fails or stock comes back, so not every sum is a booking.
   */
  private @Nullable Entry entryOfSum(StoredState state) {
    Access.Change change = Objects.requireNonNull(state.access().change(state.column()));
    if (conditions.matching(state, this::comparesWithFailure) != null) {
      return null;
    }
    return creditsNoticesAmount(change, inputs)
        ? Entry.CREDIT
        : eventTest(state, "unsettled-event") != null ? Entry.GRANT : null;
  }

  private boolean comparesWithFailure(Value test) {
    return Conditions.constantsOf(test).stream()
            .anyMatch(name -> Meaning.of(program, name).isUnpaid() || Words.has(name, "reversed"))
        && inputs.of(test).stream().allMatch(Input::isProviders);
  }

  /** Whether a state is the first one of an object that stands in for a missing row. */
  private static boolean startsNewRow(StoredState state) {
    return state.access().is(Access.Operation.UPSERT)
        && !state.access().has(Access.Trait.MERGES)
        && state.way().stream()
            .flatMap(step -> Stream.concat(Stream.of(step), step.surroundings().stream()))
            .anyMatch(
                around -> {
                  Value object = around.method() == null ? null : around.receiver();
                  return around.is(Kind.NEW)
                      || (object != null
                          && object.type().source() == state.access().table().entity()
                          && object.origins().stream().allMatch(origin -> origin.is(Kind.NEW)));
                });
  }

  private static boolean creditsNoticesAmount(Access.Change change, Inputs inputs) {
    return change.source() == Access.Source.ACCUMULATED
        && change.values().stream()
            .flatMap(value -> inputs.of(value).stream())
            .anyMatch(
                input ->
                    input.isProviders()
                        && input.source() != Source.UNKNOWN
                        && input.endsIn("amount-field"));
  }

  private @Nullable Entry entryOf(StoredState state, List<StoredState> all) {
    boolean aboutPayments =
        notice.isAboutPayments()
            || all.stream().anyMatch(this::namesPayment)
            || (notice.field("amount-field", sign -> true) != null
                && all.stream().anyMatch(this::isOfOrder));
    if (!aboutPayments) {
      return null;
    }
    if (state.name().isEmpty() && state.choice() == null) {
      if (!state.column().isEmpty()) {
        return entryOfSum(state);
      }
      return all.stream().anyMatch(other -> other.meaning().isSuccess()) ? null : Entry.UNREAD;
    }
    if (state.meaning().isUnpaid()) {
      return holdsPayments(state, all) && !comesWithPayment(state, all) && !startsNewRow(state)
          ? Entry.UNPAID
          : null;
    }
    if (state.meaning() == Meaning.OTHER
        && CallbackWords.says(program, state.column(), "reversal-word")
        && !notice.endpointSays("reversal-word")) {
      return null;
    }
    if (state.name().isEmpty() && successTest(state) == null) {
      return holdsPayments(state, all) ? Entry.NOTICES_STATUS : null;
    }
    return state.meaning() == Meaning.REFUNDED || isReversal(state) ? Entry.REFUNDED : Entry.PAID;
  }

  /** Whether a state belongs to a refund or a dispute. */
  boolean isReversal(StoredState state) {
    return notice.endpointSays("reversal-word")
        || Stream.concat(
                Stream.of(state.name(), state.column(), state.access().table().name()),
                Phrases.methodsBetween(work.frame(), state.access().call()).stream())
            .anyMatch(name -> CallbackWords.says(program, name, "reversal-word"))
        || eventTest(state, "reversal-word") != null;
  }

  private boolean isOfOrder(StoredState state) {
    return CallbackWords.endsIn(program, state.access().table().bareName(program), "order-word");
  }

  private boolean namesPayment(StoredState state) {
    return Stream.of(state.name(), state.column(), state.access().table().name())
        .anyMatch(name -> CallbackWords.says(program, name, "payment-word"));
  }

  /** Whether a column may hold "paid", unlike the status of a subscription or an account. */
  private boolean holdsPayments(StoredState state, List<StoredState> all) {
    return CallbackWords.says(program, state.column(), "payment-column-word")
        || isOfOrder(state)
        || all.stream()
            .anyMatch(other -> other.meaning() == Meaning.PAID && sharesColumn(other, state));
  }

  /** As an order's PROCESSING does, which follows its payment. */
  private boolean comesWithPayment(StoredState state, List<StoredState> all) {
    if (state.meaning() != Meaning.PENDING) {
      return false;
    }
    Value own = state.way().get(0);
    Run run = conditions.run();
    return successTest(state) != null
        || all.stream()
            .filter(other -> other.meaning() == Meaning.PAID)
            .filter(other -> !sharesColumn(other, state) || !other.access().equals(state.access()))
            .map(other -> other.way().get(0))
            .anyMatch(paid -> run.alwaysBefore(paid, own) || run.alwaysBefore(own, paid));
  }

  static boolean sharesColumn(StoredState one, StoredState other) {
    return one.column().equals(other.column()) && one.access().sharesTable(other.access());
  }
}
