package dev.faultline.facts.clients;

import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * How an object is configured.
 *
 * @param calls the calls with the role {@code client-setting} on it and on what it is handed
 * @param gaps where code out of sight may configure it as well
 */
public record Setup(List<Value> calls, List<Gap> gaps) {
  public static final Setup NONE = new Setup(List.of(), List.of());

  /** The setup of an object that is made or changed at these values, out of sight. */
  static Setup unseen(List<Value> values) {
    return new Setup(List.of(), values.stream().map(Setup::gapAt).toList());
  }

  static Gap gapAt(Value value) {
    return Objects.requireNonNullElseGet(
        value.gap(), () -> Gap.unknownValue(value, "how the client or its request is set up"));
  }

  public boolean open() {
    return !gaps.isEmpty();
  }

  public Setup and(Setup other) {
    return new Setup(
        Stream.concat(calls.stream(), other.calls.stream()).distinct().toList(),
        Stream.concat(gaps.stream(), other.gaps.stream()).distinct().toList());
  }

  /** The calls whose model has a detail. */
  public List<Value> with(String detail) {
    return calls.stream().filter(call -> !model(call).list(detail).isEmpty()).toList();
  }

  /** The calls that set a {@code timeout}, a {@code resend} or {@code anything}. */
  public List<Value> setting(String what) {
    return calls.stream()
        .filter(call -> what.equals(model(call).text("sets")) && hasKey(call))
        .toList();
  }

  public static Model model(Value setting) {
    return Objects.requireNonNull(setting.model("client-setting"));
  }

  /** The parts of a setting that a detail of its model selects. */
  public static List<Value> parts(Value setting, String detail) {
    return setting.select(model(setting).list(detail));
  }

  private static boolean hasKey(Value call) {
    List<String> keys = model(call).list("key");
    Value key = call.argument(0);
    return keys.isEmpty()
        || (key != null
            && (keys.contains(key.name()) || key.texts().stream().anyMatch(keys::contains)));
  }
}
