package dev.faultline.facts.retries;

import dev.faultline.facts.Observations;
import dev.faultline.facts.Trace;
import dev.faultline.facts.clients.Clients;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.retries.keys.Keys;
import dev.faultline.facts.retries.libraries.LibraryRetries;
import dev.faultline.facts.retries.loops.HandWrittenRetries;
import dev.faultline.facts.retries.loops.UnseenRetries;
import dev.faultline.facts.retries.polling.Polling;
import dev.faultline.program.Budget;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.source.Placed;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Turns what repeats a request into facts. */
public final class Retries {
  /** The rules under which a retry that could not be examined is undecided, the gravest first. */
  public static final List<String> RULES =
      List.of(
          "retry-on-write",
          "retry-fresh-key",
          "retry-unbounded",
          "retry-no-backoff",
          "retry-on-client-error",
          "retry-after-ignored",
          "retry-ignores-cancel",
          "retry-stacked");

  private final Observations observations;
  private final Requests requests;
  private final Keys keys;
  final WriteInventory inventory;
  private final Map<Value, Gap> unseenCallers = new HashMap<>();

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
    return RULES.stream().anyMatch(ruleset::isOn);
  }

  /** Observes the retries in the code, then polling, and lists every write. */
  public static void observe(Observations observations) {
    Ruleset ruleset = observations.ruleset();
    boolean retries = areWanted(ruleset);
    boolean polling = ruleset.isOn("polling-after-auth-failure");

    if (retries) {
      // A library surely retries, so its sites draw on the reserve first.
      new LibraryRetries(observations).observe();
      new HandWrittenRetries(observations).observe();
      new UnseenRetries(observations).observe();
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
  public void add(Repetition repetition, HttpCall request, Function<Outcome, Reaction> reactions) {
    Retry retry =
        new Retry(
            repetition,
            request,
            request.describe(),
            requests.intent(request) == HttpCall.Intent.WRITE,
            maxAttempts(repetition));
    List<Resend> resends = new ArrayList<>();
    List<MaybeResend> doubts = new ArrayList<>();
    for (Outcome outcome : EnumSet.complementOf(EnumSet.of(Outcome.SUCCESS))) {
      Reaction reaction = reactions.apply(outcome);
      if (reaction.resends() == Answer.YES) {
        resends.add(new Resend(retry, outcome, reaction));
      } else if (reaction.resends() == Answer.UNKNOWN) {
        doubts.add(new MaybeResend(retry, outcome));
      }
    }
    if (resends.isEmpty() && doubts.isEmpty()) {
      inventory.noteGivesUp(retry, request);
      return;
    }
    observations.add(retry);
    resends.forEach(observations::add);
    doubts.forEach(observations::add);
    if (!doubts.isEmpty()) {
      List<Gap> gaps = repetition.gaps();
      observations.lostSight(
          retry,
          !gaps.isEmpty()
              ? gaps
              : List.of(
                  new Gap(
                      repetition.place(), Gap.Reason.UNKNOWN_VALUE, "which failures are retried")));
    }
    Answer afterSuccess = reactions.apply(Outcome.SUCCESS).resends();
    if (afterSuccess != Answer.NO) {
      observations.add(new RepeatsSuccess(retry, afterSuccess == Answer.YES));
    }
    addKeys(retry, repetition, request);
    inventory.note(
        retry.place(),
        request,
        resends.isEmpty()
            ? "may be retried by " + retry.name()
            : "can be sent " + resends.get(0).limit().times() + " by " + retry.name());
  }

  /**
   * Says that code may repeat these requests, where the gaps keep that from being worked out. With
   * none, it is the repeated call itself that is out of sight.
   */
  public void addPossible(
      Placed site, String subject, String doubt, List<Value> sent, List<Gap> gaps) {
    List<HttpCall> writes =
        sent.stream().map(requests::describe).filter(this::mayWriteWithoutKey).toList();
    Trace trace = Trace.EMPTY;
    for (HttpCall write : writes) {
      trace = trace.then(write.place(), "sends " + write.describe());
      inventory.note(site.place(), write, "may be retried");
    }
    PossibleRetry retry =
        new PossibleRetry(site.place(), subject, doubt, trace, sent.isEmpty() || !writes.isEmpty());
    observations.add(retry);
    observations.lostSight(retry, gaps);
  }

  void noteUnseenCallers(Value request, Gap gap) {
    unseenCallers.put(request, gap);
  }

  private boolean mayWriteWithoutKey(HttpCall request) {
    if (requests.hasSafeVerb(request)) {
      return false;
    }
    List<Boolean> excused = new ArrayList<>(1);
    request
        .call()
        .program()
        .budget()
        .allows(
            Budget.STEPS_PER_SEARCH,
            () ->
                excused.add(
                    requests.intent(request) == HttpCall.Intent.READ
                        || keys.presence(request) == Answer.YES));
    return !excused.contains(true);
  }

  private int maxAttempts(Repetition repetition) {
    Path file = repetition.place().file().path();
    return Integer.parseInt(
        observations.ruleset().option("retry-unbounded", "maxAttempts", file).get(0));
  }

  private void addKeys(Retry retry, Repetition repetition, HttpCall written) {
    if (requests.intent(written) == HttpCall.Intent.READ) {
      return;
    } else if (!retry.isWrite()) {
      observations.add(
          new UnseenVerb(
              retry, gapIn(written.unseenObjects(), written, "the request's HTTP method")));
    }
    Stream.ofNullable(unseenCallers.get(written.call()))
        .forEach(gap -> observations.add(new UnseenKey(retry, gap)));
    Clients clients = Clients.in(observations);
    HttpCall request = clients.withClientHeaders(written);
    // A retry around the client runs all of the client's interceptors again.
    Predicate<Value> runsAgain =
        value ->
            repetition.runsAgain(value)
                || (!repetition.isInstalled() && clients.isInInterceptor(written, value));
    List<Keys.Key> sent = new ArrayList<>(keys.of(request));
    // A key that changes is of no use whether or not it is added.
    keys.doubtfulOf(request).stream()
        .filter(key -> Keys.changeIn(key, repetition, runsAgain) != null)
        .forEach(sent::add);
    for (Keys.Key key : sent) {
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
    } else if (sent.isEmpty() && keys.isIncomplete(request)) {
      observations.add(new UnseenKey(retry, keys.gapIn(request)));
    }
  }

  private static Gap gapIn(List<Value> unseen, HttpCall request, String what) {
    Value at = unseen.isEmpty() ? request.call() : unseen.get(0);
    return Objects.requireNonNullElse(
        unseen.isEmpty() ? null : at.gap(), Gap.unknownValue(at, what));
  }
}
