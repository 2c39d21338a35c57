package dev.faultline.facts.callbacks.work;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Budget;
import dev.faultline.program.Found;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** A {@link Reach} that also goes on below the calls which it finds. Keep one for each question. */
public final class SiteSearch {

  private final Map<Node, Boolean> answers = new HashMap<>();
  private final Reach reach;

  /** The test must depend on the code alone, not on the frame. */
  public SiteSearch(Predicate<Value> wanted) {
    this.reach =
        new Reach(
            value ->
                (value.is(Kind.CALL) || value.is(Kind.ASSIGN))
                    && answers.computeIfAbsent(value.node(), node -> wanted.test(value)));
  }

  /**
   * The wanted calls and assignments in the order of evaluation, with those in the callees that
   * pass a test.
   */
  public Found<Value> below(Frame frame, BiPredicate<Value, Frame> enters) {
    Found<Value> all = reach.search(frame.body());
    // Where services call one another in circles, the whole application lies below every handler.
    Found<Value> own =
        all.gaps().stream().anyMatch(gap -> gap.reason() == Gap.Reason.BUDGET)
            ? new Found<>(reach.nearest(frame.body(), Budget.STEPS_PER_SEARCH).items(), all.gaps())
            : all;
    List<Value> sites = new ArrayList<>();
    Set<Gap> gaps = new LinkedHashSet<>(own.gaps());
    for (Value site : own.items()) {
      sites.add(site);
      for (Frame callee : site.callees()) {
        if (!callee.method().isGenerated() && enters.test(site, callee)) {
          Found<Value> inner = below(callee, enters);
          sites.addAll(inner.items());
          gaps.addAll(inner.gaps());
        }
      }
    }
    return new Found<>(sites, List.copyOf(gaps));
  }
}
