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
  private static final int MAX_STEPS = 50_000;

  private final Observations observations;
  private final Requests requests;
  private final Set<List<Object>> seen = new HashSet<>();
  private final Set<Value> dropped = new HashSet<>();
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
    isCutShort |= open > MAX_OPEN;
    isCutShort = isCutShort || !isQuicklyDescribed(context);
    if (isCutShort) {
      dropped.add(context);
      return true;
    }
    HttpCall request = requests.describe(context);
    if (!request.needsCaller() || request.verbs().equals(Set.of("GET"))) {
      open--;
      return true;
    }
    // Chains that begin in one method and send the same, as through overloads, have the same
    // callers.
    if (!seen.add(List.of(context.frame().root().method(), request.verbs(), request.urls()))) {
      dropped.add(context);
      return true;
    }
    open++;
    return false;
  }

  private boolean isQuicklyDescribed(Value context) {
    return context.program().budget().allows(MAX_STEPS, () -> requests.describe(context));
  }
}
