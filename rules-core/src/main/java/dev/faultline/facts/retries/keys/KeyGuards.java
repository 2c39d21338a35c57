package dev.faultline.facts.retries.keys;

import dev.faultline.parse.Kind;
import dev.faultline.program.Budget;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Run;
import dev.faultline.ruleset.Model;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Tells the tests that ask only whether there is a key from those that may leave one out. */
final class KeyGuards {
  private final Value key;
  private final KeyNames names;

  /** What the key is copied, computed or read from. */
  private final Set<Value> ingredients = new HashSet<>();

  private final Set<String> properties = new HashSet<>();

  KeyGuards(Value key, KeyNames names) {
    this.key = key;
    this.names = names;
    key.program().budget().allowsShare(Budget.STEPS_PER_QUESTION, () -> key.dependsOn(this::note));
  }

  private boolean note(Value ingredient) {
    if (!ingredient.is(Kind.LITERAL) && !ingredient.type().isBoolean()) {
      ingredients.add(ingredient);
      Stream.ofNullable(ingredient.property()).forEach(properties::add);
    }
    return false;
  }

  /** Whether a value is null, an empty text or an empty {@code Optional}. */
  static boolean isNoKey(Value origin) {
    Model computes = origin.model("computes");
    return origin.isNullLiteral()
        || (origin.is(Kind.LITERAL) && "".equals(origin.constant()))
        || (computes != null && computes.text("as", "").equals("null"));
  }

  /** Whether the key is a copy of a value. */
  boolean isKey(Value value) {
    return key.lineage().values().contains(value);
  }

  /**
   * Whether a test reads nothing but the key, what holds it, its name or the HTTP method. Where the
   * run knows that it can fail, as when one path leaves the key null, that decides.
   */
  boolean asksOnlyForKey(Value test, Run run) {
    return !(run.decided(test) && key.origins().stream().anyMatch(KeyGuards::isNoKey))
        && concernsKey(test, run);
  }

  private boolean concernsKey(Value value, Run run) {
    value.program().budget().step();
    if (run.mayComeOut(value, true) != run.mayComeOut(value, false)
        || value.constant() != null
        || value.is("http-verb")
        || isIngredient(value)) {
      return true;
    }
    return switch (value.kind()) {
      case UNARY, BINARY -> value.children().stream().allMatch(part -> concernsKey(part, run));
      case CASE -> concernsKey(Objects.requireNonNull(value.parent()).child(0), run);
      case NAME ->
          value.origins().size() == 1
              ? !value.origins().get(0).is(Kind.NAME) && concernsKey(value.origins().get(0), run)
              : tellsThatOneIsSet(value.origins());
      case CALL -> namesKey(value) || inspectsKey(value, run);
      default -> false;
    };
  }

  /** A flag that stays false unless a look at the headers finds a key. */
  private boolean tellsThatOneIsSet(List<Value> origins) {
    return origins.stream()
        .allMatch(
            origin ->
                Boolean.FALSE.equals(origin.constant())
                    || (origin.is(Kind.CALL) && namesKey(origin)));
  }

  private boolean isIngredient(Value value) {
    return !value.type().isBoolean()
        && (properties.contains(value.property())
            || value.lineage().values().stream().anyMatch(ingredients::contains));
  }

  /**
   * As {@code headers.containsKey("Idempotency-Key")} and {@code options.hasIdempotencyKey()} do.
   */
  private boolean namesKey(Value call) {
    return (call.name().startsWith("has") && names.in(call.name()) != null)
        || (call.method() == null
            && call.arguments().stream()
                .anyMatch(
                    argument ->
                        argument.texts().stream().anyMatch(text -> names.in(text) != null)));
  }

  /** Whatever else is asked of an object that holds the key is another matter. */
  private boolean inspectsKey(Value call, Run run) {
    List<Value> operands =
        call.select(List.of("receiver", "arguments")).stream()
            .filter(operand -> !operand.is(Kind.THIS) && !isClassName(operand))
            .toList();
    boolean isPlain = call.method() == null && (call.property() == null || call.is("computes"));
    boolean asksForOtherEntry =
        operands.stream()
                .noneMatch(
                    operand -> operand.constant() == null && operand.type().equals(Type.STRING))
            && operands.stream()
                .noneMatch(operand -> operand.dependsOn(read -> read.is("http-verb")))
            && operands.stream()
                .anyMatch(
                    operand ->
                        operand.constant() instanceof String name && !properties.contains(name));
    return !asksForOtherEntry
        && operands.stream().anyMatch(operand -> operand.constant() == null)
        && operands.stream()
            .allMatch(
                operand ->
                    (isPlain || operand.type().equals(Type.STRING) || operand.is("http-verb"))
                        && concernsKey(operand, run));
  }

  /** A name that is neither a variable nor a field. */
  private static boolean isClassName(Value value) {
    return value.is(Kind.NAME) && value.field() == null && value.isOrigin();
  }
}
