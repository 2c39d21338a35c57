package dev.faultline.facts.retries.loops;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.retries.Hosts;
import dev.faultline.facts.retries.Limit;
import dev.faultline.facts.retries.RetrySite;
import dev.faultline.facts.retries.RetryWords;
import dev.faultline.facts.retries.simulation.Comparisons;
import dev.faultline.facts.retries.simulation.Experiment;
import dev.faultline.facts.retries.simulation.OutcomeSimulation;
import dev.faultline.facts.retries.simulation.ReplyReads;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Flows;
import dev.faultline.program.flow.Parts;
import dev.faultline.program.paths.Run;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A request that is written out a second time, for when the first fails. */
final class SecondCall extends HandWrittenRetry {
  private final Frame frame;
  private final HttpCall first;
  private final HttpCall second;

  /** The reply's request and the second call both lie in or below the frame. */
  SecondCall(ReplyReads reply, Frame frame, Value secondCall) {
    super(
        reply,
        RetrySite.of(
            frame.body(),
            reply.sending.call(),
            Objects.requireNonNull(secondCall.seenFrom(frame)).place(),
            "the second call"),
        frame);
    Requests requests = Requests.in(reply.observations);
    this.frame = frame;
    this.first = requests.describe(reply.sending.call());
    this.second = requests.describe(secondCall);
  }

  /** What the second request is built from too was made only once. */
  @Override
  public boolean runsAgain(Value value) {
    return value.isWithin(frame.body())
        && Stream.of(
                List.of(second.call()),
                second.bodies(),
                second.fields().stream().map(Parts.Entry::value).toList())
            .flatMap(List::stream)
            .noneMatch(input -> Flows.dependsLocally(input, value::equals));
  }

  @Override
  boolean isRetry() {
    return isSameRequest() && stopsAfterSuccess();
  }

  @Override
  Experiment secondAttempt(OutcomeSimulation trial) {
    // Ending at the second call keeps a loop around both from bringing the first round again.
    return new Experiment(
        () -> trial.scenario(handlers).endingAt(List.of(second.call())),
        frame.body(),
        run -> run.reachesAfter(first.call(), second.call()));
  }

  @Override
  boolean liesBetween(Value step) {
    return step.mayPrecede(second.call());
  }

  @Override
  Limit limit(Experiment secondAttempt) {
    return SecondCalls.isFolded(top(second)) ? Limit.UNKNOWN : Limit.of(2);
  }

  /** One more call is not a loop that an interrupt fails to end. */
  @Override
  boolean resendsAfter(Value wait, Run run) {
    return false;
  }

  @Override
  boolean goesToOtherHost() {
    return !first.urls().equals(second.urls())
        || (!Hosts.isFixed(first) && !areAlike(top(first), top(second)));
  }

  private boolean isSameRequest() {
    if (!first.verbs().equals(second.verbs()) || !first.paths().equals(second.paths())) {
      return false;
    }
    boolean sameBodies = haveLikeOrigins(first.bodies(), second.bodies()) || runsSameCodeAlike();
    boolean knownPath = first.paths().stream().anyMatch(path -> path.matches(".*\\w.*"));
    boolean sameTarget =
        areAlike(top(first), top(second))
            || !first.bodies().isEmpty()
            || (knownPath
                && first.paths().stream().noneMatch(path -> path.contains("{"))
                && first.fields().size() <= second.fields().size()
                && queries(first).equals(queries(second)))
            || Requests.in(reply.observations).isForward(first.call())
            || differOnlyInCredentials()
            || runsSameCodeAlike();
    return sameBodies
        && sameTarget
        && (knownPath || writtenPaths(first).equals(writtenPaths(second)));
  }

  /**
   * Where the URL cannot be worked out, the paths that the call spells out still tell two apart.
   */
  private List<String> writtenPaths(HttpCall request) {
    return top(request).node().subtree().stream()
        .filter(node -> node.is(Kind.LITERAL))
        .map(Node::text)
        .filter(text -> text.startsWith("/"))
        .toList();
  }

  private static List<String> queries(HttpCall request) {
    return request.urls().stream().map(url -> url.replaceFirst("^[^?]*", "")).toList();
  }

  private boolean differOnlyInCredentials() {
    List<Value> these = Comparisons.operands(top(first));
    List<Value> those = Comparisons.operands(top(second));
    RetryWords words = RetryWords.in(reply.observations);
    return these.size() == those.size()
        && IntStream.range(0, these.size())
            .allMatch(
                i ->
                    areAlike(these.get(i), those.get(i))
                        || Flows.dependsLocally(
                            those.get(i), value -> words.says(value.name(), "token-word")));
  }

  private Value top(HttpCall request) {
    return Objects.requireNonNull(request.call().seenFrom(frame));
  }

  /**
   * Two calls here that give the same code the same things make the same request, though of new
   * objects.
   */
  private boolean runsSameCodeAlike() {
    Value shared = first.call();
    Value other = second.call();
    if (shared.node() != other.node()) {
      return false;
    }
    while (shared.frame().caller() != null
        && other.frame().caller() != null
        && shared.frame().method() == other.frame().method()
        && !shared.frame().equals(other.frame())) {
      shared = Objects.requireNonNull(shared.frame().caller());
      other = Objects.requireNonNull(other.frame().caller());
    }
    return shared.node() != other.node()
        && Stream.of(shared, other)
            .allMatch(call -> call.frame().method().declared() == frame.method().declared())
        && haveLikeOrigins(Comparisons.operands(shared), Comparisons.operands(other));
  }

  private static boolean haveLikeOrigins(List<Value> these, List<Value> those) {
    return these.size() == those.size()
        && IntStream.range(0, these.size())
            .allMatch(i -> haveLikeOrigins(these.get(i), those.get(i)));
  }

  private static boolean haveLikeOrigins(Value one, Value other) {
    return one.origins().stream()
        .anyMatch(origin -> other.origins().stream().anyMatch(each -> areAlike(origin, each)));
  }

  /** Whether two expressions are written alike, and in a helper are given the same things. */
  private static boolean areAlike(Value one, Value other) {
    if (one.equals(other)) {
      return true;
    } else if (one.is(Kind.NAME) && other.is(Kind.NAME) && one.field() == null) {
      return (one.frame().equals(other.frame()) && one.name().equals(other.name()))
          || one.origins().stream().anyMatch(other.origins()::contains);
    }
    return one.kind() == other.kind()
        && one.name().equals(other.name())
        && one.children().size() == other.children().size()
        && IntStream.range(0, one.children().size())
            .allMatch(i -> areAlike(one.child(i), other.child(i)));
  }

  /**
   * Whether the two are shown to go to one address, where the calls that send them are not alike.
   */
  boolean hasSameAddress() {
    List<Value> these = Comparisons.operands(first.call());
    List<Value> those = Comparisons.operands(second.call());
    return first.urls().equals(second.urls())
        && (first.paths().stream().anyMatch(path -> path.matches(".*\\w.*"))
            || haveLikeOrigins(these, those));
  }
}
