package dev.faultline.program.calls;

import dev.faultline.parse.Kind;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Node;
import dev.faultline.program.Budget;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Found;
import dev.faultline.program.Frame;
import dev.faultline.program.Memo;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Edges;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The code from which some sites can be reached, found by climbing from them through every caller.
 * Each method is climbed once, so this sums up "reaches one of the sites" for the whole program.
 */
public final class CallGraph {
  private final Map<Frame, Set<Value>> callsByFrame = new LinkedHashMap<>();
  private final Set<Node> leading = new HashSet<>();
  private final Set<Method> climbed = new HashSet<>();
  private final Map<Method, Set<Method>> calledBy = new HashMap<>();
  private final Map<Method, Set<Method>> calling = new HashMap<>();
  private final Deque<Value> open = new ArrayDeque<>();
  private final Set<Value> seen = new HashSet<>();
  private final Set<Value> lost = new LinkedHashSet<>();
  private final Set<Value> passedRound = new LinkedHashSet<>();
  private final Memo<Value, Found<Value>> below;
  private @Nullable Map<Method, Set<Method>> recursiveGroups;

  /** {@code isSite} is true of the sites, in any frame. */
  public CallGraph(List<Value> sites, Predicate<Value> isSite) {
    below =
        new Memo<>(
            new Reach(isSite, call -> leading.contains(call.node()))::search,
            region -> new Found<>(List.of(), List.of()));
    open.addAll(sites);
    while (!open.isEmpty()) {
      Value call = open.poll();
      if (seen.add(call)
          && !call.program().budget.allows(Budget.STEPS_PER_SITE / 10, () -> visit(call))) {
        lost.add(call);
      }
    }
  }

  /** The methods and functions that lead to a site, with the calls in each that do. */
  public Map<Frame, Set<Value>> callsByFrame() {
    return callsByFrame;
  }

  public boolean leadsToSite(Value call) {
    return leading.contains(call.node());
  }

  /** The calls above which the steps ran out. */
  public Set<Value> lost() {
    return lost;
  }

  /** The recursive calls that pass on a function which leads to a site, and is run out of sight. */
  public Set<Value> passedRound() {
    return passedRound;
  }

  /** The methods that lead to a site and that some others can call, directly or not. */
  public Set<Method> calledFrom(Predicate<Method> callers) {
    Set<Method> met = new HashSet<>();
    calling.keySet().stream().filter(callers).forEach(caller -> postorder(caller, calling, met));
    return met;
  }

  /** The sites in or below a statement or expression. */
  public Found<Value> sitesBelow(Value region) {
    return below.get(region);
  }

  /** The methods that can call this one and be called by it; empty if it is not recursive. */
  public Set<Method> recursiveGroupOf(Method method) {
    if (recursiveGroups == null) {
      recursiveGroups = findRecursiveGroups();
    }
    return recursiveGroups.getOrDefault(method, Set.of());
  }

  private void visit(Value call) {
    leading.add(call.node());
    Frame frame = call.frame();
    Method method = frame.method();
    callsByFrame.computeIfAbsent(frame, key -> new LinkedHashSet<>()).add(call);
    Value caller = frame.caller();
    if (caller != null && frame.entry() != Frame.Entry.DETACHED) {
      link(caller, method);
    }
    if (!climbed.add(method)) {
      return;
    }
    if (caller != null && frame.entry() == Frame.Entry.DETACHED) {
      linkInvocations(caller, method);
      call.program().callers.ofConstant(method).forEach(each -> link(each, method));
      if (caller.is(Kind.NEW)) {
        linkInheritedCalls(caller, method);
      }
    } else if (caller == null) {
      method.callers().forEach(each -> link(each, method));
    }
    if (!method.isLambda() && method.model("function") != null) {
      handOversOf(method.owner()).forEach(object -> linkInvocations(object, method));
    }
  }

