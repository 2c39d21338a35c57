package dev.faultline.facts.retries;

import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Node;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Groups the calls that stand for one request. */
final class Sendings {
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
