package dev.faultline.facts.callbacks.gates;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class UrlPatternsProperties {
  @Property(seed = "13", tries = 500)
  void aPatternPicksWhatItsRegularExpressionDoes(
      @ForAll("patterns") List<String> pattern, @ForAll("paths") List<String> path) {
    String expression =
        pattern.stream()
            .map(
                segment ->
                    segment.equals("**")
                        ? "(/[^/]+)*"
                        : "/"
                            + segment
                                .replace(".", "\\.")
                                .replace("{id}", "*")
                                .replace("*", "[^/]*"))
            .collect(Collectors.joining());

    assertThat(UrlPatterns.picksAll(joined(pattern), joined(path)))
        .isEqualTo(joined(path).matches(expression));
  }

  @Provide
  Arbitrary<List<String>> patterns() {
    return Arbitraries.of("hook", "hooks", "hook*", "*", "**", "{id}", "*.do").list().ofMaxSize(4);
  }

  @Provide
  Arbitrary<List<String>> paths() {
    return Arbitraries.of("hook", "hooks", "pay.do", "api").list().ofMaxSize(4);
  }

  private static String joined(List<String> segments) {
    return segments.stream().map(segment -> "/" + segment).collect(Collectors.joining());
  }
}
