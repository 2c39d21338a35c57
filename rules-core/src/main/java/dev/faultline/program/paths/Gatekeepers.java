package dev.faultline.program.paths;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Exceptions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Says whether a test decides that later code runs. */
public final class Gatekeepers {
  /** A helper's test decides the same for each of its callers, so it is run only once. */
  private final Set<List<List<Node>>> deciding = new HashSet<>();

  boolean decides(Value test, Collection<Value> sites) {
    Map<Frame, List<Value>> byFrame = new LinkedHashMap<>();
    for (Value site : sites) {
      Frame shared = Frame.shared(test, site);
      if (shared != null && test.mayPrecede(site)) {
        byFrame.computeIfAbsent(shared, key -> new ArrayList<>()).add(site);
      }
    }
    return byFrame.entrySet().stream()
        .anyMatch(group -> decidesIn(group.getKey(), test, group.getValue()));
  }

  private boolean decidesIn(Frame frame, Value test, List<Value> sites) {
    List<List<Node>> key =
        Stream.concat(Stream.of(test), sites.stream())
            .map(value -> value.routeFrom(frame))
            .toList();
    if (!deciding.contains(key)
        && branchesOf(test).stream().anyMatch(branch -> differs(frame, test, branch, sites))) {
      deciding.add(key);
    }
    return deciding.contains(key);
  }

  private static boolean differs(Frame frame, Value test, Value branch, List<Value> sites) {
    // Where any call may throw, a catch around the test is reached whichever way it comes out.
    return differs(Scenario::new, frame, test, branch, sites)
        || (!Exceptions.clausesAround(test).isEmpty()
            && differs(() -> new Scenario().withoutOtherFailures(), frame, test, branch, sites));
  }

  private static boolean differs(
      Supplier<Scenario> scenario, Frame frame, Value test, Value branch, List<Value> sites) {
    Run passed = scenario.get().watch(test).watch(sites).assume(branch, true).run(frame);
    Run failed = scenario.get().watch(test).watch(sites).assume(branch, false).run(frame);
    return sites.stream()
        .anyMatch(site -> passed.reachesAfter(test, site) != failed.reachesAfter(test, site));
  }

  private static List<Value> branchesOf(Value test) {
    Value parent = test.parent();
    return parent != null && parent.is(Kind.SWITCH)
        ? parent.children().stream().filter(child -> child.is(Kind.CASE)).toList()
        : List.of(test);
  }
}
