package dev.faultline.facts.logs.routes;

import dev.faultline.facts.logs.names.SensitiveNames;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Edge;
import dev.faultline.program.flow.Route;
import org.jspecify.annotations.Nullable;

/** Says what may come out of a call that neither the sources nor a model describe. */
public final class UnknownCalls {
  private final SensitiveNames vocabulary;
  private final Shapes shapes;

  public UnknownCalls(SensitiveNames vocabulary, Shapes shapes) {
    this.vocabulary = vocabulary;
    this.shapes = shapes;
  }

  /**
   * Whether a value's text may hold that of its operands. Besides an unknown call, that goes for a
   * known library's helper that has no role, and for the plain value of an unknown call's result.
   */
  public boolean mayPassOn(Value value, Edge.Via via) {
    if (!value.isCall()
        || value.is("digests")
        || vocabulary.has(value.name(), "hiding-word")
        || vocabulary.isHarmless(value.name())) {
      return false;
    }
    Value receiver = value.receiver();
    return switch (via) {
      case COMPUTE ->
          value.is(Kind.CALL)
              && receiver == null
              && !value.is("computes")
              && !vocabulary.startsWith(value.name(), "producing-word");
      case LOAD ->
          receiver != null
              && receiver.isCall()
              && vocabulary.endsWith(value.name(), "neutral-word")
              && value.gap() != null;
      default -> true;
    };
  }

  /**
   * The view of an operand. A client that was set up with a secret earlier does not hand it out.
   */
  public @Nullable View operand(Route<View> route, Value operand) {
    Value call = route.value();
    if (operand.is(Kind.LITERAL)
        || (operand.equals(call.receiver())
            && !operand.isCall()
            && shapes.of(operand.type()) == Shape.OPAQUE)) {
      return null;
    }
    // A name such as toJson says that all of an object is written out.
    Rendering form =
        vocabulary.has(call.name(), "neutral-word") ? Rendering.SERIALISED : Rendering.CONVERTED;
    return route
        .state()
        .inner(form)
        .without(Alteration.Mark.ONE_ELEMENT)
        .edited(Alteration.Mark.OPAQUE);
  }

  /** Whether the log rules take an edge only as a way that data may go. */
  static boolean isDoubtful(Edge edge) {
    return edge.via() == Edge.Via.OPAQUE
        || edge.via() == Edge.Via.COMPUTE
        || edge.via() == Edge.Via.LOAD;
  }
}
