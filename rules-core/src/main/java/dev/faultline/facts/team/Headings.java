package dev.faultline.facts.team;

import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Annotated;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.ruleset.Signature;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Reads the heading of a class, field or method as a selector asks about it. */
final class Headings {
  private Headings() {}

  /** Whether each word of a phrase such as "private static method" holds for a declaration. */
  static boolean reads(Annotated declaration, String phrase) {
    return Arrays.stream(phrase.split(" ", -1)).allMatch(word -> is(declaration, word));
  }

  /** A field's type or a method's result; else unknown. */
  static Type typeOf(Annotated declaration) {
    if (declaration instanceof Field field) {
      return field.type().bound();
    }
    return declaration instanceof Method method && !method.isConstructor()
        ? method.returnType().bound()
        : Type.UNKNOWN;
  }

  /** Whether one of some annotations is written on it, with a value for none of these members. */
  static boolean leavesUnset(
      Annotated declaration, List<Signature> annotations, List<String> members) {
    return declaration.annotations().stream()
        .filter(
            written -> annotations.stream().anyMatch(each -> each.type().matches(written.name())))
        .anyMatch(written -> members.stream().allMatch(member -> written.values(member).isEmpty()));
  }

  private static boolean is(Annotated declaration, String word) {
    return switch (word) {
      case "class" -> declaration instanceof ClassDef;
      case "field" -> declaration instanceof Field;
      case "constructor" -> declaration instanceof Method method && method.isConstructor();
      case "method" ->
          declaration instanceof Method method
              && !method.isConstructor()
              && method.initializedField() == null
              && !method.name().equals(MethodDecl.INITIALIZER);
      default -> has(declaration, Modifier.valueOf(word.toUpperCase(Locale.ROOT)));
    };
  }

  private static boolean has(Annotated declaration, Modifier modifier) {
    return (declaration instanceof Field field && field.is(modifier))
        || (declaration instanceof Method method && method.is(modifier))
        || (declaration instanceof ClassDef type && type.is(modifier));
  }
}
