package dev.faultline.facts.logs;

import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One search backwards from a log: what is still to be visited, and what has been found. */
final class Search {
  private static final int MAX_VISITS = 1000;

  /** The log's own method is parsed already, and may hold one very long expression. */
  private static final int MAX_OWN_VISITS = 20_000;

  private final Deque<Route> open = new ArrayDeque<>();
  private final Set<Visit> seen = new HashSet<>();
  private final List<Sighting> sightings = new ArrayList<>();
  private final List<Route> wrapperCalls = new ArrayList<>();
  private final List<Route> ownReads = new ArrayList<>();
  private final @Nullable Value self;

  private int visits;
  private int ownVisits;
  private boolean full;

  private record Visit(Value value, View view) {}

  /** With {@code self}, the search stops at that object and at its fields. */
  Search(@Nullable Value self) {
    this.self = self;
  }

  void follow(Route route) {
    if (!full && seen.add(new Visit(route.value, route.view))) {
      full =
          route.value.frame().equals(route.site.frame())
              ? ++ownVisits > MAX_OWN_VISITS
              : ++visits > MAX_VISITS;
      open.add(route);
    }
  }

  void follow(Route route, Collection<Value> sources, View view) {
    sources.forEach(source -> follow(route.from(source, view)));
  }

  /** Whether the search has grown too large to take any further route. */
  boolean isFull() {
    return full;
  }

  /** The next route to visit, or null if none is left within the limit. */
  @Nullable Route next() {
    Route route = open.poll();
    if (route != null && full && open.isEmpty()) {
      route
          .site
          .program()
          .limitReached(route.site, "what it logs has more than " + MAX_VISITS + " sources");
      return null;
    }
    return route;
  }

  void found(Route route, Sensitivity sensitivity, String what) {
    found(new Sighting(route, sensitivity, what, null, null));
  }

  void found(Sighting sighting) {
    sightings.add(sighting);
  }

  /** Takes the route's label at its word, because nothing further back is in sight. */
  void foundByName(Route route) {
    Label label = route.view.label();
    if (label != null) {
      String name = "`" + label.name() + "`";
      String what =
          switch (label.sensitivity()) {
            case BODY -> "the body in " + name;
            case QUERY -> "the query in " + name;
            default -> name;
          };
      found(new Sighting(route, label.sensitivity(), what, label.name(), null));
    }
  }

  /** Leaves a route to a search of its own, since each call of a wrapper is a log statement. */
  void handOver(Route inWrapperCall) {
    wrapperCalls.add(inWrapperCall);
  }

  /** Ends the route if it has reached {@code self} or one of its fields. */
  boolean endsAtSelf(Route route) {
    if (self == null) {
      return false;
    }
    Value object = route.value.field() == null ? route.value : route.value.container();
    boolean own = object != null && !object.is(Kind.SUPER) && object.origins().contains(self);
    if (own) {
      ownReads.add(route);
    }
    return own;
  }

  List<Sighting> sightings() {
    return sightings;
  }

  List<Route> wrapperCalls() {
    return wrapperCalls;
  }

  List<Route> ownReads() {
    return ownReads;
  }
}
