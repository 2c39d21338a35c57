package dev.faultline.facts.callbacks.work;

import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Reach;
import dev.faultline.program.Value;
import java.util.List;
import java.util.function.Predicate;

/**
 * How many calls below a handler its code is read. Where services call one another in circles, all
 * of the application lies below every handler, and the calls near it are the ones that count.
 */
public record Horizon(int depth) {
  private static final List<Integer> DEPTHS = List.of(4, 5, 6, 8, 12, 24);
  private static final int ENOUGH_EFFECTS = 60;

  /** Goes deeper until the code ends or holds many effects, and says so in the second case. */
  static Horizon of(Frame handler, Effects effects) {
    for (int depth : DEPTHS) {
      Horizon horizon = new Horizon(depth);
      List<Value> met = horizon.meet(handler, effects::isOfInterest);
      if (met.stream().allMatch(effects::isOfInterest)) {
        break;
      }
      if (met.stream()
              .filter(
                  site ->
                      effects.isOfInterest(site)
                          && effects.mayBeEffect(site)
                          && !site.is("store-access"))
              .count()
          >= ENOUGH_EFFECTS) {
        handler
            .body()
            .program()
            .limitReached(
                handler.body(),
                "it has so many effects that calls more than " + depth + " deep were not read");
        return horizon;
      }
    }
    return new Horizon(DEPTHS.get(DEPTHS.size() - 1));
  }

  /** The wanted values in or below a frame, in the order of evaluation. */
  public List<Value> find(Frame frame, Predicate<Value> wanted) {
    return meet(frame, wanted).stream().filter(wanted).toList();
  }

  /** The wanted values, and the calls at which the reading stops. */
  private List<Value> meet(Frame frame, Predicate<Value> wanted) {
    return new Reach(value -> wanted.test(value) || isAtEdge(value)).from(frame);
  }

  private boolean isAtEdge(Value value) {
    if (value.frame().depth() < depth || !value.isCall()) {
      return false;
    }
    Method method = value.method();
    return method == null
        ? !value.callees().isEmpty()
        : !method.isGenerated() && value.field() == null;
  }
}
