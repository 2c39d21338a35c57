package dev.faultline.ruleset;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a library type looks like, for checkouts that have no jars.
 *
 * <p>In a type, {@code $0} is the receiver's first type argument and {@code $class} is the type
 * that a class literal or type token among the arguments names.
 *
 * @param returns the result type by method or field name, or by {@code *} for all others. {@code
 *     this} is the receiver itself. {@code name()} stands for the overload without parameters
 * @param lambdas the parameter types of a lambda that is passed to the named method
 * @param constants the value of a static field or enum constant
 */
public record TypeModel(
    List<String> supertypes,
    Map<String, String> returns,
    Map<String, List<String>> lambdas,
    Map<String, Object> constants) {
  public static final TypeModel EMPTY = new TypeModel(List.of(), Map.of(), Map.of(), Map.of());

  /** Both descriptions as one. Where they disagree, the later wins. */
  public TypeModel and(TypeModel later) {
    return new TypeModel(
        Stream.concat(supertypes.stream(), later.supertypes.stream()).distinct().toList(),
        merge(returns, later.returns),
        merge(lambdas, later.lambdas),
        merge(constants, later.constants));
  }

  private static <V> Map<String, V> merge(Map<String, V> first, Map<String, V> later) {
    Map<String, V> merged = new LinkedHashMap<>(first);
    merged.putAll(later);
    return merged;
  }
}
