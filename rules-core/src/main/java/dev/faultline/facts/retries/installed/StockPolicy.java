package dev.faultline.facts.retries.installed;

import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Limit;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.Reaction;
import dev.faultline.facts.retries.failures.OutcomeNames;
import dev.faultline.facts.retries.libraries.Durations;
import dev.faultline.program.Program;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a retry policy that a client library supplies, from the role {@code client-retry}. */
final class StockPolicy {
  private final Model model;
  private final @Nullable Value creation;

  /** Without a creation, the policy has its defaults. */
  StockPolicy(Model model, @Nullable Value creation) {
    this.model = model;
    this.creation = creation;
  }

  /**
   * The policy that a call makes or that a constant is; null if it is none of the modelled ones.
   */
  static @Nullable StockPolicy at(Value origin) {
    Model made = origin.model("client-retry");
    if (made != null) {
      return new StockPolicy(made, origin);
    }
    return origin.constant() instanceof Symbol constant
        ? named(constant.type() + "#" + constant.name(), origin.program())
        : null;
  }

  static @Nullable StockPolicy named(String signature, Program program) {
    return program.models().role("client-retry").stream()
        .filter(model -> model.signature().toString().equals(signature))
        .reduce((earlier, later) -> later)
        .map(model -> new StockPolicy(model, null))
        .orElse(null);
  }

  String name() {
    String type = model.signature().type().text();
    return type.replaceFirst("^[a-z0-9.]+", "");
  }

  /** The method by which a subclass picks the requests that are resent; null if there is none. */
  @Nullable String verbTest() {
    return model.text("verb-test");
  }

  boolean picks(@Nullable String verb) {
    return verb != null && model.list("verbs").contains(verb);
  }

  /** What it does to a request whose HTTP method it picks, or does not. */
  FixedRetry forRequest(boolean isPicked) {
    Set<Outcome> after = OutcomeNames.parse(model.list("after"));
    argument("statuses")
        .flatMap(list -> list.contents().stream())
        .forEach(status -> after.addAll(OutcomeNames.parse(status.texts())));
    boolean anyVerb =
        argument("any-verb-if").anyMatch(flag -> Boolean.TRUE.equals(flag.constant()));
    if (anyVerb || isPicked) {
      after.addAll(OutcomeNames.parse(model.list("after-for-verbs")));
    }
    boolean waits = model.flag("waits") && argument("wait").noneMatch(Durations::isZero);
    Set<Reaction.Trait> traits =
        model.flag("reads-retry-after") ? Set.of(Reaction.Trait.READS_RETRY_AFTER) : Set.of();
    return new FixedRetry(after, limit(), Answer.of(waits), traits);
  }

  private Limit limit() {
    return Stream.concat(
            argument("calls").map(count -> limitOf(count, 0)),
            argument("retries").map(count -> limitOf(count, 1)))
        .findFirst()
        .orElse(Limit.of(model.number("default-calls", 1)));
  }

  static Limit limitOf(Value count, int more) {
    return count.constant() instanceof Long number ? Limit.of(number + more) : Limit.UNKNOWN;
  }

  private Stream<Value> argument(String detail) {
    return creation == null ? Stream.of() : creation.select(model.list(detail)).stream();
  }
}
