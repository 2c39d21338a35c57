package dev.faultline.source;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The blocks of one file that have not been parsed, and the words that they were searched for.
 * Thread-safe.
 */
public final class Skipped {
  private final Set<Integer> starts = ConcurrentHashMap.newKeySet();
  private final Set<String> soughtWords = ConcurrentHashMap.newKeySet();

  public void add(Block block) {
    starts.add(block.start());
  }

  public void remove(Block block) {
    starts.remove(block.start());
  }

  public void searchedFor(String word) {
    if (!soughtWords.contains(word)) {
      soughtWords.add(word);
    }
  }

  public boolean hasBlockAt(int offset) {
    return starts.contains(offset);
  }

  public List<String> soughtWords() {
    return soughtWords.stream().sorted().toList();
  }
}
