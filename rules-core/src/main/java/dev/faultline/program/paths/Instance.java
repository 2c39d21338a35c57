package dev.faultline.program.paths;

import dev.faultline.program.Type;
import dev.faultline.program.Value;
import org.jspecify.annotations.Nullable;

/**
 * An object in a {@link Scenario}, of which at least the class is known.
 *
 * @param creation the {@code new} that made it, if that is in the sources
 * @param cause what {@code getCause()} returns, if that is known
 */
public record Instance(Type type, @Nullable Value creation, @Nullable Instance cause) {
  public static Instance of(Type type) {
    return new Instance(type, null, null);
  }

  public Instance causedBy(Instance other) {
    return new Instance(type, creation, other);
  }
}