  /** Where an object of a task's class comes up: at its creation, and as {@code this}. */
  private static Stream<Value> handOversOf(ClassDef task) {
    return Stream.concat(
        task.methods(MethodDecl.CONSTRUCTOR).stream()
            .flatMap(constructor -> constructor.callers().stream()),
        task.writtenMethods().stream()
            .filter(method -> method.code().last().mayHold("this"))
            .flatMap(method -> method.frame().values(Kind.THIS).stream())
            .filter(
                self ->
                    self.parent() != null
                        && Objects.requireNonNull(self.parent()).arguments().contains(self)));
  }

  /** Goes on from the calls that run a function, wherever it is handed, stored or returned to. */
  private void linkInvocations(Value written, Method function) {
    for (Value context : Contexts.search(written, each -> !isReturned(each), each -> "").items()) {
      List<Value> uses = context.uses();
      List<Value> invocations =
          uses.stream()
              .filter(use -> use.callees().stream().anyMatch(callee -> callee.method() == function))
              .toList();
      invocations.forEach(use -> link(use, function));
      uses.stream()
          .filter(
              use ->
                  use.method() == use.frame().method()
                      && invocations.stream().noneMatch(run -> run.frame().isWithin(use.frame())))
          .forEach(use -> passedRound.add(use.frame().method().frame().at(use.node())));
    }
  }

  /** Goes on from where the code that an anonymous class inherits calls one of its methods. */
  private void linkInheritedCalls(Value object, Method method) {
    if (method.owner().lineage().size() > 1) {
      Reach calls =
          new Reach(
              call ->
                  call.name().equals(method.name())
                      && call.callees().stream().anyMatch(callee -> callee.method() == method),
              call ->
                  call.method() == null
                      || method
                          .owner()
                          .lineage()
                          .contains(Objects.requireNonNull(call.method()).owner()));
      object.uses().stream()
          .flatMap(use -> use.callees().stream())
          .filter(callee -> callee.method().owner() != method.owner())
          .flatMap(callee -> calls.search(callee.body()).items().stream())
          .forEach(call -> link(call, method));
    }
  }

  private static boolean isReturned(Value function) {
    return function.aliases().stream()
        .anyMatch(
            alias ->
                Edges.isReturnedFromRoot(alias) && alias.frame().equals(function.frame().root()));
  }

  private void link(Value call, Method callee) {
    call.program().budget.step();
    calledBy.computeIfAbsent(callee, key -> new LinkedHashSet<>()).add(call.frame().method());
    calling.computeIfAbsent(call.frame().method(), key -> new LinkedHashSet<>()).add(callee);
    open.add(call);
  }

  /** Kosaraju's two passes, without recursion since chains of calls can be long. */
  private Map<Method, Set<Method>> findRecursiveGroups() {
    Deque<Method> finished = new ArrayDeque<>();
    Set<Method> met = new HashSet<>();
    callsByFrame
        .keySet()
        .forEach(frame -> postorder(frame.method(), calling, met).forEach(finished::push));
    met.clear();
    Map<Method, Set<Method>> groups = new HashMap<>();
    for (Method method : finished) {
      Set<Method> group = new HashSet<>(postorder(method, calledBy, met));
      if (group.size() > 1 || calling.getOrDefault(method, Set.of()).contains(method)) {
        group.forEach(member -> groups.put(member, group));
      }
    }
    return groups;
  }

  private static List<Method> postorder(
      Method start, Map<Method, Set<Method>> edges, Set<Method> met) {
    record Visit(Method method, Iterator<Method> next) {}
    List<Method> order = new ArrayList<>();
    Deque<Visit> path = new ArrayDeque<>();
    if (met.add(start)) {
      path.push(new Visit(start, edges.getOrDefault(start, Set.of()).iterator()));
    }
    while (!path.isEmpty()) {
      if (!path.peek().next().hasNext()) {
        order.add(path.pop().method());
        continue;
      }
      Method next = path.peek().next().next();
      if (met.add(next)) {
        path.push(new Visit(next, edges.getOrDefault(next, Set.of()).iterator()));
      }
    }
    return order;
  }
}
