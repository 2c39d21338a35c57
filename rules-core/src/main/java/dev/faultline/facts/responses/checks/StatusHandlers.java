package dev.faultline.facts.responses.checks;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the handlers that take some error statuses over from a client that would throw. */
final class StatusHandlers {
  private static final long OUTAGE = 503;

  private StatusHandlers() {}

  /** Whether a 503 surely goes to a handler that lets it pass. */
  static boolean swallowOutage(Value request, List<Value> clientSettings) {
    List<Value> fitting =
        Stream.concat(request.uses().stream(), clientSettings.stream())
            .filter(call -> call.is("status-handler") && mayAnswer(call.argument(0), true))
            .toList();
    // The first that fits gets it. Their order is not known here, so all of them must agree.
    return fitting.stream().anyMatch(handler -> !mayAnswer(handler.argument(0), false))
        && fitting.stream().allMatch(handler -> onlyLogs(handler.argument(1)));
  }

  private static boolean mayAnswer(@Nullable Value predicate, boolean answer) {
    List<Frame> tests = predicate == null ? List.of() : predicate.functions("test");
    return tests.isEmpty()
        || tests.stream()
            .flatMap(test -> runOnOutage(test).exits().stream())
            .anyMatch(exit -> exit.value().mayBe(answer));
  }

  private static Run runOnOutage(Frame test) {
    Scenario scenario = new Scenario().withoutOtherFailures();
    test.parameters().forEach(status -> scenario.given(status, OUTAGE));
    return scenario.run(test);
  }

  private static boolean onlyLogs(@Nullable Value handler) {
    List<Frame> code = handler == null ? List.of() : handler.functions("handle");
    return !code.isEmpty()
        && code.stream()
            .flatMap(frame -> frame.values().stream())
            .filter(value -> value.isCall() || value.is(Kind.THROW))
            .allMatch(value -> value.is("empty-publisher") || isPartOfLog(value));
  }

  private static boolean isPartOfLog(Value value) {
    return value.is("log") || value.surroundings().stream().anyMatch(around -> around.is("log"));
  }
}
