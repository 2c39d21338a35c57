package dev.faultline.facts.retries.polling;

import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.RetryWords;
import dev.faultline.parse.Kind;
import dev.faultline.program.Budget;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.calls.Exceptions;
import dev.faultline.program.calls.Reach;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds, without running anything, whether the code on the way to a request speaks of a refused
 * token.
 */
final class RefusalMentions {
  private static final String STATUS = String.valueOf(Outcome.UNAUTHORIZED.status());

  private final RetryWords words;
  private final Reach mentions = new Reach(this::isMention);
  private final Map<Method, Boolean> summaries = new HashMap<>();

  RefusalMentions(RetryWords words) {
    this.words = words;
  }

  boolean lieOnWayTo(Value request) {
    return Stream.iterate(request, Objects::nonNull, step -> step.frame().caller())
        .anyMatch(step -> lieIn(step.frame().method()));
  }

  /** A run enters helpers only for some steps, so no more need be searched. */
  private boolean lieIn(Method method) {
    return summaries.computeIfAbsent(
        method,
        key ->
            !mentions
                .nearest(method.frame().body(), Budget.STEPS_PER_SEARCH / 10)
                .items()
                .isEmpty());
  }

  private boolean isMention(Value value) {
    return switch (value.kind()) {
      case LITERAL -> value.name().equals(STATUS) || words.is(value.name(), "validity-flag");
      case NAME, FIELD, CALL -> isNamed(value) || holdsStatus(value.field());
      case INSTANCE_OF, CLASS_LITERAL ->
          value.node().type() != null
              && Words.has(value.node().type().simpleName(), "unauthorized");
      case CATCH ->
          Exceptions.typesOf(value).stream()
              .anyMatch(type -> Poll.standsFor401(type, value.program()));
      default -> false;
    };
  }

  private boolean isNamed(Value value) {
    String property = value.is(Kind.NAME) ? value.name() : value.property();
    return Words.has(value.name(), "unauthorized")
        || (property != null && words.is(property, "validity-flag"));
  }

  private static boolean holdsStatus(@Nullable Field field) {
    Method initializer = field == null ? null : field.initializer();
    return initializer != null
        && initializer.frame().values().stream()
            .anyMatch(part -> part.name().equals(STATUS) || Words.has(part.name(), "unauthorized"));
  }
}
