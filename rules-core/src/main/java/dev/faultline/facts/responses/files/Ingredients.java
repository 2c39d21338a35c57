package dev.faultline.facts.responses.files;

import dev.faultline.program.Value;
import dev.faultline.program.flow.Edge;
import dev.faultline.program.flow.FlowSearch;
import dev.faultline.program.flow.FlowSpec;
import dev.faultline.program.flow.Route;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the constant texts that go into a value, through whatever builds it. */
final class Ingredients implements FlowSpec<Boolean> {
  private Ingredients() {}

  static List<String> of(Value value) {
    return FlowSearch.backward(new Ingredients()).from(value, true).items().stream()
        .map(route -> String.valueOf(route.value().constant()))
        .toList();
  }

  @Override
  public @Nullable Boolean visit(Route<Boolean> route, Trail<Boolean> search) {
    if (route.value().constant() == null) {
      return true;
    }
    search.found(route);
    return null;
  }

  @Override
  public boolean follows(Route<Boolean> route, Edge.Via via) {
    return via != Edge.Via.CALLER;
  }

  @Override
  public Boolean step(Route<Boolean> route, Edge edge, Trail<Boolean> search) {
    return true;
  }
}
