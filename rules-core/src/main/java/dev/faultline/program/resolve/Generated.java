package dev.faultline.program.resolve;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A member that Lombok or the compiler adds. Few are ever used, so each is made when it is.
 *
 * @param <T> what the member becomes
 */
public final class Generated<T> {
  private final String name;
  private final List<String> mentions;
  private final Supplier<T> maker;
  private @Nullable T member;

  /**
   * {@code mentions} are the fields that its code uses, and {@code new} if it creates an object.
   */
  Generated(String name, List<String> mentions, Supplier<T> maker) {
    this.name = name;
    this.mentions = mentions;
    this.maker = maker;
  }

  public String name() {
    return name;
  }

  public List<String> mentions() {
    return mentions;
  }

  public T get() {
    if (member == null) {
      member = maker.get();
    }
    return member;
  }
}
