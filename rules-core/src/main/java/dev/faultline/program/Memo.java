package dev.faultline.program;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Remembers answers to a question that may, on cyclic code, come back to itself. */
public final class Memo<K, V> {
  /**
   * For answers about values. Most are soon of no use, and keeping more costs the collector more
   * than it saves.
   */
  private static final int CAPACITY = 5_000;

  /** For answers that hold in every frame, and so are asked for again and again. */
  public static final int CAPACITY_OF_SUMMARIES = 50_000;

  /** More questions than this that wait on one another would overflow the stack. */
  private static final int MAX_NESTING = 400;

  private final Function<K, V> compute;
  private final Function<K, V> whenCyclic;
  private final Map<K, V> answers = new HashMap<>();

  /** The questions under way. */
  private final Set<K> open = new HashSet<>();

  private final int capacity;

  public Memo(Function<K, V> compute, Function<K, V> whenCyclic) {
    this(compute, whenCyclic, CAPACITY);
  }

  private Memo(Function<K, V> compute, Function<K, V> whenCyclic, int capacity) {
    this.compute = compute;
    this.whenCyclic = whenCyclic;
    this.capacity = capacity;
  }

  /** For a question about a method or a field. */
  public static <K, V> Memo<K, V> ofSummaries(Function<K, V> compute, Function<K, V> whenCyclic) {
    return new Memo<>(compute, whenCyclic, CAPACITY_OF_SUMMARIES);
  }

  public V get(K key) {
    V answer = answers.get(key);
    if (answer != null) {
      return answer;
    }
    if (!opens(key)) {
      return whenCyclic.apply(key);
    }
    try {
      answer = compute.apply(key);
    } finally {
      open.remove(key);
    }
    if (answers.size() >= capacity && open.isEmpty()) {
      answers.clear();
    }
    answers.put(key, answer);
    return answer;
  }

  private boolean opens(K key) {
    if (open.size() == MAX_NESTING && !open.contains(key)) {
      throw Budget.exhausted();
    }
    return open.add(key);
  }
}
