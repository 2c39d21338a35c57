package dev.faultline.facts.retries.simulation;

import dev.faultline.program.Value;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The call whose outcome is varied to see what the code around it does.
 *
 * @param calls the call itself, then the others that stand for the same request and end alike
 * @param given the values of other expressions, such as the HTTP method that an interceptor reads;
 *     null where it does not know
 */
public record Sending(List<Value> calls, Function<Value, @Nullable Object> given) {
  public static Sending of(List<Value> calls) {
    return new Sending(calls, value -> null);
  }

  public Value call() {
    return calls.get(0);
  }
}
