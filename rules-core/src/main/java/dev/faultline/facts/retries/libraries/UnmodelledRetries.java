package dev.faultline.facts.retries.libraries;

import dev.faultline.facts.Observations;
import dev.faultline.facts.retries.RetryWords;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Signature;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds the calls outside the sources and the models whose names say that they retry. */
final class UnmodelledRetries {
  private UnmodelledRetries() {}

  /** Those that take a function. */
  static List<Value> calls(Observations observations) {
    return named(observations)
        .filter(call -> !RetriedFunctions.givenTo(call, null).isEmpty() && !isOnResult(call))
        .toList();
  }

  /** Those that are made on the result of another call, of which not even the type is known. */
  static List<Value> operators(Observations observations) {
    return named(observations).filter(UnmodelledRetries::isOnResult).toList();
  }

  private static boolean isOnResult(Value call) {
    Value receiver = call.receiver();
    return receiver != null
        && receiver.is(Kind.CALL)
        && !receiver.type().isKnown()
        && call.name().startsWith("retry")
        && call.arguments().stream()
            .noneMatch(
                argument ->
                    argument.functions("get").stream()
                        .anyMatch(code -> code.parameters().isEmpty()));
  }

  private static Stream<Value> named(Observations observations) {
    Program program = observations.program();
    List<Signature> signatures =
        program.models().words("retry-method-word").stream()
            .flatMap(
                word ->
                    Stream.of(
                        word,
                        "*" + word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1)))
            .map(name -> Signature.parse("**#" + name + "*"))
            .toList();
    return program.calls(signatures).stream()
        .filter(call -> RetryWords.in(observations).says(call.name(), "retry-method-word"))
        .filter(
            call -> call.callees().stream().noneMatch(callee -> callee.entry() == Frame.Entry.CALL))
        .filter(
            call ->
                Stream.of("retry-call", "retry-operator", "retry-setting", "client-setting")
                    .noneMatch(call::is));
  }
}
