package dev.faultline.facts.http;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Lineage;
import dev.faultline.ruleset.Model;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A value that is one part of a response.
 *
 * @param read the call that reads the part, which is the request itself where that gives the body
 * @param part as in the role {@code http-response}
 * @param request the call that sent or forwarded the request; null if the response comes from out
 *     of sight
 */
public record ResponseRead(Value read, String part, @Nullable Value request) {

  /** The parts that this very expression reads, one for each request that may lie behind it. */
  public static List<ResponseRead> at(Value value, Requests requests) {
    Model model = value.model("http-response");
    if (isSender(value, requests)) {
      String part = model != null ? model.text("part", "") : resultOf(requests.describe(value));
      return part.equals("other")
          ? List.of()
          : requests.sameExchange(value).stream()
              .map(sender -> new ResponseRead(value, part, sender))
              .toList();
    }
    if (model == null) {
      return List.of();
    }
    String part = model.text("part", "");
    List<Value> senders = requestsBehind(value, requests);
    return senders.isEmpty()
        ? List.of(new ResponseRead(value, part, null))
        : senders.stream().map(sender -> new ResponseRead(value, part, sender)).toList();
  }

  /** The requests whose response, or a part of it, a value is. */
  public static List<Value> requestsBehind(Value value, Requests requests) {
    Set<Value> senders = new LinkedHashSet<>();
    addSenders(value, requests, new HashSet<>(), senders);
    return List.copyOf(senders);
  }

  private static boolean isSender(Value value, Requests requests) {
    return requests.isRequest(value) || requests.isForward(value);
  }

  /** A request that is given a handler yields whatever that returns. */
  private static String resultOf(HttpCall request) {
    if (request.details().flag("handled") && !request.givesBody()) {
      boolean handled =
          !request.call().callees().isEmpty()
              || request.call().arguments().stream()
                  .anyMatch(argument -> argument.program().is(argument.type(), "function-type"));
      return handled ? "other" : "response";
    }
    return request.details().text("result", "response");
  }

  private static void addSenders(
      Value value, Requests requests, Set<Value> seen, Set<Value> senders) {
    Lineage lineage =
        new Lineage(value, false, each -> isSender(each, requests) || each.is("http-response"));
    for (Value origin : lineage.origins()) {
      if (isSender(origin, requests)) {
        senders.addAll(requests.sameExchange(origin));
      } else {
        senders.addAll(requests.sentOn(origin));
        if (seen.add(origin)) {
          wholesOf(origin).forEach(whole -> addSenders(whole, requests, seen, senders));
        }
      }
    }
  }

  /** What a part was read from, or the call that hands a response to its callback. */
  private static List<Value> wholesOf(Value origin) {
    Model model = origin.model("http-response");
    if (model != null) {
      return origin.select(model.listOr("from", "receiver"));
    }
    Value caller = origin.frame().caller();
    return origin.is(Kind.PARAMETER)
            && caller != null
            && origin.frame().entry() == Frame.Entry.CALLBACK
        ? List.of(caller)
        : List.of();
  }
}
