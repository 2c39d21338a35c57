package dev.faultline.facts.retries.simulation;

import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Glob;
import dev.faultline.ruleset.Model;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a status through the parameter of a lambda that is handed to a generic library method. Its
 * type is not known, so the models are matched by the method's name alone.
 */
public final class UntypedReads {
  private UntypedReads() {}

  /** What a call on a response gives for a status, or null if it does not read one. */
  static @Nullable Object ofResponse(Value call, long status) {
    Value receiver = call.receiver();
    if (receiver == null || call.ownerType().isKnown() || !call.arguments().isEmpty()) {
      return null;
    }
    if (receiver.is(Kind.CALL)) {
      return ofResponse(receiver, status) instanceof Long ? ofStatus(call, status) : null;
    }
    return named(call, "http-response")
        .map(model -> model.text("part", ""))
        .map(
            part ->
                part.equals("status")
                    ? (Object) status
                    : part.equals("successful") ? (Object) (status / 100 == 2) : null)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /** What a call on a status object gives, such as {@code is5xxServerError()}; or null. */
  public static @Nullable Object ofStatus(Value call, long status) {
    if (named(call, "same").findAny().isPresent()) {
      return status;
    }
    return named(call, "computes")
        .filter(model -> model.text("as", "").equals("in-range"))
        .map(
            model ->
                (Object) (status >= model.number("min", 0) && status <= model.number("max", 0)))
        .findFirst()
        .orElse(null);
  }

  private static Stream<Model> named(Value call, String role) {
    return call.program().models().role(role).stream()
        .filter(
            model -> {
              Glob member = model.signature().member();
              return call.is(Kind.CALL) && member != null && member.text().equals(call.name());
            });
  }
}
