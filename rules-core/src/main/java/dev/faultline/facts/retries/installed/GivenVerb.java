package dev.faultline.facts.retries.installed;

import dev.faultline.program.Program;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Instance;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Signature;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the code of an interceptor or a handler which HTTP method its request has. */
final class GivenVerb implements Function<Value, @Nullable Object> {
  private static final Set<String> NOT_IDEMPOTENT = Set.of("POST", "PATCH");

  private final @Nullable String verb;

  /** A request that may have several methods is judged as the least safe of them. */
  GivenVerb(Set<String> verbs) {
    this.verb =
        Stream.of("POST", "PATCH", "PUT", "DELETE")
            .filter(verbs::contains)
            .findFirst()
            .or(() -> verbs.stream().findFirst())
            .orElse(null);
  }

  @Nullable String verb() {
    return verb;
  }

  @Override
  public @Nullable Object apply(Value value) {
    if (verb == null) {
      return null;
    }
    Model read = value.model("http-verb");
    if (read != null) {
      return read.text("as") == null ? verb : new Symbol(read.text("as", ""), verb);
    } else if (value.is("idempotent-test")) {
      return !NOT_IDEMPOTENT.contains(verb);
    }
    return value.program().is(value.type(), "http-request-type")
        ? requestObject(value, verb)
        : null;
  }

  /** Where a library has a class for each method, code tells them apart with {@code instanceof}. */
  private static @Nullable Instance requestObject(Value request, String verb) {
    Program program = request.program();
    return program.models().role("http-part").stream()
        .filter(
            model ->
                verb.equals(model.text("verb"))
                    && String.valueOf(model.signature().member()).equals(Signature.CONSTRUCTOR))
        .map(model -> program.type(model.signature().type().text(), null))
        .filter(type -> program.isSubtype(type, request.type().name()))
        .findFirst()
        .map(Instance::of)
        .orElse(null);
  }
}
