package dev.faultline.program;

import dev.faultline.parse.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Judges a site in a shared helper per caller, but only as far up as the verdict needs. */
public final class Contexts {
  private static final int MAX_LEVELS = 6;
  private static final int MAX_CONTEXTS = 2000;

  private Contexts() {}

  /**
   * The site in the narrowest contexts that are {@code settled}. Where the callers run out first,
   * the widest context is given, so test the results again.
   */
  public static List<Value> widen(Value site, Predicate<Value> settled) {
    List<Value> done = new ArrayList<>();
    List<Value> open = List.of(site);
    for (int level = 0; !open.isEmpty(); level++) {
      List<Value> next = new ArrayList<>();
      for (Value context : open) {
        boolean isSettled = settled.test(context);
        boolean room = level < MAX_LEVELS && done.size() + next.size() < MAX_CONTEXTS;
        if (!isSettled && !room) {
          site.program()
              .limitReached(
                  site,
                  "it has more than "
                      + MAX_LEVELS
                      + " levels of callers or "
                      + MAX_CONTEXTS
                      + " call paths");
        }
        List<Value> wider = isSettled || !room ? List.of() : context.inCallers();
        if (wider.isEmpty()) {
          done.add(context);
        }
        next.addAll(wider);
      }
      open = next;
    }
    return done;
  }

  /**
   * Whether a value is a parameter of its chain's outermost method, of which only a caller knows
   * more.
   */
  public static boolean isPassedIn(Value value) {
    return value.is(Kind.PARAMETER)
        && value.frame().caller() == null
        && value.node().parent() == value.frame().method().code();
  }
}
