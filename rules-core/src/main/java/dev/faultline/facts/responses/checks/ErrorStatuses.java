package dev.faultline.facts.responses.checks;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.responses.flow.Form;
import dev.faultline.facts.responses.flow.ResponseTrail;
import dev.faultline.facts.responses.flow.ResponseWords;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.paths.Decisions;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Models;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Says whether a client, as it is configured, lets an answer with an error status through. */
public final class ErrorStatuses {
  /**
   * What a client does with a 4xx or 5xx answer.
   *
   * @param gaps the code out of sight that may throw, where nothing in sight does
   */
  public record OnError(boolean throwing, List<Gap> gaps) {
    static final OnError THROWS = new OnError(true, List.of());
  }

  private final Requests requests;
  private final ResponseWords vocabulary;
  private final Map<Value, Boolean> rejecting = new HashMap<>();
  private final Reach statusReads = new Reach(ErrorStatuses::readsStatus);
  private final Reach failures = new Reach(value -> value.is(Kind.THROW) || value.is("fails"));

  public ErrorStatuses(Requests requests, ResponseWords vocabulary) {
    this.requests = requests;
    this.vocabulary = vocabulary;
  }

  public OnError onError(HttpCall request) {
    if (!request.throwsOnErrorStatus() && request.details().text("library") == null) {
      return new OnError(
          false,
          List.of(
              Gap.unknownValue(
                  request.call(),
                  "whether " + request.describe() + " throws for an error status")));
    }
    List<Value> settings = settingsOf(request);
    if (request.throwsOnErrorStatus()
        && settings.stream().noneMatch(this::silencesErrors)
        && !StatusHandlers.swallowOutage(request.call(), settings)) {
      return OnError.THROWS;
    }
    List<Value> installed = settings.stream().filter(call -> call.is("response-filter")).toList();
    if (installed.stream().anyMatch(call -> rejecting.computeIfAbsent(call, this::rejectsErrors))) {
      return OnError.THROWS;
    }
    return new OnError(
        false,
        installed.stream()
            .filter(ErrorStatuses::isOutOfSight)
            .map(
                call ->
                    Gap.unknownValue(
                        call, "what the filter that " + call.name() + " installs does"))
            .toList());
  }

  /** The calls that shape a request's clients, and the clients that those are copied from. */
  private static List<Value> settingsOf(HttpCall request) {
    Set<Value> settings = new LinkedHashSet<>();
    Deque<Value> clients = new ArrayDeque<>(request.clients());
    while (!clients.isEmpty()) {
      for (Value call : clients.remove().lineageEverywhere().shapingCalls()) {
        Model factory = call.model("client-factory");
        if (settings.add(call) && factory != null && !factory.flag("finishes")) {
          clients.addAll(call.select(factory.list("from")));
        }
      }
    }
    return List.copyOf(settings);
  }

  /** An error handler that finds no errors, or does nothing about them. */
  private boolean silencesErrors(Value call) {
    Model model = call.model("error-handler");
    Value handler = call.argument(0);
    if (model == null || handler == null) {
      return false;
    }
    if (handler.lineageEverywhere().origins().stream()
        .anyMatch(
            origin ->
                model.list("silent").stream()
                    .anyMatch(type -> origin.is(Kind.NEW) && origin.type().name().equals(type)))) {
      return true;
    }
    List<Frame> finders = handler.functions(model.text("finds", ""));
    List<Frame> handlers = handler.functions(model.text("handles", ""));
    return (!finders.isEmpty()
            && finders.stream()
                .flatMap(frame -> frame.returns().stream())
                .allMatch(answer -> Objects.equals(answer.constant(), false)))
        || (!handlers.isEmpty()
            && handlers.stream()
                .allMatch(
                    frame -> failures.from(frame).isEmpty() && frame.values(Kind.SUPER).isEmpty()));
  }

  private boolean rejectsErrors(Value installation) {
    for (Frame filter : filters(installation)) {
      List<Value> exits = failures.from(filter);
      for (Value read : exits.isEmpty() ? List.<Value>of() : statusReads.from(filter)) {
        ResponseChecks checks =
            new ResponseChecks(
                ResponseTrail.ofRead(read, Form.STATUS, requests, vocabulary), vocabulary);
        if (checks.tests().stream().anyMatch(test -> Decisions.decides(test.at(), exits))) {
          return true;
        }
      }
    }
    return false;
  }

  private static List<Frame> filters(Value installation) {
    String function =
        Objects.requireNonNull(installation.model("response-filter")).text("function", "");
    return installation.arguments().stream()
        .flatMap(argument -> Stream.concat(Stream.of(argument), argument.arguments().stream()))
        .flatMap(argument -> argument.functions(function).stream())
        .toList();
  }

  private static boolean isOutOfSight(Value installation) {
    Models models = installation.program().models();
    return filters(installation).isEmpty()
        && installation.arguments().stream()
            .flatMap(argument -> argument.lineageEverywhere().origins().stream())
            .anyMatch(origin -> !origin.isCall() || !models.knows(origin.ownerType().name()));
  }

  private static boolean readsStatus(Value value) {
    Model read = value.model("http-response");
    return read != null && List.of("status", "successful").contains(read.text("part", ""));
  }
}
