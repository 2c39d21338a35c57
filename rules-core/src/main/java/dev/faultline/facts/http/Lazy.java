package dev.faultline.facts.http;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A result that is worked out when it is first asked for, and anew if that was cut short. */
final class Lazy<T> {
  private final Supplier<T> work;
  private @Nullable T result;

  Lazy(Supplier<T> work) {
    this.work = work;
  }

  T get() {
    if (result == null) {
      result = work.get();
    }
    return result;
  }
}
