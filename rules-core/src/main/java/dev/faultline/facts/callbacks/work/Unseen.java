package dev.faultline.facts.callbacks.work;

import dev.faultline.parse.Kind;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;

/** Tells the calls whose code is neither in the sources nor described by a model. */
public final class Unseen {
  private Unseen() {}

  /**
   * Whether a call goes to an interface of the project that nothing implements, or to a bean from a
   * jar.
   */
  public static boolean isCall(Value call) {
    Value receiver = call.is(Kind.CALL) ? call.receiver() : null;
    if (receiver == null) {
      return false;
    }
    Method method = call.method();
    if (method != null) {
      return !method.hasBody()
          && receiver.field() != null
          && method.implementations().isEmpty()
          && call.callees().isEmpty()
          && !holdsSettings(method.owner());
    }
    Type type = call.ownerType();
    return receiver.field() != null && type.source() == null && isForeign(type, call.program());
  }

  /** The words of a call's class and method, by which its purpose can be guessed. */
  public static String nameOf(Value call) {
    return call.ownerType().simpleName() + " " + call.name();
  }

  private static boolean isForeign(Type type, Program program) {
    return type.isKnown()
        && !type.name().startsWith("java.")
        && !program.models().knows(type.name());
  }

  private static boolean holdsSettings(ClassDef type) {
    ClassDef outer = type.outer();
    return type.annotationIn("settings-interface") != null
        || (outer != null && holdsSettings(outer));
  }
}
