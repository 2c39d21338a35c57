package dev.faultline.facts.retries;

import dev.faultline.facts.Observations;
import dev.faultline.facts.clients.Clients;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Ruleset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Turns what repeats a request into facts. */
public final class Retries {
  private final Observations observations;
  private final Requests requests;
  private final Keys keys;
  final WriteInventory inventory;

  private Retries(Observations observations) {
    this.observations = observations;
    this.requests = Requests.in(observations);
    this.keys = Keys.in(observations);
    this.inventory = new WriteInventory(observations);
  }

  public static Retries in(Observations observations) {
    return observations.shared(Retries.class, Retries::new);
  }

  /** Whether any of the rules on retries is on. */
  public static boolean areWanted(Ruleset ruleset) {
    return Stream.of(
            "retry-on-write",
            "retry-fresh-key",
            "retry-unbounded",
            "retry-no-backoff",
            "retry-on-client-error",
            "retry-after-ignored",
            "retry-ignores-cancel",
            "retry-stacked")
        .anyMatch(ruleset::isOn);
  }

  /** Observes the retries in the code, then polling, and lists every write. */
  public static void observe(Observations observations) {
    Ruleset ruleset = observations.ruleset();
    boolean retries = areWanted(ruleset);
    boolean polling = ruleset.isOn("polling-after-auth-failure");
    if (!(retries || polling) || Requests.in(observations).sites().isEmpty()) {
      return;
    }
    if (retries) {
      new HandWritten(observations).observe();
      new LibraryRetries(observations).observe();
      in(observations).inventory.list();
    }
    if (polling) {
      new Polling(observations).observe();
    }
  }

  /**
   * Adds the facts about one request under one mechanism. Keys are read from the request's fields
   * and bodies.
   */
  public void add(Repetition repetition, HttpCall request) {
    add(repetition, request, repetition::after);
  }

  /** Adds the facts about a retry of requests that the sources do not make, and so give no key. */
  public void addForTraffic(Repetition repetition, String description, boolean write) {
    Retry retry = new Retry(repetition, null, description, write, maxAttempts(repetition));
    observations.add(retry);
    for (Outcome outcome : EnumSet.complementOf(EnumSet.of(Outcome.SUCCESS))) {
      Reaction reaction = repetition.after(outcome);
      if (reaction.resends() == Answer.YES) {
        observations.add(new Resend(retry, outcome, reaction));
      }
    }
    if (repetition.after(Outcome.SUCCESS).resends() != Answer.NO) {
      observations.add(new RepeatsSuccess(retry, false));
    }
  }

  /** The reactions may be those of another caller's request, which takes the same way. */
  void add(Repetition repetition, HttpCall request, Function<Outcome, Reaction> reactions) {
    Retry retry =
        new Retry(
            repetition,
            request,
            request.describe(),
            requests.intent(request) == HttpCall.Intent.WRITE,
            maxAttempts(repetition));
    List<Resend> resends = new ArrayList<>();
    boolean doubtful = false;
    for (Outcome outcome : EnumSet.complementOf(EnumSet.of(Outcome.SUCCESS))) {
      Reaction reaction = reactions.apply(outcome);
      doubtful |= reaction.resends() == Answer.UNKNOWN;
      if (reaction.resends() == Answer.YES) {
        resends.add(new Resend(retry, outcome, reaction));
      }
    }
    if (doubtful && resends.isEmpty()) {
      observations.undecided(
          repetition.place(),
          "Which failures "
              + repetition.name()
              + " retries is decided by code that cannot be followed.");
      inventory.noteUndecided(retry, request);
    }
    inventory.noteExamined(retry, request);
    if (!resends.isEmpty()) {
      observations.add(retry);
      resends.forEach(observations::add);
      Answer afterSuccess = reactions.apply(Outcome.SUCCESS).resends();
      if (afterSuccess != Answer.NO) {
        observations.add(new RepeatsSuccess(retry, afterSuccess == Answer.YES));
      }
      addKeys(retry, repetition, request);
      inventory.note(retry, request, resends.get(0).limit());
    }
  }

  private int maxAttempts(Repetition repetition) {
    Path file = repetition.place().file().path();
    return Integer.parseInt(
        observations.ruleset().option("retry-unbounded", "maxAttempts", file).get(0));
  }

  private void addKeys(Retry retry, Repetition repetition, HttpCall written) {
    if (!retry.isWrite()) {
      if (written.verbs().isEmpty()) {
        observations.undecided(
            repetition.place(),
            "The HTTP method of the request that " + repetition.name() + " retries is not known.");
      }
      return;
    }
    Clients clients = Clients.in(observations);
    HttpCall request = clients.withClientHeaders(written);
    // A retry around the client runs all of the client's interceptors again.
    Predicate<Value> runsAgain =
        value ->
            repetition.runsAgain(value)
                || (!repetition.isInstalled() && clients.isInInterceptor(written, value));
    for (Keys.Key key : keys.of(request)) {
      Value change = Keys.changeIn(key, repetition, runsAgain);
      RetryKey.Change kind =
          change == null
              ? RetryKey.Change.NONE
              : repetition.countsAttempts(change)
                  ? RetryKey.Change.ATTEMPT_NUMBER
                  : RetryKey.Change.MADE_ANEW;
      observations.add(
          new RetryKey(
              retry, key.name(), kind, Objects.requireNonNullElse(change, key.value()).place()));
    }
    String ownKey = request.details().text("fresh-key");
    if (ownKey != null && keys.of(request).isEmpty() && !keys.isIncomplete(request)) {
      observations.add(new RetryKey(retry, ownKey, RetryKey.Change.MADE_ANEW, request.place()));
    } else if (keys.of(request).isEmpty() && keys.isIncomplete(request)) {
      observations.add(new UnseenKey(retry));
      observations.undecided(
          repetition.place(),
          "A part of "
              + retry.request()
              + " that could hold an idempotency key is made out of sight.");
    }
  }
}
