package dev.faultline.program;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A member that Lombok or the compiler adds. Few are ever used, so each is made when it is.
 *
 * @param <T> what the member becomes
 */
final class Generated<T> {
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

  String name() {
    return name;
  }

  List<String> mentions() {
    return mentions;
  }

  T get() {
    if (member == null) {
      member = maker.get();
    }
    return member;
  }
}
