package dev.faultline.idioms;

import java.util.List;
import java.util.Objects;

/**
 * One ordinary way to write a value, a test, a call or a retry. See the files in {@code idioms/}.
 */
record Idiom(String name, String before, String code, List<String> classes) {
  Idiom {
    before = Objects.requireNonNullElse(before, "");
    classes = Objects.requireNonNullElse(classes, List.of());
  }

  @Override
  public String toString() {
    return name;
  }
}
