package dev.faultline.facts.callbacks.work;

import dev.faultline.facts.callbacks.endpoints.Endpoint;
import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.Transactions;
import dev.faultline.facts.callbacks.work.Effect.Nature;
import dev.faultline.facts.callbacks.work.Effect.Receiver;
import dev.faultline.facts.logs.Incoming;
import dev.faultline.parse.Kind;
import dev.faultline.program.Found;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Decisions;
import dev.faultline.program.paths.Scenario;
import dev.faultline.program.paths.StagedDecisions;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that one callback sets in motion. Compared by identity. */
public final class Work implements Placed {

  private final Endpoint endpoint;
  private final List<Gap> gaps;
  private final boolean woven;
  private final List<Value> sites;
  private final List<Value> unseenCalls;
  private final Transactions transactions;
  private final List<Effect> effects;
  private final StagedDecisions decisions;

  public Work(Endpoint endpoint, Effects kinds) {
    this.endpoint = endpoint;
    Frame frame = endpoint.method().frame();
    Found<Value> below = kinds.sitesBelow(frame);
    this.sites = below.items();
    this.gaps = below.gaps();
    this.woven = kinds.areTransactionsWoven();
    this.unseenCalls = sites.stream().filter(kinds::isUnexplained).toList();
    this.transactions =
        new Transactions(frame, sites.stream().filter(Transactions::isBoundary).toList());
    List<Effect> found =
        sites.stream()
            .filter(kinds::mayBeEffect)
            .map(site -> kinds.at(site, this))
            .filter(Objects::nonNull)
            .toList();
    this.effects = found.stream().filter(effect -> isWrittenOnItsOwn(effect, found)).toList();
    this.decisions = new StagedDecisions(frame, this::scenario);
  }

  public Endpoint endpoint() {
    return endpoint;
  }

  public Frame frame() {
    return endpoint.method().frame();
  }

  public Program program() {
    return frame().body().program();
  }

  /** Names the handler in a message. */
  public String name() {
    return endpoint.method().toString();
  }

  public boolean listener() {
    return endpoint.listener();
  }

  /** Its effects, reads, locks and calls out of sight, in the order of evaluation. */
  public List<Value> sites() {
    return sites;
  }

  /** Its effects, in the order of evaluation. */
  public List<Effect> effects() {
    return effects;
  }

  /** The effects of an ordinary delivery that a second one is not known to be free to repeat. */
  public List<Effect> harmfulEffects() {
    return effects.stream().filter(effect -> effect.mayHarm() && !effect.onFailure()).toList();
  }

  /** The effects of an ordinary delivery that a forged one must not have. */
  public List<Effect> stateChanges() {
    return effects.stream()
        .filter(effect -> effect.mayChangeState() && !effect.onFailure())
        .toList();
  }

  /**
   * The database writes that the answer waits for; in a callback without any, its requests and
   * messages.
   */
  public List<Effect> coreEffects() {
    List<Effect> awaited =
        effects.stream().filter(effect -> !effect.deferred() && !effect.onFailure()).toList();
    List<Effect> writes = awaited.stream().filter(Effect::writesBusinessRow).toList();
    if (!writes.isEmpty() || !unseenCalls.isEmpty()) {
      return writes;
    }
    List<Effect> handovers =
        awaited.stream()
            .filter(
                effect -> effect.receiver() == Receiver.BROKER || effect.nature() == Nature.RECORDS)
            .toList();
    List<Effect> requests =
        awaited.stream().filter(effect -> effect.receiver() == Receiver.REMOTE).toList();
    return handovers.size() + requests.size() == 1
        ? Stream.concat(handovers.stream(), requests.stream()).toList()
        : List.of();
  }

  /** The calls whose code is out of sight, and which may do anything. */
  public List<Value> unseenCalls() {
    return unseenCalls;
  }

  /** Why its {@link #sites} may not be all. */
  public List<Gap> gaps() {
    return gaps;
  }

  /** Whether the steps were enough to follow every route below the handler. */
  public boolean isWhole() {
    return gaps.stream().noneMatch(gap -> gap.reason() == Gap.Reason.BUDGET);
  }

  /**
   * Whether its application puts methods into transactions by name patterns, which are not read.
   */
  public boolean hasWovenTransactions() {
    return woven;
  }

  public Transactions transactions() {
    return transactions;
  }

  /** The tests that decide the effects while nothing fails. Every effect is watched. */
  public StagedDecisions decisions() {
    return decisions;
  }

  /**
   * The outcome that one of those tests must have for an effect to run, or null if it runs either
   * way.
   */
  public Decisions.@Nullable Decision decision(Value test, Effect effect) {
    return effect.onFailure() ? null : decisions.by(test, effect.site());
  }

  /** False if one of those tests is sure to make no difference to any effect. */
  public boolean mayDecide(Value test) {
    return decisions.mayDecide(test);
  }

  /** A scenario that watches every effect, and in which nothing fails unless it is told to. */
  public Scenario scenario() {
    return new Scenario()
        .watch(effects.stream().map(Effect::site).toList())
        .withoutOtherFailures()
        .assume(transactions::knownState);
  }

  /** Whether a value is computed from the request or the message. */
  public boolean isFromEvent(Value value) {
    return value.dependsOn(this::isEvent);
  }

  /** Whether a value is a part of the request or the message. */
  public boolean isEvent(Value value) {
    return Incoming.at(value) != null
        || (value.is(Kind.PARAMETER) && value.frame().equals(frame()) && value.parent() == null);
  }

  @Override
  public Place place() {
    return endpoint.place();
  }

  /** A change to a loaded entity is written at commit, unless a save that follows stands for it. */
  private static boolean isWrittenOnItsOwn(Effect effect, List<Effect> all) {
    Access change = effect.access();
    if (change == null || !change.has(Access.Trait.MANAGED)) {
      return true;
    }
    return effect.transaction() != null
        && all.stream()
            .map(Effect::access)
            .noneMatch(
                save ->
                    save != null
                        && !save.has(Access.Trait.MANAGED)
                        && save.sharesTable(change)
                        && effect.site().mayPrecede(save.call())
                        && change.changes().stream()
                            .allMatch(each -> save.change(each.column()) != null));
  }
}
