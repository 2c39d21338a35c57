package dev.faultline.source.index;

import dev.faultline.ruleset.Glob;
import dev.faultline.source.Checksums;
import dev.faultline.source.cache.Decoder;
import dev.faultline.source.cache.Encoder;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * What an analysis asked the word index. A file that it did not read can matter only through the
 * answers to these.
 */
public final class Questions {
  /** The sorted hash codes of the words and type names. */
  private final int[] keys;

  private final List<Glob> patterns;

  Questions(Collection<String> keys, Collection<String> patterns) {
    this(keys.stream().mapToInt(String::hashCode).sorted().toArray(), patterns);
  }

  private Questions(int[] keys, Collection<String> patterns) {
    this.keys = keys;
    this.patterns = patterns.stream().sorted().map(Glob::new).toList();
  }

  public static Questions read(Decoder in) {
    return new Questions(in.hashes(), in.list(in::text));
  }

  public void write(Encoder out) {
    out.hashes(keys);
    out.list(patterns, pattern -> out.text(pattern.text()));
  }

  /** A checksum of one file's part in the answers. */
  public long shareOf(Outline outline) {
    long share = 0;
    for (String word : outline.words()) {
      share +=
          asks(word) || patterns.stream().anyMatch(pattern -> pattern.matches(word))
              ? ofWord(word)
              : 0;
    }
    for (String type : outline.types()) {
      share += asks(type) ? ofType(type) : 0;
    }
    for (Map.Entry<String, List<Carrier>> carried : outline.carriers().entrySet()) {
      for (Carrier carrier : asks(carried.getKey()) ? carried.getValue() : List.<Carrier>of()) {
        share += ofCarrier(carried.getKey(), carrier);
      }
    }
    return share;
  }

  boolean asks(String key) {
    return Arrays.binarySearch(keys, key.hashCode()) >= 0;
  }

  static long ofWord(String word) {
    return Checksums.of(word);
  }

  static long ofType(String name) {
    return Checksums.of("type " + name);
  }

  static long ofCarrier(String type, Carrier carrier) {
    return Checksums.of(type + " in " + carrier.owner() + " by " + carrier.word());
  }
}
