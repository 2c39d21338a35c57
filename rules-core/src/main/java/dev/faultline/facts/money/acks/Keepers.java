package dev.faultline.facts.money.acks;

import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Unseen;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.facts.money.Phrases;
import dev.faultline.facts.money.notices.Inputs;
import dev.faultline.facts.money.notices.Inputs.Input;
import dev.faultline.program.Gap;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Run;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the writes by which a callback keeps its event, or the work to do, across a restart. */
final class Keepers {
  private final Work work;
  private final Program program;
  private final Inputs inputs;

  Keepers(Work work, Inputs inputs) {
    this.work = work;
    this.program = work.program();
    this.inputs = inputs;
  }

  /** Such a write that the handler itself makes before the answer goes out, or null. */
  @Nullable Effect before(LateWork late, Handovers handovers) {
    return work.effects().stream()
        .filter(effect -> !effect.onFailure() && keeps(effect))
        .filter(effect -> handovers.before(effect.site()).isEmpty())
        .filter(effect -> precedes(effect.site(), late))
        .findFirst()
        .orElse(null);
  }

  /** The calls out of sight that are given the event before the handover, and so may keep it. */
  List<Gap> gapsBefore(Value handover) {
    Stream<Value> unread =
        work.effects().stream()
            .filter(effect -> effect.nature() == Effect.Nature.UNKNOWN)
            .map(Effect::site);
    return Stream.concat(work.unseenCalls().stream(), unread)
        .filter(call -> call.mayPrecede(handover) && !call.isWithin(handover))
        .filter(call -> !CallbackWords.says(program, Unseen.nameOf(call), "signature-name-word"))
        .filter(call -> call.arguments().stream().anyMatch(this::isWholeEvent))
        .map(Unseen::gapAt)
        .toList();
  }

  /** A message passes the event on if it holds all of it. Code out of sight needs only a part. */
  boolean isGivenEvent(Effect effect) {
    Value call = effect.site();
    return effect.gap() == null
        ? call.arguments().stream().anyMatch(this::isWholeEvent)
        : !CallbackWords.says(program, Unseen.nameOf(call), "bystander-word")
            && !CallbackWords.says(program, Unseen.nameOf(call), "message-address-word")
            && call.arguments().stream().anyMatch(work::isFromEvent);
  }

  private boolean precedes(Value write, LateWork late) {
    Value handover = late.handover();
    Run run = work.scenario().watch(handover).run(work.frame());
    return !write.isWithin(handover)
        && (run.reachesAfter(write, handover)
            || (!late.followsAnswer() && run.reachesAfter(handover, write)));
  }

  private boolean keeps(Effect effect) {
    Access access = effect.access();
    if (access == null) {
      return effect.receiver() == Effect.Receiver.BROKER;
    }
    if (access.medium() == Access.Medium.MEMORY || access.is(Access.Operation.DELETE)) {
      return false;
    }
    List<Value> values =
        access.medium() == Access.Medium.DATABASE && !access.changes().isEmpty()
            ? access.changes().stream().flatMap(change -> change.values().stream()).toList()
            : access.call().arguments();
    return values.stream().anyMatch(this::isWholeEvent)
        || (access.medium() == Access.Medium.DATABASE
            && access.addsRow()
            && (CallbackWords.says(program, access.table().name(), "task-word")
                || holdsMoreThanId(access, values)));
  }

  /**
   * A row for the event that has fields beside its id and type, from which the work can be redone.
   */
  private boolean holdsMoreThanId(Access access, List<Value> values) {
    return Stream.of("inbox-word", "event-word", "audit-word")
            .anyMatch(role -> CallbackWords.says(program, access.table().name(), role))
        && values.stream()
                .flatMap(value -> inputs.of(value).stream())
                .filter(input -> input.source() == Inputs.Source.NOTICE)
                .map(Input::field)
                .filter(field -> !Phrases.endsIn(program, field, "event-type-field"))
                .filter(field -> !Phrases.endsIn(program, field, "sequence-field"))
                .distinct()
                .count()
            > 1;
  }

  private boolean isWholeEvent(Value value) {
    return inputs.of(value).stream()
        .anyMatch(
            input ->
                input.source() == Inputs.Source.NOTICE
                    && (input.field().isEmpty()
                        || Phrases.endsIn(program, input.field(), "event-data-field")));
  }
}
