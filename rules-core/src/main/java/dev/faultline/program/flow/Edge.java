package dev.faultline.program.flow;

import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One step of value flow. Data moves from {@code from} to {@code to}, whichever way it is read.
 *
 * @param key the field or constant key of a store or a load; null for an element
 * @param at the call or assignment of a store, and else {@code to}
 */
public record Edge(Value from, Value to, Via via, @Nullable String key, Value at) {
  /** How data gets from one value to the next. */
  public enum Via {
    /** The very same value, also where it has been put into something and taken out again. */
    COPY,
    /** The same, across the top of a chain of calls: the far end lies in another chain. */
    CALLER,
    /** Its text or content becomes a part of the other's. */
    DERIVE,
    /** It is put into the object, collection or buffer that is made at {@code to}. */
    STORE,
    /** {@code to} is a field, an element or a key's value that is read out of it. */
    LOAD,
    /** An operator, or a call of the JDK or of a model, works out something else from it. */
    COMPUTE,
    /** It goes into a call that has no source and no model, and may come out in its result. */
    OPAQUE
  }

  static Edge of(Value from, Value to, Via via) {
    return new Edge(from, to, via, null, to);
  }

  /** Where sight is lost on an {@link Via#OPAQUE} edge. */
  public Gap gap() {
    return Objects.requireNonNullElse(at.gap(), Gap.noSource(at));
  }
}
