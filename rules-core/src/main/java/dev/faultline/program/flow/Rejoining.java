package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Finds where an object that a search follows forward comes back by a way that can only be read
 * backward.
 */
final class Rejoining<S> {
  /** A route to each variable whose type tells its object from others, by the type's name. */
  private final Map<String, List<Route<S>>> byType = new HashMap<>();

  private final Set<Frame> frames = new LinkedHashSet<>();
  private final Set<Value> reached = new HashSet<>();

  void note(Route<S> route) {
    Value value = route.value();
    frames.add(value.frame());
    if (reached.add(value) && value.is(Kind.VARIABLE) && Parametricity.isTelling(value.type())) {
      byType.computeIfAbsent(value.type().name(), name -> new ArrayList<>()).add(route);
    }
  }

  /** Hands on a route to each variable in the noted frames that holds a noted object. */
  void takeUp(Consumer<Route<S>> onward) {
    for (Frame frame : byType.isEmpty() ? List.<Frame>of() : frames) {
      for (Value variable : frame.values(Kind.VARIABLE)) {
        List<Route<S>> routes =
            reached.contains(variable) ? null : byType.get(variable.type().name());
        if (routes != null && reached.add(variable)) {
          routeTo(variable, routes).ifPresent(onward);
        }
      }
    }
  }

  private Optional<Route<S>> routeTo(Value variable, List<Route<S>> ofItsType) {
    Set<Value> objects = Parametricity.objectsBehind(variable);
    return ofItsType.stream()
        .filter(route -> !objects.isEmpty() && route.value().origins().containsAll(objects))
        .findFirst()
        .map(
            route ->
                new Route<>(
                    variable,
                    route.state(),
                    route,
                    Edge.of(route.value(), variable, Edge.Via.COPY)));
  }
}
