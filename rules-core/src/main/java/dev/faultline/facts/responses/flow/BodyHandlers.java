package dev.faultline.facts.responses.flow;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import java.util.List;

/** Finds the functions to which a request's body handler leaves the body. */
final class BodyHandlers {
  private BodyHandlers() {}

  /** The parameters that get the body. */
  static List<Value> bodiesOf(Value request) {
    return request.callees().stream()
        .flatMap(handler -> handler.values(Kind.CALL).stream())
        .filter(call -> call.is("body-function"))
        .flatMap(call -> call.callees().stream())
        .filter(function -> !putsWorkOff(function))
        .flatMap(function -> function.parameters().stream())
        .toList();
  }

  /** A supplier of the result runs only when the caller asks, which may be after a test. */
  private static boolean putsWorkOff(Frame function) {
    return function.returns().stream()
        .flatMap(result -> result.origins().stream())
        .anyMatch(
            origin ->
                origin.is(Kind.LAMBDA) || origin.program().is(origin.type(), "function-type"));
  }
}
