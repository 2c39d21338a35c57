package dev.faultline.program;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Connects a catch clause with the exceptions that the sources throw into it. */
public final class Exceptions {
  private static final int MAX_DEPTH = 3;

  private Exceptions() {}

  static List<Value> caughtBy(Value handler) {
    List<Value> thrown = new ArrayList<>();
    Value attempt = Objects.requireNonNull(handler.parent());
    List<Node> nodes = attempt.node().child(0).subtree();
    collect(nodes, attempt.frame(), MAX_DEPTH, thrown);
    return thrown.stream().filter(exception -> handler.equals(handlerOf(exception))).toList();
  }

  private static void collect(List<Node> nodes, Frame frame, int depth, List<Value> thrown) {
    for (Node node : nodes) {
      if (node.is(Kind.THROW)) {
        thrown.add(frame.at(node.child(0)));
      } else if (depth > 0 && node.is(Kind.CALL)) {
        frame
            .at(node)
            .callees()
            .forEach(callee -> collect(callee.method().nodes(), callee, depth - 1, thrown));
      }
    }
  }

  /** The first catch clause around a thrown value that takes its type, or null. */
  public static @Nullable Value handlerOf(Value exception) {
    Value inner = exception;
    for (Value outer : exception.surroundings()) {
      if (outer.is(Kind.TRY) && outer.node().child(0) == inner.node()) {
        for (Value handler : outer.children()) {
          if (handler.is(Kind.CATCH)
              && handler.child(0).children().stream()
                  .anyMatch(
                      caught ->
                          catches(
                              caught.type().argument(0), exception.type(), exception.program()))) {
            return handler;
          }
        }
      }
      inner = outer;
    }
    return null;
  }

  /**
   * Whether a clause surely takes an exception. One of unknown ancestry counts as an {@code
   * Exception}.
   */
  static boolean catches(Type caught, Type thrown, Program program) {
    return program.isSubtype(thrown, caught.name())
        || caught.name().equals("java.lang.Throwable")
        || (caught.name().equals("java.lang.Exception")
            && !program.isSubtype(thrown, "java.lang.Error"));
  }
}
