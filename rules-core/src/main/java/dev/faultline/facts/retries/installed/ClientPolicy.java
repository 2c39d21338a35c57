package dev.faultline.facts.retries.installed;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.Reaction;
import dev.faultline.program.Frame;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Scenario;
import dev.faultline.ruleset.Model;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What one retry policy object does to one request: the project's code first, then the library's.
 */
final class ClientPolicy implements Function<Outcome, Reaction> {
  private final Model setting;
  private final @Nullable Handler handler;
  private final @Nullable StockPolicy stock;
  private final HttpCall request;
  private final List<Frame> errorDecoders;
  private final Map<Outcome, Reaction> reactions = new EnumMap<>(Outcome.class);

  /**
   * Joins the parts of a policy.
   *
   * @param setting the model of the call that installs it
   * @param errorDecoders the functions that may turn a status into a failure that is retried
   */
  ClientPolicy(
      Model setting,
      @Nullable Handler handler,
      @Nullable StockPolicy stock,
      HttpCall request,
      List<Frame> errorDecoders) {
    this.setting = setting;
    this.handler = handler;
    this.stock = stock;
    this.request = request;
    this.errorDecoders = errorDecoders;
  }

  @Override
  public Reaction apply(Outcome outcome) {
    Reaction reaction = plain(outcome);
    boolean singledOut =
        outcome == Outcome.TOO_MANY_REQUESTS
            && reaction.resends() == Answer.YES
            && Arrays.stream(Outcome.values())
                .noneMatch(
                    other ->
                        other != outcome
                            && other.isErrorStatus()
                            && plain(other).resends() != Answer.NO);
    return reaction.with(Reaction.Trait.SINGLED_OUT, singledOut);
  }

  private Reaction plain(Outcome outcome) {
    Reaction reaction = reactions.get(outcome);
    if (reaction == null) {
      reaction =
          outcome.isIoFailure() || outcome.isErrorStatus() ? react(outcome) : Reaction.GIVES_UP;
      reactions.put(outcome, reaction);
    }
    return reaction;
  }

  private Reaction react(Outcome outcome) {
    if (outcome.isErrorStatus() && !errorDecoders.isEmpty()) {
      Answer retryable =
          errorDecoders.stream()
              .map(decoder -> makesRetryable(decoder, outcome))
              .reduce(Answer::either)
              .orElseThrow();
      return retryable == Answer.YES
          ? plain(Outcome.READ_TIMEOUT)
          : retryable == Answer.NO ? Reaction.GIVES_UP : Reaction.only(retryable);
    }
    Frame own = handler == null ? null : handler.deciding(outcome);
    if (handler != null && own != null) {
      return handler.reaction(own, outcome, request, setting.text("library", request.library()));
    } else if (stock != null) {
      return ofStock(stock, outcome);
    }
    boolean isAsked = setting.text(outcome.isIoFailure() ? "on-failure" : "on-status") != null;
    return isAsked ? Reaction.only(Answer.UNKNOWN) : Reaction.GIVES_UP;
  }

  private Reaction ofStock(StockPolicy policy, Outcome outcome) {
    GivenVerb verb = new GivenVerb(request.verbs());
    Answer overridden = handler == null ? null : handler.picks(policy.verbTest(), verb);
    Answer picked = overridden != null ? overridden : Answer.of(policy.picks(verb.verb()));
    Reaction surely = policy.forRequest(picked == Answer.YES).apply(outcome);
    Reaction possibly = policy.forRequest(picked != Answer.NO).apply(outcome);
    return surely.equals(possibly) ? surely : Reaction.only(Answer.UNKNOWN);
  }

  /**
   * Whether a decoder gives, for a status, the exception in which the client wraps I/O failures.
   */
  private Answer makesRetryable(Frame decoder, Outcome outcome) {
    Program program = request.call().program();
    String retryable = request.details().text("io-error", "");
    Scenario scenario =
        new Scenario()
            .withoutOtherFailures()
            .assume(value -> readsStatus(value) ? (Object) (long) outcome.status() : null);
    return scenario.run(decoder).exits().stream()
        .flatMap(exit -> exit.value().values().stream())
        .map(
            value ->
                Answer.of(
                    value instanceof Instance failure
                        && program.isSubtype(failure.type(), retryable)))
        .reduce(Answer::either)
        .orElse(Answer.NO);
  }

  private static boolean readsStatus(Value value) {
    Model read = value.model("http-response");
    return read != null && "status".equals(read.text("part"));
  }
}
