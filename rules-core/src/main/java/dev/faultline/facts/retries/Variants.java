package dev.faultline.facts.retries;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.program.Contexts;
import dev.faultline.program.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the different requests that one call sends for its callers. Use it for one call only. */
final class Variants {
  /** By how many the callers that leave a request open may outnumber those that settle it. */
  private static final int MAX_OPEN = 24;

  /** A request that takes longer to read is put together by a framework's own plumbing. */
  private static final int MAX_STEPS = 20_000;

  private final Observations observations;
  private final Requests requests;
  private final Set<List<Object>> seen = new HashSet<>();
  private final Set<Value> dropped = new HashSet<>();
  private final Set<Value> settled = new HashSet<>();
  private int open;
  private boolean isCutShort;

  Variants(Observations observations) {
    this.observations = observations;
    this.requests = Requests.in(observations);
  }

  List<HttpCall> of(Value site) {
    List<Value> contexts = Contexts.widen(site, this::endsSearch);
    if (isCutShort) {
      observations.undecided(
          site.place(),
          "The list of writes may lack some that are sent here: not all callers were followed.");
    }
    return contexts.stream()
        .filter(each -> !dropped.contains(each))
        .map(requests::describe)
        .toList();
  }

  private boolean endsSearch(Value context) {
    isCutShort =
        isCutShort
            || open > MAX_OPEN
            || !context.program().budget().allows(MAX_STEPS, () -> weigh(context));
    if (isCutShort) {
      dropped.add(context);
    }
    return dropped.contains(context) || settled.contains(context);
  }

  /** The HTTP method is quickly known, so the path is only worked out for what may be a write. */
  private void weigh(Value context) {
    HttpCall request = requests.describe(context);
    Set<String> verbs = request.verbs();
    if (verbs.isEmpty()) {
      open++;
    } else if (verbs.equals(Set.of("GET")) || !request.needsCaller()) {
      settled.add(context);
      open--;
    } else if (seen.add(List.of(context.frame().root().method(), verbs, request.urls()))) {
      open++;
    } else {
      // Chains that begin in one method and send the same have the same callers.
      dropped.add(context);
    }
  }
}
