package dev.faultline.program;

import java.util.List;

/**
 * The answer to a search. No items mean that there are none only if there are no gaps either.
 *
 * @param gaps where the search lost sight
 */
public record Found<T>(List<T> items, List<Gap> gaps) {
  public static <T> Found<T> whole(List<T> items) {
    return new Found<>(items, List.of());
  }

  public boolean isWhole() {
    return gaps.isEmpty();
  }
}
