package dev.faultline.program.flow;

import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import org.jspecify.annotations.Nullable;

/**
 * All that a rule family supplies to a {@link FlowSearch}.
 *
 * @param <S> what the family knows of the data on a route. States are compared by equality, and
 *     there must be few of them
 */
public interface FlowSpec<S> {
  /** The state at the far end of an edge, or null if the edge is not to be followed. */
  @Nullable S step(Route<S> route, Edge edge, Trail<S> trail);

  /** Looks at a value once for each state. Gives the state to go on with, or null to end here. */
  default @Nullable S visit(Route<S> route, Trail<S> trail) {
    return route.state();
  }

  /** Whether edges of a kind are worth finding here. Those to callers and of stores are costly. */
  default boolean follows(Route<S> route, Edge.Via via) {
    return true;
  }

  /** The search that is under way. */
  interface Trail<S> {
    /** Makes a route a part of the answer. */
    void found(Route<S> route);

    /** Goes on by a step that only the family knows, such as from a response to its body. */
    void follow(Route<S> route, Value next, S state);

    void lostSight(Gap gap);

    /** Says that something was passed over because of the route, so that no later search may. */
    void dependsOnRoute();
  }
}
