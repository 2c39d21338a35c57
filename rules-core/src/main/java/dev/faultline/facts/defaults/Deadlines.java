package dev.faultline.facts.defaults;

import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the limits that code puts on its wait for an answer, as opposed to a client's timeouts. */
final class Deadlines {
  private final Reach limits = new Reach(value -> value.is("deadline"));

  boolean isSetIn(Frame code) {
    return !limits.from(code).isEmpty();
  }

  /** Whether the wait for a request's result is limited, or a method that leads to it is. */
  boolean isLimited(Value request) {
    return Stream.concat(Stream.of(request), request.surroundings().stream())
            .anyMatch(around -> around.frame().method().model("deadline") != null)
        || downstream(request).stream().anyMatch(Deadlines::limits);
  }

  /** Whether the outermost method returns a pending result, on which its caller may put a limit. */
  static boolean isLeftToCaller(Value request) {
    return isPending(request)
        && request.frame().root().returns().stream().anyMatch(Deadlines::isPending);
  }

  private static boolean limits(Value step) {
    return step.is("deadline")
        || step.arguments().stream().anyMatch(argument -> argument.is("deadline"));
  }

  /** The calls that a pending result goes through, and those that run the request for a result. */
  private static Set<Value> downstream(Value request) {
    Set<Value> steps = new LinkedHashSet<>();
    Deque<Value> open = new ArrayDeque<>();
    Stream.concat(Stream.of(request), request.surroundings().stream())
        .filter(each -> each.isCall() && isPending(each))
        .forEach(open::add);
    while (!open.isEmpty()) {
      for (Value use : open.poll().uses()) {
        if (steps.add(use) && isPending(use)) {
          open.add(use);
        }
      }
    }
    return steps;
  }

  private static boolean isPending(Value value) {
    return value.program().is(value.type(), "pending-result");
  }
}
