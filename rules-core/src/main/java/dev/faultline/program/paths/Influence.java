package dev.faultline.program.paths;

import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which statements and tests of a {@link Run} made any difference. Most make none: they neither
 * jump, nor pass a watched value, nor change what is known. A run that only forces a test can skip
 * them.
 */
final class Influence {
  private final Map<Value, Boolean> statements = new HashMap<>();
  private final List<Value> tests = new ArrayList<>();
  private @Nullable Set<Value> influentialTests;

  void tested(Value test) {
    tests.add(test);
  }

  /** Call before a statement, and pass the result to {@link #ran}. */
  int mark() {
    return tests.size();
  }

  void ran(Value statement, int mark, boolean madeDifference) {
    statements.merge(statement, madeDifference, Boolean::logicalOr);
    if (!madeDifference) {
      tests.subList(mark, tests.size()).clear();
    }
  }

  boolean isIdle(Value statement) {
    return !statements.getOrDefault(statement, true);
  }

  boolean matters(Value test) {
    if (influentialTests == null) {
      influentialTests = new HashSet<>(tests);
    }
    return influentialTests.contains(test);
  }
}
