package dev.faultline.program.paths;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Exceptions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Says whether a test decides that later code runs. */
public final class Gatekeepers {
  /**
   * By the routes to a test and to a site. A helper's test decides the same for each of its
   * callers.
   */
  private final Map<List<List<Node>>, Boolean> summaries = new HashMap<>();

  boolean decides(Value test, Collection<Value> sites) {
    Map<Frame, List<Value>> byFrame = new LinkedHashMap<>();
    for (Value site : sites) {
      Frame shared = Frame.shared(test, site);
      // A call has begun by the time that the code below it is tested.
      boolean hasBegun =
          site.isCall() && site.equals(test.seenFrom(site.frame())) && !site.equals(test);
      if (shared != null && !hasBegun && test.mayPrecede(site)) {
        byFrame.computeIfAbsent(shared, key -> new ArrayList<>()).add(site);
      }
    }
    return byFrame.entrySet().stream()
        .anyMatch(group -> decidesIn(group.getKey(), test, group.getValue()));
  }

  private boolean decidesIn(Frame frame, Value test, List<Value> sites) {
    List<Value> open = new ArrayList<>();
    for (Value site : sites) {
      Boolean decides = summaries.get(keyOf(frame, test, site));
      if (decides == null) {
        open.add(site);
      } else if (decides) {
        return true;
      }
    }
    if (open.isEmpty()) {
      return false;
    }
    Set<Value> reached = new HashSet<>();
    for (Value branch : branchesOf(test)) {
      // Where any call may throw, a catch around the test is reached whichever way it comes out.
      if (differs(Scenario::new, frame, test, branch, open, reached)
          || (!Exceptions.clausesAround(test).isEmpty()
              && differs(
                  () -> new Scenario().withoutOtherFailures(),
                  frame,
                  test,
                  branch,
                  open,
                  reached))) {
        return true;
      }
    }
    // A site that this caller's arguments rule out says nothing of the next caller.
    reached.forEach(site -> summaries.put(keyOf(frame, test, site), false));
    return false;
  }

  private static List<List<Node>> keyOf(Frame frame, Value test, Value site) {
    return List.of(test.routeFrom(frame), site.routeFrom(frame));
  }

  /**
   * Notes the sites that only one outcome leads to, and adds the others that can run to {@code
   * reached}.
   */
  private boolean differs(
      Supplier<Scenario> scenario,
      Frame frame,
      Value test,
      Value branch,
      List<Value> sites,
      Set<Value> reached) {
    Predicate<Value> comesTooLate =
        call -> call.frame().equals(frame) && sites.stream().noneMatch(call::mayPrecede);
    Run passed =
        scenario
            .get()
            .watch(test)
            .watch(sites)
            .skipping(comesTooLate)
            .assume(branch, true)
            .run(frame);
    Run failed =
        scenario
            .get()
            .watch(test)
            .watch(sites)
            .skipping(comesTooLate)
            .assume(branch, false)
            .run(frame);
    boolean differs = false;
    for (Value site : sites) {
      if (passed.reachesAfter(test, site) != failed.reachesAfter(test, site)) {
        summaries.put(keyOf(frame, test, site), true);
        differs = true;
      } else if (passed.reaches(site) || failed.reaches(site)) {
        reached.add(site);
      }
    }
    return differs;
  }

  private static List<Value> branchesOf(Value test) {
    Value parent = test.parent();
    return parent != null && parent.is(Kind.SWITCH)
        ? parent.children().stream().filter(child -> child.is(Kind.CASE)).toList()
        : List.of(test);
  }
}
