package dev.faultline.facts.retries;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Node;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Groups the calls that stand for one request. */
final class Sendings {
  private static final int NEAR = 1;
  private static final int MAX_ALIKE = 2;
  private static final int MAX_ALIKE_NEAR = 4;

  private Sendings() {}

  /**
   * One sending for each request among the calls. A call that reads the same connection, or that is
   * the same call one recursion deeper, belongs to the earlier one.
   */
  static List<List<Value>> group(List<Value> calls, Requests requests) {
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
   * As {@link #group}, for the requests below a region. Of those behind one call that are alike in
   * intent and key, a few stand for all, since they make one finding.
   */
  static List<List<Value>> below(Value region, List<Value> calls, Observations observations) {
    Requests requests = Requests.in(observations);
    Map<List<Object>, Integer> taken = new HashMap<>();
    List<List<Value>> sendings = new ArrayList<>();
    for (List<Value> sending : group(calls, requests)) {
      Value call = sending.get(0);
      boolean near = call.frame().depth() - region.frame().depth() <= NEAR;
      int alike = taken.merge(kindOf(call, region, observations), 1, Integer::sum);
      if (alike <= (near ? MAX_ALIKE_NEAR : MAX_ALIKE)) {
        sendings.add(sending);
      }
    }
    return sendings;
  }

  private static List<Object> kindOf(Value call, Value region, Observations observations) {
    Requests requests = Requests.in(observations);
    HttpCall request = requests.describe(call);
    HttpCall.Intent intent = requests.intent(request);
    return List.of(
        Objects.requireNonNull(call.seenFrom(region.frame())),
        intent,
        intent == HttpCall.Intent.WRITE && Keys.in(observations).presence(request) == Answer.NO);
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
