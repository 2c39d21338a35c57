package dev.faultline.ruleset.yaml;

import dev.faultline.FaultlineException;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Gathers what is wrong with a ruleset, so that its author sees it all in one run. */
public final class Mistakes {
  private static final int MOST_SHOWN = 100;

  private final Map<Position, String> found =
      new TreeMap<>(
          Comparator.comparing(Position::file)
              .thenComparingInt(Position::line)
              .thenComparingInt(Position::column));

  /** Only the first mistake at a position is kept: the others follow from it. */
  void add(Position position, String message) {
    found.putIfAbsent(position, message);
  }

  boolean isFull() {
    return found.size() > MOST_SHOWN;
  }

  public void throwIfAny() {
    if (found.isEmpty()) {
      return;
    }
    String count =
        isFull()
            ? "more than " + MOST_SHOWN + " mistakes"
            : found.size() == 1 ? "a mistake" : found.size() + " mistakes";
    throw new FaultlineException(
        found.entrySet().stream()
            .limit(MOST_SHOWN)
            .map(mistake -> Spelling.printable(mistake.getKey() + ": " + mistake.getValue()))
            .collect(Collectors.joining("\n", "The ruleset has " + count + ":\n", "")));
  }
}
