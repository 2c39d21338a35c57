package dev.faultline.program;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Remembers answers to a question that may, on cyclic code, come back to itself. */
final class Memo<K, V> {
  /** Keeps memory flat on large programs. The answers are only recomputed. */
  private static final int CAPACITY = 50_000;

  /** Questions that wait on one another beyond this many get the fallback, as cyclic ones do. */
  private static final int MAX_NESTING = 400;

  private final Map<K, V> answers = new HashMap<>();
  private final Set<K> open = new HashSet<>();

  V get(K key, Function<K, V> compute, Supplier<V> whenCyclic) {
    V answer = answers.get(key);
    if (answer != null) {
      return answer;
    }
    if (open.size() >= MAX_NESTING || !open.add(key)) {
      return whenCyclic.get();
    }
    try {
      answer = compute.apply(key);
    } finally {
      open.remove(key);
    }
    if (answers.size() >= CAPACITY && open.isEmpty()) {
      answers.clear();
    }
    answers.put(key, answer);
    return answer;
  }
}
