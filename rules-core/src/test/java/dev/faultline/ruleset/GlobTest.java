package dev.faultline.ruleset;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class GlobTest {
  @Test
  void bracesNestAndLeaveParameterListsWhole() {
    assertThat(Glob.alternatives("a.{B#f(int, ..), C#g{,All}}"))
        .containsExactly("a.B#f(int, ..)", "a.C#g", "a.C#gAll");
  }

  @Test
  void manyStarsDoNotBacktrack() {
    assertThat(new Glob("*a".repeat(200) + "b").matches("a".repeat(400))).isFalse();
  }

  @Property(seed = "7", tries = 500)
  void agreesWithTheRegularExpressionThatItStandsFor(
      @ForAll @Chars({'a', 'b', '.', '*'}) @StringLength(max = 6) String pattern,
      @ForAll @Chars({'a', 'b', '.'}) @StringLength(max = 6) String name) {
    String regex =
        pattern.replace(".", "[.]").replace("**", "ANY").replace("*", "[^.]*").replace("ANY", ".*");
    assertThat(new Glob(pattern).matches(name)).isEqualTo(name.matches(regex));
  }
}
