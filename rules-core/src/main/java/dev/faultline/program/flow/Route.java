package dev.faultline.program.flow;

import dev.faultline.program.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The way by which a {@link FlowSearch} has come to a value. Compares by identity. */
public final class Route<S> {
  private final Value value;
  private final S state;
  private final @Nullable Route<S> previous;
  private final @Nullable Edge edge;
  private final Value reader;

  Route(Value value, S state, @Nullable Route<S> previous, @Nullable Edge edge) {
    this.value = value;
    this.state = state;
    this.previous = previous;
    this.edge = edge;
    this.reader =
        previous != null && edge != null && edge.via() == Edge.Via.COPY ? previous.reader : value;
  }

  public Value value() {
    return value;
  }

  public S state() {
    return state;
  }

  /** Null at the start. */
  public @Nullable Route<S> previous() {
    return previous;
  }

  /** The last step; null at the start and after a step of the family's own. */
  public @Nullable Edge edge() {
    return edge;
  }

  /** The first value on the route that is this very object, in this chain of calls. */
  public Value reader() {
    return reader;
  }

  /** Every step, from the start of the search to this one. */
  public List<Route<S>> steps() {
    Deque<Route<S>> steps = new ArrayDeque<>();
    for (Route<S> step = this; step != null; step = step.previous) {
      steps.addFirst(step);
    }
    return List.copyOf(steps);
  }

  /** The same way, with more known of the value. */
  public Route<S> with(S other) {
    return other.equals(state) ? this : new Route<>(value, other, previous, edge);
  }
}
