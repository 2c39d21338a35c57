package dev.faultline.program.calls;

import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes apart the functions that are made of others, as by {@code andThen} and {@code negate}. */
public final class Compositions {
  private static final String ROLE = "composes";

  /** How a function is made of its parts. */
  public enum Way {
    SEQUENCE,
    NOT,
    AND,
    OR
  }

  private Compositions() {}

  /** The call that has put together the function which a call runs; null for any other function. */
  public static @Nullable Value runBy(Value call) {
    Value function = call.is("function") && call.method() == null ? call.receiver() : null;
    return function == null ? null : behind(function);
  }

  /** The call that has put a function together, if it can be no other function; else null. */
  public static @Nullable Value behind(Value function) {
    List<Value> origins = function.origins();
    return origins.size() == 1 && isOne(origins.get(0)) ? origins.get(0) : null;
  }

  public static boolean isOne(Value call) {
    return call.is(ROLE);
  }

  public static Way wayOf(Value composition) {
    return Way.valueOf(modelOf(composition).text("as", "").toUpperCase(Locale.ROOT));
  }

  /** In the order in which they run. */
  public static List<Value> partsOf(Value composition) {
    return composition.select(modelOf(composition).list("parts"));
  }

  /** The frames in which a call runs the parts, in order; empty unless all of them are in sight. */
  static List<Frame> framesOf(Value call, Value composition) {
    List<Frame> frames = new ArrayList<>();
    return addFrames(call, composition, frames) ? frames : List.of();
  }

  private static boolean addFrames(Value call, Value function, List<Frame> frames) {
    call.program().budget.step();
    List<Value> origins = function.origins();
    Value origin = origins.get(0);
    if (origins.size() > 1) {
      return false;
    }
    return isOne(origin)
        ? partsOf(origin).stream().allMatch(part -> addFrames(call, part, frames))
        : origin.is("identity") || call.program().dispatch.addExact(call, origin, frames);
  }

  /**
   * The frames of which each is given the result of the one before; empty if a call runs no such
   * functions.
   */
  public static List<Frame> sequenceAt(Value call) {
    Value composition = runBy(call);
    return composition != null && wayOf(composition) == Way.SEQUENCE ? call.callees() : List.of();
  }

  private static Model modelOf(Value composition) {
    return Objects.requireNonNull(composition.model(ROLE));
  }
}
