package dev.faultline.program;

/**
 * A constant that is known by its name alone: an enum constant, a library's static field, or null.
 */
public record Symbol(String type, String name) {
  public static final Symbol NULL = new Symbol("", "null");

  @Override
  public String toString() {
    return name;
  }
}
