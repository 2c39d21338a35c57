package dev.faultline.facts.retries.failures;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.simulation.OutcomeSimulation;
import dev.faultline.facts.retries.simulation.ReplyReads;
import dev.faultline.facts.retries.simulation.UntypedReads;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Scenario;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says which exception a request raises for an outcome. */
public final class RequestFailures {
  private final ReplyReads reply;
  private final Requests requests;

  public RequestFailures(ReplyReads reply) {
    this.reply = reply;
    this.requests = Requests.in(reply.observations);
  }

  /** The exception, or null if the call returns. */
  public @Nullable Instance thrownBy(Value call, Outcome outcome) {
    HttpCall request = requests.describe(call);
    if (outcome.isIoFailure()) {
      return withoutAnswer(request, outcome);
    }
    if (!outcome.isErrorStatus()) {
      return null;
    }
    for (Value handler : call.uses()) {
      if (handler.is("status-handler") && takes(handler, outcome)) {
        return madeBy(handler);
      }
    }
    Type type = requests.statusError(request, outcome.status());
    if (type == null && request.details().flag("own-exceptions")) {
      return new OwnExceptions(call).thrownAfter(outcome, null);
    }
    return type == null ? null : Instance.of(type);
  }

  /** The calls that throw after an outcome: the request itself, or those that wait for it. */
  public Map<Value, Instance> raised(Value call, Outcome outcome) {
    Instance failure = thrownBy(call, outcome);
    if (failure == null) {
      return Map.of();
    }
    Waits waits = new Waits(call);
    Map<Value, Instance> expired = OutcomeNames.isExpiredWait(outcome) ? waits.expire() : Map.of();
    return expired.isEmpty() ? waits.raise(failure) : expired;
  }

  private @Nullable Instance withoutAnswer(HttpCall request, Outcome outcome) {
    Instance cause = IoFailures.of(request, outcome, reply.observations);
    // A client that throws what a team names still throws its own exception on other outcomes.
    Instance named = outcome == Outcome.NO_RESPONSE ? IoFailures.namedByTeam(request.call()) : null;
    Type wrapper = requests.ioError(request);
    if (named != null) {
      return named.causedBy(cause);
    } else if (wrapper == null && request.details().flag("own-exceptions")) {
      return new OwnExceptions(request.call()).thrownAfter(outcome, cause);
    }
    return wrapper == null ? cause : Instance.of(wrapper).causedBy(cause);
  }

  /**
   * Those of some exceptions of which neither the sources nor a model say whether the request
   * throws them.
   */
  public Stream<Type> unexplained(List<Type> exceptions) {
    Value call = reply.sending.call();
    Program program = call.program();
    List<Type> thrown =
        Stream.of(Outcome.values())
            .flatMap(outcome -> raised(call, outcome).values().stream())
            .flatMap(failure -> Stream.iterate(failure, Objects::nonNull, Instance::cause))
            .map(Instance::type)
            .toList();
    return exceptions.stream()
        .filter(type -> type.isKnown() && type.source() == null && !isModelled(type, program))
        .filter(type -> !OwnExceptions.provesNothingRan(type, program.models()))
        .filter(
            type ->
                thrown.stream()
                    .noneMatch(
                        each ->
                            program.isSubtype(each, type.name())
                                || isKnownSibling(type, each, program)));
  }

  /**
   * Which of these a client throws is all in the models. Of the JDK's others, only a timeout may be
   * a wrapper's.
   */
  private static boolean isModelled(Type exception, Program program) {
    return !exception.name().equals("java.util.concurrent.TimeoutException")
        && (program.is(exception, "http-status-error")
            || program.models().words("io-failure").contains(exception.name())
            || program.models().role("times-out").stream()
                .anyMatch(limit -> limit.list("throws").contains(exception.name()))
            || exception.name().startsWith("java.")
            || exception.name().startsWith("javax.net."));
  }

  private static boolean isKnownSibling(Type exception, Type thrown, Program program) {
    return program.models().knows(exception.name())
        && !thrown.name().startsWith("java.")
        && exception.name().startsWith(thrown.name().replaceFirst("\\p{Lu}.*", ""));
  }

  /** The exception that a call's last function makes, or null if it makes none. */
  public static @Nullable Instance madeBy(Value call) {
    Value function = call.argument(-1);
    Reach exceptions = new Reach(RequestFailures::makesException);
    List<Type> types =
        (function == null ? List.<Frame>of() : function.functions("apply"))
            .stream()
                .flatMap(frame -> withLambdas(frame, exceptions).stream())
                .map(Value::type)
                .distinct()
                .toList();
    return types.isEmpty() ? null : Instance.of(types.size() == 1 ? types.get(0) : Type.UNKNOWN);
  }

  /** What a call that searches a chain of causes finds, where that chain ends in this failure. */
  public static @Nullable Object searchCauses(Value call, @Nullable Instance failure) {
    Model search = failure == null ? null : call.model("searches-causes");
    if (failure == null || search == null) {
      return null;
    }
    List<Instance> chain = Stream.iterate(failure, Objects::nonNull, Instance::cause).toList();
    Instance root = chain.get(chain.size() - 1);
    Value wanted = call.argument(1);
    if (!search.flag("index") || wanted == null) {
      return root;
    }
    Type type = wanted.namedClass();
    boolean found =
        chain.stream().anyMatch(each -> call.program().isSubtype(each.type(), type.name()));
    // One of the project's own exceptions may have been wrapped around it.
    if (found) {
      return 0L;
    }
    return type.isKnown() && type.source() == null ? Long.valueOf(-1) : null;
  }

  private static List<Value> withLambdas(Frame function, Reach exceptions) {
    List<Value> made = exceptions.from(function);
    // A function that hands on the library's own exception makes one of a type that is not known.
    return made.isEmpty()
        ? function.returns().stream().filter(RequestFailures::raises).toList()
        : made;
  }

  private static boolean raises(Value returned) {
    return returned.dependsOn(value -> value.is("raises"));
  }

  private static boolean makesException(Value value) {
    return value.is(Kind.NEW) && value.isThrowable();
  }

  private boolean takes(Value handler, Outcome outcome) {
    Value predicate = handler.argument(0);
    return predicate != null
        && predicate.functions("test").stream()
            .anyMatch(
                frame -> {
                  Scenario scenario =
                      new Scenario()
                          .withoutOtherFailures()
                          .presume(call -> UntypedReads.ofStatus(call, outcome.status()));
                  frame
                      .parameters()
                      .forEach(status -> scenario.given(status, (long) outcome.status()));
                  return OutcomeSimulation.answerOf(scenario.run(frame)) == Answer.YES;
                });
  }

  /** The library's own exception for an outcome, or else the JDK's. */
  public Instance ioFailure(String library, Outcome outcome) {
    return IoFailures.of(library, outcome, reply.observations.program());
  }
}
