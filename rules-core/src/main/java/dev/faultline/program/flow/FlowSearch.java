package dev.faultline.program.flow;

import dev.faultline.program.Budget;
import dev.faultline.program.Found;
import dev.faultline.program.Gap;
import dev.faultline.program.Memo;
import dev.faultline.program.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The one search over value flow: breadth first, with or against its direction. */
public final class FlowSearch<S> {
  private final FlowSpec<S> spec;
  private final boolean backward;
  private final Set<Visit> barren = new HashSet<>();
  private boolean remembers;
  private long steps = Budget.STEPS_PER_SEARCH;

  private record Visit(Value value, Object state) {}

  private FlowSearch(FlowSpec<S> spec, boolean backward) {
    this.spec = spec;
    this.backward = backward;
  }

  /** Asks where data comes from. */
  public static <S> FlowSearch<S> backward(FlowSpec<S> spec) {
    return new FlowSearch<>(spec, true);
  }

  /** Asks what becomes of data. */
  public static <S> FlowSearch<S> forward(FlowSpec<S> spec) {
    return new FlowSearch<>(spec, false);
  }

  /**
   * Skips what an earlier search has found to lead nowhere. The spec must then go by a route's
   * value and state alone, and report through the trail alone.
   */
  public FlowSearch<S> remembering() {
    remembers = true;
    return this;
  }

  /** Lets each search take all the steps of its site, for a family that makes only one. */
  public FlowSearch<S> exhaustive() {
    steps = Budget.STEPS_PER_SITE / 2;
    return this;
  }

  /** The routes that the spec has found, the shortest first. The budget's end keeps them. */
  public Found<Route<S>> from(Value start, S state) {
    Walk walk = new Walk();
    walk.add(new Route<>(start, state, null, null));
    if (!start.program().budget().allowsShare(stepsAt(start), walk::run)) {
      walk.lostSight(Gap.budget(start, "this value's flow"));
    }
    if (remembers && walk.found.isEmpty() && walk.gaps.isEmpty() && !walk.dependsOnRoute) {
      if (barren.size() > Memo.CAPACITY_OF_SUMMARIES) {
        barren.clear();
      }
      barren.addAll(walk.seen);
    }
    return new Found<>(walk.found, List.copyOf(walk.gaps));
  }

  private long stepsAt(Value value) {
    return Math.max(steps, 5L * Budget.shareAt(value));
  }

  private final class Walk implements FlowSpec.Trail<S> {
    final Deque<Route<S>> open = new ArrayDeque<>();
    final Set<Visit> seen = new HashSet<>();
    final List<Route<S>> found = new ArrayList<>(0);
    final Set<Gap> gaps = new LinkedHashSet<>();

    /**
     * Whether something was passed over, such as a store after the read, that another route may
     * need.
     */
    boolean dependsOnRoute;

    final Rejoining<S> rejoining = new Rejoining<>();

    void run() {
      do {
        drain();
        rejoining.takeUp(this::add);
      } while (!open.isEmpty());
    }

    private void drain() {
      for (Route<S> next = open.poll(); next != null; next = open.poll()) {
        Route<S> route = next;
        Budget budget = route.value().program().budget();
        budget.step();
        // One costly value must not keep the routes behind it in the queue from being followed.
        if (!budget.allowsShare(stepsAt(route.value()) / 4, () -> visit(route))) {
          lostSight(Gap.budget(route.value(), "this value's flow"));
        }
      }
    }

    private void visit(Route<S> route) {
      S state = spec.visit(route, this);
      if (!backward) {
        rejoining.note(route);
      }
      if (state != null) {
        expand(route.with(state));
      }
    }

    private void expand(Route<S> route) {
      Value value = route.value();
      if (backward
          && value.program().backflow.step(value).cut()
          && spec.follows(route, Edge.Via.COPY)) {
        lostSight(Gap.budget(value, "what is stored here"));
      }
      List<Edge> edges =
          backward
              ? Edges.into(value, via -> spec.follows(route, via))
              : Edges.outOf(value, via -> spec.follows(route, via));
      for (Edge edge : edges) {
        if (backward && !Edges.isInTime(edge, route.reader())) {
          dependsOnRoute = true;
          continue;
        }
        S state = spec.step(route, edge, this);
        if (state != null) {
          add(new Route<>(backward ? edge.from() : edge.to(), state, route, edge));
        }
      }
    }

    void add(Route<S> route) {
      Visit visit = new Visit(route.value(), route.state());
      if (!barren.contains(visit) && seen.add(visit)) {
        open.add(route);
      }
    }

    @Override
    public void found(Route<S> route) {
      found.add(route);
    }

    @Override
    public void follow(Route<S> route, Value next, S state) {
      add(new Route<>(next, state, route, null));
    }

    @Override
    public void dependsOnRoute() {
      dependsOnRoute = true;
    }

    @Override
    public void lostSight(Gap gap) {
      gaps.add(gap);
    }
  }
}
