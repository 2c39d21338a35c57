package dev.faultline.facts.retries;

import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The call whose outcome is varied to see what the code around it does.
 *
 * @param calls the call itself, then the others that stand for the same request and end alike
 * @param client gives the details {@code status-error} and {@code io-error} of each call
 * @param given the values of other expressions, such as the HTTP method that an interceptor reads;
 *     null where it does not know
 */
public record Sending(
    List<Value> calls, Function<Value, Model> client, Function<Value, @Nullable Object> given) {
  public Value call() {
    return calls.get(0);
  }
}
