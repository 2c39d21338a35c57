package dev.faultline.facts.retries.simulation;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.RetryWords;
import dev.faultline.facts.retries.Senders;
import dev.faultline.facts.retries.libraries.Durations;
import dev.faultline.parse.Kind;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.flow.Flows;
import dev.faultline.program.flow.Parts;
import dev.faultline.ruleset.Model;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What runs between a failed attempt and the next. */
public final class BetweenAttempts {
  private static final String RETRY_AFTER = "Retry-After";

  private final ReplyReads reply;
  private final List<Value> steps;
  private final Set<Value> afterSuccess;
  private final RetryWords words;
  private final Searches searches;

  /**
   * Describes one way round.
   *
   * @param steps the calls, assignments and catches that may run after the failure
   * @param afterSuccess those that also run when the request succeeds
   */
  public BetweenAttempts(ReplyReads reply, List<Value> steps, Set<Value> afterSuccess) {
    this.reply = reply;
    this.steps = steps;
    this.afterSuccess = afterSuccess;
    this.words = RetryWords.in(reply.observations);
    this.searches = reply.observations.shared(Searches.class, any -> new Searches());
  }

  List<Value> steps() {
    return steps;
  }

  /** The steps that the failure brings about. */
  public List<Value> reactions() {
    return steps.stream().filter(step -> !afterSuccess.contains(step)).toList();
  }

  public Answer waits() {
    if (steps.stream().anyMatch(searches::isWait)) {
      return Answer.YES;
    }
    boolean mayWait =
        skippedCalls().anyMatch(call -> !searches.waits.from(call).isEmpty())
            || reactions().stream().anyMatch(step -> step.isCall() && isNamedLikeWait(step));
    return mayWait ? Answer.UNKNOWN : Answer.NO;
  }

  /** The waits that an interrupt ends with an exception. */
  public List<Value> interruptibleWaits() {
    return steps.stream()
        .filter(
            step -> {
              Model wait = step.model("wait");
              return wait != null
                  ? wait.flag("interruptible")
                  : isInjectedWait(step) && expectsInterrupt(step);
            })
        .toList();
  }

  public boolean readsRetryAfter() {
    return steps.stream().filter(Value::isCall).anyMatch(BetweenAttempts::asksForRetryAfter)
        || skippedCalls().anyMatch(call -> !searches.retryAfterReads.from(call).isEmpty());
  }

  /** Whether the token is dropped or fetched again, on this failure or for every attempt. */
  public boolean renewsToken() {
    return blamesToken() || steps.stream().anyMatch(this::alwaysFetchesToken);
  }

  /** Whether this failure has the token dropped or fetched again. */
  public boolean blamesToken() {
    return reactions().stream().anyMatch(step -> touchesToken(step) || clearsInput(step));
  }

  /** The other requests that only read, and not to get a token. */
  public List<Value> reads() {
    Requests requests = Requests.in(reply.observations);
    Stream<Value> below =
        skippedCalls().flatMap(call -> Senders.in(reply.observations).requestsBelow(call).stream());
    return Stream.concat(steps.stream().filter(requests::isRequest), below)
        .filter(call -> !reply.sending.calls().contains(call) && !asksForToken(call))
        .filter(call -> requests.intent(requests.describe(call)) != HttpCall.Intent.WRITE)
        .toList();
  }

  /** The steps that tell one way of handling a failure from another. */
  public Set<Value> handling() {
    return steps.stream()
        .filter(
            step ->
                step.is(Kind.CATCH)
                    || step.is(Kind.ASSIGN)
                    || searches.isWait(step)
                    || isInjectedWait(step))
        .collect(Collectors.toSet());
  }

  /** The calls into the sources that the scenario passed over. */
  private Stream<Value> skippedCalls() {
    Set<Value> entered = new HashSet<>(reply.sending.call().surroundings());
    steps.forEach(step -> entered.add(step.frame().caller()));
    int top = steps.stream().mapToInt(step -> step.frame().depth()).min().orElse(0);
    return steps.stream()
        .filter(step -> step.frame().depth() == top || !afterSuccess.contains(step))
        .filter(step -> step.method() != null && step.field() == null && !entered.contains(step));
  }

