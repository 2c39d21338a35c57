package dev.faultline.facts.logs.flow;

import dev.faultline.facts.logs.routes.Passage;
import dev.faultline.facts.logs.routes.View;
import dev.faultline.parse.Kind;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Edge;
import dev.faultline.program.flow.FlowSearch;
import dev.faultline.program.flow.FlowSpec;
import dev.faultline.program.flow.Route;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The flow into a log, ended at one object. */
record OwnReads(FlowSpec<View> flow, Value self) implements FlowSpec<View> {
  /** Traces what a method returns back to its object and that object's fields. */
  static List<Passage> of(Method method, FlowSpec<View> flow) {
    FlowSearch<View> search =
        FlowSearch.backward(new OwnReads(flow, method.frame().self())).exhaustive();
    List<Passage> reads = new ArrayList<>();
    for (Value returned : method.frame().returns()) {
      for (Route<View> route : search.from(returned, View.PRINTED).items()) {
        if (route.state().sighting() == null) {
          reads.add(Passage.start(returned, returned, View.PRINTED).extendedBy(route));
        }
      }
    }
    return reads;
  }

  @Override
  public @Nullable View visit(Route<View> route, Trail<View> trail) {
    Value object = route.value().field() == null ? route.value() : route.value().container();
    if (object == null
        || route.value().is("mask")
        || object.is(Kind.SUPER)
        || !object.origins().contains(self)) {
      return flow.visit(route, trail);
    }
    trail.found(route);
    return null;
  }

  @Override
  public boolean follows(Route<View> route, Edge.Via via) {
    return via != Edge.Via.CALLER && flow.follows(route, via);
  }

  @Override
  public @Nullable View step(Route<View> route, Edge edge, Trail<View> trail) {
    return flow.step(route, edge, trail);
  }
}
