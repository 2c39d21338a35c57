package dev.faultline.program.resolve;

import dev.faultline.parse.TypeRef;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The types that the models give to library members. See {@link TypeModel} for the notation. */
public final class ModelTypes {
  static final String ANY_MEMBER = "*";
  private static final String THIS = "this";
  private static final String CLASS_OR = "$class or ";

  private final Program program;

  public ModelTypes(Program program) {
    this.program = program;
  }

  public static Type parse(String written) {
    String text = written.strip();
    if (text.endsWith(TypeRef.ARRAY)) {
      return Type.of(TypeRef.ARRAY, parse(text.substring(0, text.length() - 2)));
    }
    int open = text.indexOf('<');
    if (open < 0) {
      return text.startsWith("$") ? Type.variable(text, Type.UNKNOWN) : Type.of(text);
    }
    List<Type> arguments = new ArrayList<>();
    int depth = 0;
    int start = open + 1;
    for (int i = start; i < text.length(); i++) {
      char sign = text.charAt(i);
      if (depth == 0 && (sign == ',' || sign == '>')) {
        arguments.add(parse(text.substring(start, i)));
        start = i + 1;
      }
      depth += sign == '<' ? 1 : sign == '>' ? -1 : 0;
    }
    return new Type(text.substring(0, open), arguments, null);
  }

  /** The type of a method's result or of a field, or null if no model gives it. */
  @Nullable Type result(Type receiver, String member, Supplier<Type> namedClass) {
    for (Type ancestor : program.hierarchy.ancestors(receiver)) {
      String written = program.models().type(ancestor.name()).returns().get(member);
      if (written != null) {
        return written.equals(THIS) ? receiver : instantiate(written, ancestor, namedClass);
      }
    }
    return null;
  }

  /** Whether the models say that a method returns its receiver. */
  public boolean returnsThis(Type receiver, String member) {
    for (String key : List.of(member, ANY_MEMBER)) {
      for (Type ancestor : program.hierarchy.ancestors(receiver)) {
        String written = program.models().type(ancestor.name()).returns().get(key);
        if (written != null) {
          return written.equals(THIS);
        }
      }
    }
    return false;
  }

  @Nullable Type lambdaParameter(
      Type receiver, String method, int index, Supplier<Type> namedClass) {
    for (Type ancestor : program.hierarchy.ancestors(receiver)) {
      List<String> written =
          program.models().type(ancestor.name()).lambdas().getOrDefault(method, List.of());
      if (index < written.size()) {
        return instantiate(written.get(index), ancestor, namedClass);
      }
    }
    return null;
  }

  /** The value of a library's constant, or null. */
  public @Nullable Object constant(Type owner, String name) {
    for (Type ancestor : program.hierarchy.ancestors(owner)) {
      LibraryClass library = program.hierarchy.library(ancestor);
      Object value =
          program
              .models()
              .type(ancestor.name())
              .constants()
              .getOrDefault(name, library == null ? null : library.constants().get(name));
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  private Type instantiate(String written, Type receiver, Supplier<Type> namedClass) {
    if (written.startsWith(CLASS_OR)) {
      Type named = namedClass.get();
      return named.isKnown() ? named : parse(written.substring(CLASS_OR.length()));
    }
    Map<String, Type> bindings = new HashMap<>(program.hierarchy.bindings(receiver));
    if (written.contains("$class")) {
      bindings.put("'$class", namedClass.get());
    }
    return parse(written).substitute(bindings);
  }
}
