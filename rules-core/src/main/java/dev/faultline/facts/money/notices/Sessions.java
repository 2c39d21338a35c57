package dev.faultline.facts.money.notices;

import dev.faultline.parse.Kind;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads how the sources create Stripe's Checkout Sessions. */
final class Sessions {
  private static final String CARD = "card";

  private Sessions() {}

  /**
   * A call that limits a session to cards, if every file that builds a session has one and none
   * names another way to pay; else null. A card is charged before its session completes.
   */
  static @Nullable Value cardsOnly(Program program) {
    List<String> names = program.models().words("payment-methods-name");
    List<Value> limits = new ArrayList<>();
    for (Method method :
        program.methodsIn(
            program.filesMentioning(
                program.models().words("session-word").toArray(String[]::new)))) {
      method.frame().values(Kind.CALL).stream()
          .filter(
              call ->
                  names.contains(call.name())
                      || (call.arguments().size() == 2
                          && names.contains(call.arguments().get(0).constant())))
          .forEach(limits::add);
    }
    boolean everywhere =
        program.calls("session-builder").stream()
            .allMatch(
                builder ->
                    limits.stream()
                        .anyMatch(
                            limit ->
                                limit.frame().method().declared()
                                    == builder.frame().method().declared()));
    return everywhere && !limits.isEmpty() && limits.stream().allMatch(Sessions::namesOnlyCards)
        ? limits.get(0)
        : null;
  }

  private static boolean namesOnlyCards(Value limit) {
    Value given = limit.argument(-1);
    List<Value> ways =
        given == null ? List.of() : given.constant() != null ? List.of(given) : given.contents();
    return !ways.isEmpty()
        && ways.stream().allMatch(way -> CARD.equalsIgnoreCase(String.valueOf(way.constant())));
  }
}
