package dev.faultline.parse;

import java.util.List;

/** A type as written. An array is named {@code []} and has its element as argument. */
public record TypeRef(String name, List<TypeRef> arguments) {
  public static final String ARRAY = "[]";

  public static TypeRef of(String name) {
    return new TypeRef(name, List.of());
  }

  /** The last segment of the name, with brackets for an array. */
  public String simpleName() {
    return name.equals(ARRAY)
        ? arguments.get(0).simpleName() + ARRAY
        : name.substring(name.lastIndexOf('.') + 1);
  }
}
