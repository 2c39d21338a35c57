package dev.faultline.program;

import dev.faultline.parse.TypeRef;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A resolved type. Nested types are named with dots.
 *
 * @param source its declaration, if that is in the sources
 */
public record Type(String name, List<Type> arguments, @Nullable ClassDef source) {
  public static final Type UNKNOWN = of("?");
  public static final Type STRING = of("java.lang.String");
  public static final Type OBJECT = of("java.lang.Object");
  public static final Type BOOLEAN = of("boolean");
  public static final Type INT = of("int");

  private static final Map<String, String> BOXES =
      Map.of(
          "boolean",
          "Boolean",
          "byte",
          "Byte",
          "char",
          "Character",
          "short",
          "Short",
          "int",
          "Integer",
          "long",
          "Long",
          "float",
          "Float",
          "double",
          "Double",
          "void",
          "Void");

  /** A library type. For one that may be in the sources, use {@link Program#type}. */
  public static Type of(String name, Type... arguments) {
    return new Type(name, List.of(arguments), null);
  }

  public static Type variable(String name, Type bound) {
    return of("'" + name, bound);
  }

  public static boolean isPrimitive(String name) {
    return BOXES.containsKey(name);
  }

  public boolean isKnown() {
    return !name.equals(UNKNOWN.name);
  }

  /** Whether it is {@code boolean} or {@code Boolean}. */
  public boolean isBoolean() {
    return name.equals("boolean") || name.equals("java.lang.Boolean");
  }

  public boolean isArray() {
    return name.equals(TypeRef.ARRAY);
  }

  public String simpleName() {
    return isArray()
        ? argument(0).simpleName() + TypeRef.ARRAY
        : bound().name.substring(bound().name.lastIndexOf('.') + 1);
  }

  /** A type argument, or an array's element type at index 0. */
  public Type argument(int index) {
    return index < arguments.size() ? arguments.get(index) : UNKNOWN;
  }

  /** The wrapper of a primitive type, or else this type. */
  public Type boxed() {
    return isPrimitive(name) ? of("java.lang." + BOXES.get(name)) : this;
  }

  public boolean isVariable() {
    return !name.isEmpty() && name.charAt(0) == '\'';
  }

  /** The bound of a type variable, or else this type. */
  public Type bound() {
    return isVariable() ? argument(0).bound() : this;
  }

  public Type withArguments(List<Type> others) {
    return new Type(name, others, source);
  }

  public Type substitute(Map<String, Type> bindings) {
    Type bound = bindings.get(name);
    if (bound != null) {
      return bound;
    }
    return arguments.isEmpty() || bindings.isEmpty()
        ? this
        : withArguments(arguments.stream().map(each -> each.substitute(bindings)).toList());
  }

  // Written out, since the generated ones are slow until the JIT has compiled them.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Type type
        && source == type.source
        && name.equals(type.name)
        && arguments.equals(type.arguments);
  }

  @Override
  public int hashCode() {
    return arguments.isEmpty() ? name.hashCode() : 31 * name.hashCode() + arguments.hashCode();
  }

  @Override
  public String toString() {
    return isArray() ? argument(0) + TypeRef.ARRAY : bound().name;
  }
}
