package dev.faultline.report.harm;

import dev.faultline.Harm;
import java.util.Comparator;

/**
 * Where a finding stands among all others. The least is the worst.
 *
 * @param position the rule's place among those of the same harm
 * @param reason one line that says why it ranks so
 */
public record Rank(boolean example, Harm harm, boolean debug, int position, String reason) {
  public static final Comparator<Rank> WORST_FIRST =
      Comparator.comparing(Rank::example)
          .thenComparing(Rank::harm)
          .thenComparing(Rank::debug)
          .thenComparingInt(Rank::position);
}
