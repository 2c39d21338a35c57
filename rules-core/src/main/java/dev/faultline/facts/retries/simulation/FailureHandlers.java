package dev.faultline.facts.retries.simulation;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Exceptions;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Scenario;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The functions to which an asynchronous request hands its failure, instead of throwing it. */
public final class FailureHandlers {
  private final List<Frame> handlers = new ArrayList<>();

  /** The handlers that take only one class of failure. */
  private final Map<Frame, Type> limitedTo = new HashMap<>();

  /** {@code sends} is true of the calls that lead to a request. */
  public FailureHandlers(Value request, Predicate<Value> sends) {
    request.callees().stream()
        .filter(callee -> callee.entry() == Frame.Entry.CALLBACK && takesThrowable(callee))
        .forEach(handlers::add);
    addStagesAfter(request);
    Value task = handlers.isEmpty() ? taskAround(request) : null;
    if (task != null) {
      addStagesAfter(task);
      task.uses().stream()
          .filter(use -> use.method() == null)
          .flatMap(use -> use.callees().stream())
          .filter(listener -> !listener.method().isLambda() && takesThrowable(listener))
          .forEach(handlers::add);
      // A task's failure is also thrown where it is awaited, which matters unless a handler sends.
      if (handlers.stream()
          .noneMatch(handler -> handler.values(Kind.CALL).stream().anyMatch(sends))) {
        handlers.clear();
      }
    }
  }

  private void addStagesAfter(Value pending) {
    for (Value link = next(pending); link != null; link = next(link)) {
      Model model = link.model("failure-callback");
      if (model != null) {
        add(link.callees(), link.select(model.list("only")));
      }
    }
  }

  /**
   * The library call whose function throws what the request does, or null. A scenario runs the
   * JDK's futures by itself.
   */
  private static @Nullable Value taskAround(Value request) {
    Frame frame = request.frame();
    while (frame.entry() == Frame.Entry.CALL) {
      frame = Objects.requireNonNull(frame.caller()).frame();
    }
    Value task = frame.entry() == Frame.Entry.CALLBACK ? frame.caller() : null;
    Frame function = frame;
    return task == null
            || task.is("future-stage")
            || Exceptions.clausesAround(request).stream()
                .anyMatch(clause -> clause.frame().isWithin(function))
        ? null
        : task;
  }

  /** A handler that picks its failures by a predicate is left out. */
  private void add(List<Frame> functions, List<Value> filters) {
    if (filters.stream().allMatch(filter -> filter.namedClass().isKnown())) {
      handlers.addAll(functions);
      filters.forEach(
          filter -> functions.forEach(function -> limitedTo.put(function, filter.namedClass())));
    }
  }

  private boolean takes(Frame handler, Instance failure) {
    Type wanted = limitedTo.get(handler);
    return wanted == null || handler.body().program().isSubtype(failure.type(), wanted.name());
  }

  boolean isEmpty() {
    return handlers.isEmpty();
  }

  /** Gives each handler the failure. Without one, a handler gets null or is not run at all. */
  Scenario deliver(@Nullable Instance failure, Scenario scenario) {
    for (Frame handler : handlers) {
      boolean alsoTakesResult = handler.method().isLambda() && handler.parameters().size() > 1;
      if (failure == null ? !alsoTakesResult : !takes(handler, failure)) {
        scenario.endingAt(handler.values(Kind.CALL));
      }
    }
    return scenario.presume(
        read -> readsFailure(read) ? Objects.requireNonNullElse(failure, Symbol.NULL) : null);
  }

  private boolean readsFailure(Value read) {
    return read.is(Kind.NAME)
        && handlers.stream()
            .filter(handler -> read.frame().isWithin(handler) && !handler.parameters().isEmpty())
            .map(handler -> handler.parameters().get(handler.parameters().size() - 1))
            .anyMatch(failure -> read.origins().contains(failure));
  }

  private static boolean takesThrowable(Frame function) {
    return function.parameters().stream().anyMatch(Value::isThrowable);
  }

  /** The library call that is made on a value, here or where the value is returned to. */
  private static @Nullable Value next(Value value) {
    Value use = value.parent();
    Value caller = value.frame().caller();
    if (use != null && use.is(Kind.RETURN) && value.frame().entry() == Frame.Entry.CALL) {
      return caller;
    }
    return use != null && value.equals(use.receiver()) && use.method() == null ? use : null;
  }
}
