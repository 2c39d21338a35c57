package dev.faultline.facts.retries;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Instance;
import dev.faultline.program.Scenario;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The functions to which an asynchronous request hands its failure, instead of throwing it. */
final class FailureHandlers {
  private final List<Frame> handlers = new ArrayList<>();

  FailureHandlers(Value request) {
    request.callees().stream()
        .filter(callee -> callee.entry() == Frame.Entry.CALLBACK && takesThrowable(callee))
        .forEach(handlers::add);
    for (Value link = next(request); link != null; link = next(link)) {
      if (link.is("failure-callback")) {
        handlers.addAll(link.callees());
      }
    }
  }

  boolean isEmpty() {
    return handlers.isEmpty();
  }

  /** Gives each handler the failure. Without one, a handler gets null or is not run at all. */
  Scenario deliver(@Nullable Instance failure, Scenario scenario) {
    for (Frame handler : handlers) {
      boolean alsoTakesResult = handler.method().isLambda() && handler.parameters().size() > 1;
      if (failure == null && !alsoTakesResult) {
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