  /** The project's own interface for waiting, which tests replace. */
  private boolean isInjectedWait(Value call) {
    Method method = call.method();
    return method != null
        && !method.hasBody()
        && call.type().name().equals("void")
        && words.says(call.name(), "wait-word");
  }

  private static boolean expectsInterrupt(Value wait) {
    return wait.surroundings().stream()
        .filter(around -> around.is(Kind.TRY) && wait.isWithin(around.child(0)))
        .flatMap(attempt -> attempt.children().stream().filter(part -> part.is(Kind.CATCH)))
        .flatMap(handler -> handler.child(0).children().stream())
        .anyMatch(
            caught ->
                caught.type().argument(0).name().equals(InterruptedException.class.getName()));
  }

  private boolean isNamedLikeWait(Value call) {
    return call.callees().isEmpty()
        && call.property() == null
        && !call.is("wait")
        && (words.says(call.name(), "wait-word") || words.says(receiverName(call), "wait-word"));
  }

  private boolean touchesToken(Value step) {
    if (step.is(Kind.ASSIGN)) {
      return words.says(step.child(0).name(), "token-word");
    } else if (!step.is(Kind.CALL) || step.field() != null || buildsRequest(step)) {
      return false;
    }
    String subject = step.name() + " " + receiverName(step) + " " + step.ownerType().simpleName();
    boolean aboutToken =
        words.says(subject, "token-word")
            || step.arguments().stream().anyMatch(key -> words.says(key.name(), "token-word"));
    return words.says(step.name(), "sign-in-word")
        || (aboutToken && words.says(step.name(), "renew-word"))
        || (words.says(step.name(), "token-word") && !isCheck(step))
        || (Requests.in(reply.observations).isRequest(step) && asksForToken(step));
  }

  private static boolean buildsRequest(Value call) {
    Value receiver = call.receiver();
    return call.is("http-part")
        || (call.is("stores") && receiver != null && receiver.field() == null);
  }

  private static boolean isCheck(Value call) {
    return call.type().isBoolean() || call.type().name().equals("void");
  }

  /** Whether a step empties a field from which the request is built, as a cached token is. */
  private boolean clearsInput(Value step) {
    Field field = step.is(Kind.ASSIGN) ? step.child(0).field() : null;
    return field != null
        && Symbol.NULL.equals(step.child(1).constant())
        && inputs().anyMatch(input -> Flows.dependsLocally(input, value -> value.field() == field));
  }

  private boolean alwaysFetchesToken(Value step) {
    Requests requests = Requests.in(reply.observations);
    return requests.isRequest(step)
        && !reply.sending.calls().contains(step)
        && asksForToken(step)
        && step.surroundings().stream()
            .noneMatch(around -> around.is(Kind.IF) && !reply.sending.call().isWithin(around));
  }

  private boolean asksForToken(Value request) {
    return Requests.in(reply.observations).describe(request).paths().stream()
        .anyMatch(path -> words.says(path, "token-word") || words.says(path, "sign-in-word"));
  }

  private Stream<Value> inputs() {
    Value call = reply.sending.call();
    return Stream.concat(
        Stream.of(call),
        Requests.in(reply.observations).describe(call).fields().stream().map(Parts.Entry::value));
  }

  private static String receiverName(Value call) {
    Value receiver = call.receiver();
    return receiver == null ? "" : receiver.name();
  }

  private static boolean asksForRetryAfter(Value call) {
    return Words.has(call.name(), RETRY_AFTER)
        || call.arguments().stream()
            .filter(argument -> !argument.isCall())
            .anyMatch(
                argument ->
                    argument.is(Kind.LITERAL)
                        ? Words.joined(argument.name()).endsWith(Words.joined(RETRY_AFTER))
                        : Words.has(argument.name(), RETRY_AFTER)
                            || (argument.field() != null
                                && argument.constant() instanceof String name
                                && name.equalsIgnoreCase(RETRY_AFTER)));
  }

  /** The searches that all retries share, since each remembers which methods lead nowhere. */
  private static final class Searches {
    final Reach waits = new Reach(value -> value.is("wait"));
    final Reach retryAfterReads = new Reach(value -> value.isCall() && asksForRetryAfter(value));

    boolean isWait(Value step) {
      Model wait = step.model("wait");
      return wait != null
          && step.select(wait.list("duration")).stream().noneMatch(Durations::isZero);
    }
  }
}
