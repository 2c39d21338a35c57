package dev.faultline.facts.retries.failures;

import dev.faultline.parse.Kind;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Lineage;
import dev.faultline.program.paths.Instance;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The calls and annotations through which code waits for one request, inside the nearest retry
 * around it. They wrap its failure, or give up first and throw their own exception.
 */
public final class Waits {
  private final Value request;

  /** The innermost first. */
  private final List<Step> steps = new ArrayList<>();

  /** Whether something on the way may catch or replace the request's own failure. */
  private boolean isHandled;

  /** Whether a function is given its result, failed or not, so that nothing is thrown. */
  private boolean isDelivered;

  /**
   * The call that runs the request on another thread, if the retry waits for the future that it
   * gives.
   */
  private @Nullable Value returnedFuture;

  /**
   * One wait.
   *
   * @param at the call, or null for an annotation or a policy
   */
  private record Step(@Nullable Value at, @Nullable Model timeout, @Nullable Model wrapping) {}

  public Waits(Value request) {
    this.request = request;
    List<Value> inside = new ArrayList<>(List.of(request));
    Value retry = null;
    for (Value around : request.surroundings()) {
      if (retry == null
          && (around.is(Kind.LOOP) || around.is("retry-call") || isRetriedBody(around))) {
        retry = around;
      }
      if (retry == null || around.equals(retry)) {
        inside.add(around);
      }
    }
    Set<Value> seen = new HashSet<>();
    for (Value each : inside) {
      isHandled |= each.is(Kind.TRY) && steps.isEmpty();
      if (each.is("async")
          && returnedFuture == null
          && retry != null
          && awaitsResult(retry)
          && isReturned(each)) {
        returnedFuture = each;
      }
      addAround(each);
      if (each.isCall()
          && !each.equals(retry)
          && (each.equals(request) || each.method() == null)
          && !addLater(each, retry, seen)) {
        return;
      }
    }
  }

  /** Where the request's own failure is thrown, and as what. */
  public Map<Value, Instance> raise(Instance failure) {
    if (isDelivered) {
      return Map.of();
    }
    Map<Value, Instance> raised = new LinkedHashMap<>();
    Step wait = steps.stream().filter(step -> step.wrapping() != null).findFirst().orElse(null);
    Instance wrapped = wait == null ? failure : wrap(failure, wait);
    boolean isOnOtherThread = wait != null && !isPending(request);
    if (wait == null || wrapped.equals(failure) || isOnOtherThread) {
      raised.put(request, failure);
    }
    if (wait != null && !wrapped.equals(failure) && !(isOnOtherThread && isHandled)) {
      raised.put(Objects.requireNonNull(wait.at()), wrapped);
    }
    if (wait == null && returnedFuture != null && !isHandled) {
      raised.put(returnedFuture, failure);
    }
    return raised;
  }

  /** Where the first timeout is thrown, and as what; empty if nothing limits the wait. */
  public Map<Value, Instance> expire() {
    Instance failure = null;
    for (Step step : steps) {
      boolean timesOutHere = failure == null && step.timeout() != null;
      if (timesOutHere) {
        failure = exception(Objects.requireNonNull(step.timeout()).text("throws", ""));
      }
      if (failure != null && step.wrapping() != null) {
        return Map.of(
            Objects.requireNonNull(step.at()), timesOutHere ? failure : wrap(failure, step));
      }
    }
    return failure == null ? Map.of() : Map.of(outermostLimit(), failure);
  }

  /** A limit around the request throws past the catch clauses that it holds. */
  private Value outermostLimit() {
    return steps.stream()
        .filter(step -> step.timeout() != null)
        .limit(1)
        .map(Step::at)
        .filter(
            at ->
                at != null
                    && !isPending(at)
                    && !at.program().is(at.type(), "function-type")
                    && request.isWithin(at))
        .findFirst()
        .orElse(Objects.requireNonNullElse(returnedFuture, request));
  }

  private void addAround(Value around) {
    if (around.equals(around.frame().body()) && !around.frame().method().isLambda()) {
      Stream.ofNullable(around.frame().method().model("times-out"))
          .forEach(limit -> steps.add(new Step(null, limit, null)));
    } else if (around.is("retry-call")) {
      Stream.ofNullable(around.receiver()).forEach(this::addPolicies);
    } else if (around.equals(request)) {
      Stream.ofNullable(around.model("times-out"))
          .forEach(limit -> steps.add(new Step(null, limit, null)));
    }
  }

  /** Of the policies that a library is given, each lies inside those before it. */
  private void addPolicies(Value executor) {
    executor.lineageEverywhere().shapingCalls().stream()
        .flatMap(call -> call.arguments().stream())
        .dropWhile(policy -> !policy.program().is(policy.type(), "retry-policy"))
        .flatMap(
            policy -> new Lineage(policy, true, each -> each.is("times-out")).origins().stream())
        .map(origin -> origin.model("times-out"))
        .filter(limit -> limit != null && limit.flag("as-policy"))
        .forEach(limit -> steps.add(new Step(null, limit, null)));
  }

  /**
   * Follows a call's result from one library call to the next. False once a retry or a handler
   * takes it.
   */
  private boolean addLater(Value call, @Nullable Value retry, Set<Value> seen) {
    if (!seen.add(call)) {
      return true;
    }
    if (call.is("outcome-callback") && !call.callees().isEmpty()) {
      isDelivered = true;
      return false;
    } else if (call.is("retry-operator")
        || call.is("failure-callback")
        || call.is("handles-failure")) {
      return false;
    }
    Model timeout =
        Stream.concat(Stream.of(call), call.arguments().stream())
            .map(each -> each.equals(request) ? null : each.model("times-out"))
            .filter(limit -> limit != null && !limit.flag("as-policy"))
            .findFirst()
            .orElse(null);
    Model wrapping = call.model("rethrows");
    if (timeout != null || wrapping != null) {
      steps.add(new Step(call, timeout, wrapping));
    }
    for (Value use : wrapping == null && isPending(call) ? call.uses() : List.<Value>of()) {
      if (use.method() == null
          && (retry == null || use.isWithin(retry))
          && !addLater(use, retry, seen)) {
        return false;
      }
    }
    return true;
  }

  private Instance wrap(Instance failure, Step wait) {
    Model model = Objects.requireNonNull(wait.wrapping());
    boolean passes =
        model.flag("checked-only")
            && request.program().isSubtype(failure.type(), RuntimeException.class.getName());
    return passes ? failure : exception(model.text("wraps", "")).causedBy(failure);
  }

  private Instance exception(String name) {
    return Instance.of(request.program().type(name, null));
  }

  private static boolean awaitsResult(Value retry) {
    Model model =
        retry.isCall()
            ? retry.model("retry-call")
            : retry.is(Kind.LOOP) ? null : retry.frame().method().model("retry-annotation");
    return model != null && model.flag("awaits-result");
  }

  private static boolean isReturned(Value future) {
    return future.aliases().stream()
        .map(Value::parent)
        .anyMatch(use -> use != null && use.is(Kind.RETURN));
  }

  private static boolean isRetriedBody(Value value) {
    Method method = value.frame().method();
    return value.equals(value.frame().body())
        && !method.isLambda()
        && method.model("retry-annotation") != null;
  }

  private static boolean isPending(Value value) {
    return value.program().is(value.type(), "pending-result");
  }
}
