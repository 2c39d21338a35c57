package dev.faultline.program.flow;

import dev.faultline.program.Field;
import dev.faultline.program.Value;
import org.jspecify.annotations.Nullable;

/** A field of the object that is made, or enters the chain of calls, at {@code creation}. */
record Slot(Value creation, Field field) {
  // Written out, since the generated ones are slow until the JIT has compiled them.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Slot slot && field == slot.field && creation.equals(slot.creation);
  }

  @Override
  public int hashCode() {
    return 31 * creation.hashCode() + field.hashCode();
  }
}
