package dev.faultline.facts.callbacks.work;

import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Two effects that may be database writes, on one path and with no known transaction around both.
 */
public record SplitWrites(Effect first, Effect second) {
  /** For each effect, the pair with the first write before it that leaves least doubt. */
  public static List<SplitWrites> in(Work work) {
    Map<Value, Effect> writes = new LinkedHashMap<>();
    work.effects().stream()
        .filter(
            effect ->
                !effect.onFailure()
                    && (effect.writesBusinessRow() || effect.receiver() == Effect.Receiver.UNKNOWN))
        .forEach(effect -> writes.put(effect.site(), effect));
    List<SplitWrites> pairs = new ArrayList<>();
    for (Effect second : writes.values()) {
      SplitWrites best = null;
      for (Value earlier : work.decisions().run().mayPrecede(second.site())) {
        work.program().budget().step();
        Effect first = writes.get(earlier);
        if (first != null && !first.commitsWith(second) && second.follows(first)) {
          SplitWrites pair = new SplitWrites(first, second);
          best = best == null || pair.gap() == null ? pair : best;
          if (best.gap() == null || gapOf(second) != null) {
            break;
          }
        }
      }
      Stream.ofNullable(best).forEach(pairs::add);
    }
    return pairs;
  }

  /** Why one of them may be no write, or may run in a transaction after all; or null. */
  public @Nullable Gap gap() {
    Gap gap = gapOf(first);
    return gap != null ? gap : gapOf(second);
  }

  private static @Nullable Gap gapOf(Effect effect) {
    return effect.receiver() == Effect.Receiver.UNKNOWN ? effect.gap() : effect.transactionGap();
  }
}
