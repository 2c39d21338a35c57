package dev.faultline.program;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The signature of a method in the sources or in a class file.
 *
 * @param method its code, if it is in the sources
 */
public record Member(
    List<Type> parameters,
    Type result,
    boolean isStatic,
    boolean varargs,
    boolean isAbstract,
    @Nullable Method method) {
  public boolean accepts(int arguments) {
    return varargs ? arguments >= parameters.size() - 1 : arguments == parameters.size();
  }

  /** The type that the argument at an index must have. */
  public Type parameter(int index) {
    if (varargs && index >= parameters.size() - 1) {
      return parameters.get(parameters.size() - 1).argument(0);
    }
    return index < parameters.size() ? parameters.get(index) : Type.UNKNOWN;
  }

  public Member substitute(Map<String, Type> bindings) {
    return bindings.isEmpty()
        ? this
        : new Member(
            parameters.stream().map(each -> each.substitute(bindings)).toList(),
            result.substitute(bindings),
            isStatic,
            varargs,
            isAbstract,
            method);
  }
}
