package dev.faultline.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.program.paths.Known;
import dev.faultline.program.paths.Possible;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** It behaves as a map does, even where keys share a hash code. */
class KnownTest {
  /** The first four have one hash code. */
  private static final List<String> KEYS =
      List.of("AaAa", "AaBB", "BBAa", "BBBB", "a", "b", "z", "zzzzzz");

  @Provide
  Arbitrary<Map<String, Possible>> maps() {
    return Arbitraries.maps(Arbitraries.of(KEYS), Arbitraries.of(1L, 2L).map(Possible::of))
        .ofMaxSize(KEYS.size());
  }

  @Property(tries = 300, seed = "7")
  void aJoinHasEveryKeyWithTheValuesOfBoth(
      @ForAll("maps") Map<String, Possible> first, @ForAll("maps") Map<String, Possible> second) {
    Map<String, Possible> expected = new HashMap<>();
    for (String key : KEYS) {
      if (first.containsKey(key) || second.containsKey(key)) {
        expected.put(
            key,
            first
                .getOrDefault(key, Possible.UNKNOWN)
                .or(second.getOrDefault(key, Possible.UNKNOWN)));
      }
    }

    assertHolds(known(first).or(known(second), key -> Possible.UNKNOWN), expected);
  }

  @Property(tries = 300, seed = "7")
  void droppingKeysLeavesTheOthers(
      @ForAll("maps") Map<String, Possible> all, @ForAll("maps") Map<String, Possible> dropped) {
    Map<String, Possible> expected = new HashMap<>(all);
    expected.keySet().removeAll(dropped.keySet());

    assertHolds(known(all).without(dropped::containsKey), expected);
  }

  @Property(tries = 300, seed = "7")
  void twoAreEqualIfTheirMapsAre(
      @ForAll("maps") Map<String, Possible> first, @ForAll("maps") Map<String, Possible> second) {
    assertThat(known(first).equals(known(second))).isEqualTo(first.equals(second));
  }

  private static Known known(Map<String, Possible> entries) {
    Known known = Known.NOTHING;
    for (Map.Entry<String, Possible> entry : entries.entrySet()) {
      known = known.with(entry.getKey(), Possible.UNKNOWN).with(entry.getKey(), entry.getValue());
    }
    return known;
  }

  private static void assertHolds(Known known, Map<String, Possible> expected) {
    assertThat(known).isEqualTo(known(expected));
    assertThat(KEYS).allSatisfy(key -> assertThat(known.get(key)).isEqualTo(expected.get(key)));
  }
}
