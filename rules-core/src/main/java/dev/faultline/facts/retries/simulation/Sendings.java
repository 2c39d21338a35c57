package dev.faultline.facts.retries.simulation;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Node;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Groups the calls that stand for one request. */
public final class Sendings {

  private Sendings() {}

  /**
   * One sending for each request among the calls. A call that reads the same connection, or that is
   * the same call one recursion deeper, belongs to the earlier one.
   */
  public static List<List<Value>> group(List<Value> calls, Requests requests) {
    Map<List<Node>, List<Value>> byPath = new LinkedHashMap<>();
    for (Value call :
        calls.stream().sorted(Comparator.comparingInt(each -> each.frame().depth())).toList()) {
      Value first =
          requests.sameExchange(call).stream().filter(calls::contains).findFirst().orElse(call);
      byPath.computeIfAbsent(pathOf(first), path -> new ArrayList<>()).add(call);
    }
    return List.copyOf(byPath.values());
  }

  /**
   * As {@link #group}, for the requests below a region. The reads behind one call make one finding.
   */
  public static List<List<Value>> below(
      Value region, List<Value> calls, Observations observations) {
    Requests requests = Requests.in(observations);
    Set<List<Object>> taken = new HashSet<>();
    List<List<Value>> sendings = new ArrayList<>();
    for (List<Value> sending : group(calls, requests)) {
      Value call = sending.get(0);
      HttpCall request = requests.describe(call);
      Value entry = Objects.requireNonNull(call.seenFrom(region.frame()));
      if (taken.add(
          List.of(entry, call.node(), requests.hasSafeVerb(request) ? "" : request.describe()))) {
        sendings.add(sending);
      }
    }
    return sendings;
  }

  /** The calls that lead to a value, without the rounds of any recursion. */
  private static List<Node> pathOf(Value call) {
    List<Value> chain = new ArrayList<>();
    for (Value step = call; step != null; step = step.frame().caller()) {
      Method method = step.frame().method();
      int earlier = chain.stream().map(each -> each.frame().method()).toList().indexOf(method);
      if (earlier < 0) {
        chain.add(step);
      } else {
        chain.subList(earlier + 1, chain.size()).clear();
      }
    }
    return chain.stream().map(Value::node).toList();
  }
}
