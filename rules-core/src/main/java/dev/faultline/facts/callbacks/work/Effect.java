package dev.faultline.facts.callbacks.work;

import dev.faultline.facts.Trace;
import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.Transactions.Scope;
import dev.faultline.facts.callbacks.storage.Transactions.Transaction;
import dev.faultline.parse.Kind;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import org.jspecify.annotations.Nullable;

/**
 * Something that a callback does to the world, at one place in one chain of calls. Compared by
 * identity.
 */
public final class Effect implements Placed {
  /** What is acted on. */
  public enum Receiver {
    DATABASE,
    /** Redis, or a cache or collection of this process. */
    STORE,
    /** A person, by mail, SMS or push. */
    PERSON,
    /** Another system, over HTTP. */
    REMOTE,
    BROKER,
    /** Whatever a call out of sight acts on. */
    UNKNOWN
  }

  /** What doing it a second time comes to. */
  public enum Nature {
    /** One more row, message or request. */
    ADDS,
    /** A number that moves again. */
    ACCUMULATES,
    /** A fixed status, which may take its row back from a later one. */
    SETS_STATUS,
    /** The same values under the same key, or the same delete. */
    OVERWRITES,
    /** One more line in a record of what came in. */
    RECORDS,
    /** One more message for a consumer, whose own guard counts. */
    HANDS_OVER,
    /** It is out of sight: see {@link #gap}. */
    UNKNOWN
  }

  private final Work work;
  private final Value site;
  private final Receiver receiver;
  private final Nature nature;
  private final String subject;
  private final @Nullable Access access;
  private final Scope scope;
  private @Nullable Boolean onFailure;

  Effect(
      Work work,
      Value site,
      Receiver receiver,
      Nature nature,
      String subject,
      @Nullable Access access) {
    this.work = work;
    this.site = site;
    this.receiver = receiver;
    this.nature = nature;
    this.subject = subject;
    this.access = access;
    this.scope = work.transactions().scopeOf(site);
  }

  public Work work() {
    return work;
  }

  public Value site() {
    return site;
  }

  public Receiver receiver() {
    return receiver;
  }

  public Nature nature() {
    return nature;
  }

  /** Names it in a message, as in {@code the update of orders}. */
  public String subject() {
    return subject;
  }

  /** What it does to a database or store, or null. */
  public @Nullable Access access() {
    return access;
  }

  /** Why its nature is unknown, or null if it is known. */
  public @Nullable Gap gap() {
    if (nature != Nature.UNKNOWN) {
      return null;
    }
    return access == null
        ? Unseen.gapAt(site)
        : Gap.unknownValue(site, "what " + subject + " changes");
  }

  public Scope scope() {
    return scope;
  }

  public @Nullable Transaction transaction() {
    return scope.transaction();
  }

  /** Whether the handler's answer does not wait for it. */
  public boolean deferred() {
    return !scope.strand().equals(work.frame());
  }

  /** Whether it runs only after something has failed. */
  public boolean onFailure() {
    if (onFailure == null) {
      onFailure =
          !work.decisions().run().reaches(site)
              || site.surroundings().stream().anyMatch(outer -> isHandler(outer, site));
    }
    return onFailure;
  }

  /**
   * Whether one of a site's surroundings is a catch clause, or a call that runs the site on a
   * failure.
   */
  public static boolean isHandler(Value outer, Value site) {
    return outer.is(Kind.CATCH)
        || (outer.is("on-failure") && outer.callees().stream().anyMatch(site.frame()::isWithin));
  }

  /** Whether doing it twice differs from doing it once. */
  public boolean harmful() {
    return nature == Nature.ADDS || nature == Nature.ACCUMULATES || nature == Nature.SETS_STATUS;
  }

  /** Whether it is not known to be harmless to repeat. */
  public boolean mayHarm() {
    return harmful() || nature == Nature.UNKNOWN;
  }

  /** Whether it is known to do more than fill a cache or add a record of what came in. */
  public boolean changesState() {
    boolean addsRecord =
        nature == Nature.RECORDS && (access == null || !access.is(Access.Operation.UPDATE));
    return !addsRecord && receiver != Receiver.UNKNOWN && (receiver != Receiver.STORE || harmful());
  }

  /** Whether a forged request must be kept from it. */
  public boolean mayChangeState() {
    return changesState() || receiver == Receiver.UNKNOWN;
  }

  /** Whether it is known to be a write that belongs into the work's transaction. */
  public boolean writesBusinessRow() {
    return receiver == Receiver.DATABASE && nature != Nature.RECORDS;
  }

  /** Whether one transaction is open during both this effect and the other. */
  public boolean commitsWith(Effect other) {
    return holds(other) || other.holds(this);
  }

  /** Why it may run in a transaction that is not seen, or null. */
  public @Nullable Gap transactionGap() {
    return HiddenTransactions.around(site, work);
  }

  /** Whether a failure of the other effect rolls this one back. */
  public boolean isUndoneWith(Effect other) {
    Transaction own = transaction();
    return own != null && (own.equals(other.transaction()) || other.site.isWithin(own.opener()));
  }

  private boolean holds(Effect other) {
    Transaction own = transaction();
    return own != null
        && (own.equals(other.transaction())
            || (other.transaction() != null && other.site.isWithin(own.opener())));
  }

  /** Where its transaction starts, or where one was meant to. */
  public Trace transactionTrace() {
    Transaction own = transaction();
    Place bypassed = scope.bypassed();
    if (own != null) {
      return Trace.of(own.place(), "starts the transaction");
    }
    return bypassed == null
        ? Trace.EMPTY
        : Trace.of(bypassed, "starts no transaction, since its method is called on this");
  }

  /** Whether some path runs the other effect and then, on the same thread, this one. */
  public boolean follows(Effect other) {
    return !site.equals(other.site)
        && scope.strand().equals(other.scope.strand())
        && work.decisions().run().reachesAfter(other.site, site)
        && !Alternatives.exclude(site, other.site);
  }

  /** The way from the handler to it. */
  public Trace trace() {
    return Trace.callsBetween(work.frame(), site).then(place(), subject);
  }

  @Override
  public Place place() {
    return site.place();
  }
}
