package dev.faultline.facts.http;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Lineage;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A value that is one part of a response.
 *
 * @param read the call that reads the part, which is the request itself where that gives the body
 * @param part as in the role {@code http-response}
 * @param request the call that sent the request; null if the response comes from out of sight
 */
public record ResponseRead(Value read, String part, @Nullable Value request) {
  private static final int MAX_STEPS = 6;

  /** The parts that this very expression reads, one for each request that may lie behind it. */
  public static List<ResponseRead> at(Value value, Requests requests) {
    Model model = value.model("http-response");
    if (requests.isRequest(value)) {
      return List.of(
          new ResponseRead(
              value,
              model != null
                  ? model.text("part", "")
                  : requests.describe(value).givesBody() ? "body" : "response",
              value));
    }
    if (model == null) {
      return List.of();
    }
    String part = model.text("part", "");
    List<Value> senders = requestsBehind(value, requests, MAX_STEPS);
    return senders.isEmpty()
        ? List.of(new ResponseRead(value, part, null))
        : senders.stream().map(sender -> new ResponseRead(value, part, sender)).toList();
  }

  /** The requests whose response, or a part of it, a value is. */
  public static List<Value> requestsBehind(Value value, Requests requests) {
    return requestsBehind(value, requests, MAX_STEPS);
  }

  /** The header's name, if the part is a header and its name is constant. */
  public @Nullable String headerName() {
    Value name = part.equals("header") ? read.argument(0) : null;
    return name != null && name.constant() != null ? String.valueOf(name.constant()) : null;
  }

  private static List<Value> requestsBehind(Value value, Requests requests, int steps) {
    Set<Value> senders = new LinkedHashSet<>();
    for (Value origin :
        new Lineage(value, false, each -> requests.isRequest(each) || each.is("http-response"))
            .origins()) {
      Model model = origin.model("http-response");
      Value caller = origin.frame().caller();
      if (requests.isRequest(origin)) {
        senders.add(origin);
      } else if (origin.is(Kind.PARAMETER)
          && caller != null
          && origin.frame().entry() == Frame.Entry.CALLBACK
          && steps > 0) {
        senders.addAll(requestsBehind(caller, requests, steps - 1));
      } else if (model != null && steps > 0) {
        origin
            .select(model.list("from").isEmpty() ? List.of("receiver") : model.list("from"))
            .forEach(whole -> senders.addAll(requestsBehind(whole, requests, steps - 1)));
      }
    }
    return List.copyOf(senders);
  }
}
