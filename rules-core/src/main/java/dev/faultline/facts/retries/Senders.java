package dev.faultline.facts.retries;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Kind;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Node;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Reach;
import dev.faultline.program.Value;
import dev.faultline.source.Outline;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Climbs from the requests through their callers, and notes the code on the way that may repeat.
 */
public final class Senders {
  private static final int MAX_LEVELS = 5;
  private static final int MAX_CALLERS = 60;

  final Set<Value> loops = new LinkedHashSet<>();

  /** The methods and lambdas that lead to a request, with the calls in each that do. */
  final Map<Frame, Set<Value>> frames = new LinkedHashMap<>();

  private final Set<Value> seen = new HashSet<>();
  private final Set<Method> climbed = new HashSet<>();
  private final Observations observations;
  private int level;

  /** The calls of the next level, each with a request that it leads to. */
  private Map<Value, Value> next = new LinkedHashMap<>();

  private final Set<Node> leading = new HashSet<>();
  private final Reach reach;

  private Senders(Observations observations) {
    reach = new Reach(Requests.in(observations)::isRequest, call -> leading.contains(call.node()));
    this.observations = observations;
    Requests.in(observations).sites().forEach(site -> next.put(site, site));
    for (; !next.isEmpty(); level++) {
      Map<Value, Value> calls = next;
      next = new LinkedHashMap<>();
      observations.examine(
          "the search for retries",
          calls.keySet(),
          call -> visit(call, Objects.requireNonNull(calls.get(call))));
    }
  }

  public static Senders in(Observations observations) {
    return observations.shared(Senders.class, Senders::new);
  }

  /** The calls that lead to a request, each in its own method's frame. */
  public List<Value> calls() {
    return frames.values().stream().flatMap(Set::stream).toList();
  }

  /** The requests in a region, or at most a few calls below it. */
  public List<Value> requestsBelow(Value region) {
    return reach.from(region).stream()
        .filter(call -> levelsBelow(region, call) <= MAX_LEVELS)
        .toList();
  }

  static long levelsBelow(Value region, Value call) {
    return call.surroundings().stream()
        .map(Value::frame)
        .filter(frame -> frame.depth() > region.frame().depth() && !frame.method().isLambda())
        .distinct()
        .count();
  }

  private void visit(Value call, Value request) {
    if (!seen.add(call)) {
      return;
    }
    leading.add(call.node());
    frames.computeIfAbsent(call.frame(), frame -> new LinkedHashSet<>()).add(call);
    for (Value around = call.parent(); around != null; around = around.parent()) {
      if (around.kind().isLoop()) {
        loops.add(around);
      }
    }
    Frame frame = call.frame();
    Value caller = frame.caller();
    if (caller == null) {
      climb(frame.method(), request);
    } else if (frame.entry() == Frame.Entry.DETACHED) {
      visitInvocations(caller, frame.method(), request);
    } else {
      visit(caller, request);
    }
  }

  private void climb(Method method, Value request) {
    if (climbed.add(method)) {
      if (level < MAX_LEVELS) {
        addCallers(method, request);
      } else if (!request.program().filesMentioning(Outline.called(method.name())).isEmpty()) {
        observations.undecided(
            request.place(),
            "Loops more than " + MAX_LEVELS + " calls above this request were not examined.");
      }
      if (method.model("function") != null) {
        method.owner().methods(MethodDecl.CONSTRUCTOR).stream()
            .flatMap(constructor -> constructor.callers().stream())
            .forEach(creation -> visitInvocations(creation, method, request));
      }
    }
  }

  /**
   * The operations of a whole SDK meet in one method. Their own callers are most of the program.
   */
  private void addCallers(Method method, Value request) {
    List<Value> callers = method.callers();
    callers.forEach(caller -> next.putIfAbsent(caller, request));
    if (callers.size() > MAX_CALLERS) {
      callers.forEach(caller -> climbed.add(caller.frame().root().method()));
      observations.undecided(
          request.place(),
          "Loops above the callers of "
              + method
              + " were not examined: it has more than "
              + MAX_CALLERS
              + ".");
    }
  }

  /** Goes on from the calls that run a function, which may be in a helper that it is handed to. */
  private void visitInvocations(Value written, Method function, Value request) {
    boolean returned =
        written.aliases().stream()
            .anyMatch(
                alias -> alias.frame().caller() == null && alias.frame().returns().contains(alias));
    List<Value> uses =
        Stream.concat(Stream.of(written), returned ? written.inCallers().stream() : Stream.empty())
            .flatMap(context -> context.uses().stream())
            .toList();
    List<Value> invocations =
        uses.stream()
            .filter(use -> use.callees().stream().anyMatch(callee -> callee.method() == function))
            .toList();
    invocations.forEach(use -> visit(use, request));
    uses.stream()
        .filter(Senders::startsOverAfterFailure)
        .filter(
            turn ->
                invocations.stream()
                    .flatMap(call -> call.surroundings().stream())
                    .noneMatch(around -> around.frame().method() == turn.method()))
        .forEach(
            turn ->
                observations.undecided(
                    turn.place(),
                    "This call may retry a request: it passes on the function that sends it, and where that is run cannot be followed."));
  }

  private static boolean startsOverAfterFailure(Value call) {
    return call.method() == call.frame().method()
        && call.surroundings().stream()
            .anyMatch(around -> around.is(Kind.CATCH) && around.frame().equals(call.frame()));
  }
}
