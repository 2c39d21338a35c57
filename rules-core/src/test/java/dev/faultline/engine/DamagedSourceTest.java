package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Result;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/**
 * Whatever is done to a source, the check ends in findings or in a clear error, never in a crash.
 */
class DamagedSourceTest {
  private static final Pattern TOKEN = Pattern.compile("\\w+|\"[^\"\\n]*\"|\\S");

  @Provide
  Arbitrary<Map<String, String>> examples() {
    return Examples.any();
  }

  @Property(seed = "1", tries = 80, shrinking = ShrinkingMode.OFF)
  void aFileCutOffWithinAClassIsAnError(
      @ForAll("examples") Map<String, String> files, @ForAll long seed) {
    Map<String, String> cut =
        Examples.edited(
            files,
            text ->
                text.substring(
                    0,
                    new Random(seed)
                        .nextInt(text.lastIndexOf("{") + 1, text.lastIndexOf("}") + 1)));

    Result result = Examples.check(cut);

    assertNoCrash(result, cut);
    if (files.keySet().stream().anyMatch(path -> path.matches("src/main/.*\\.java"))) {
      assertThat(result.passed()).isFalse();
    }
  }

  @Property(seed = "2", tries = 500, shrinking = ShrinkingMode.OFF)
  void tokensThatAreDroppedOrSwappedCauseNoCrash(
      @ForAll("examples") Map<String, String> files, @ForAll long seed) {
    Map<String, String> mutated = Examples.edited(files, text -> mutate(text, new Random(seed)));

    assertNoCrash(Examples.check(mutated), mutated);
  }

  /**
   * Most changes put one word in another's place, which still parses and so reaches the analysis.
   */
  private static String mutate(String text, Random random) {
    List<String> words =
        TOKEN
            .matcher(text)
            .results()
            .map(token -> token.group())
            .filter(token -> token.length() > 1)
            .toList();
    return TOKEN
        .matcher(text)
        .replaceAll(
            token -> {
              boolean replaced = token.group().length() > 1 && random.nextInt(60) == 0;
              return Matcher.quoteReplacement(
                  replaced
                      ? words.get(random.nextInt(words.size()))
                      : random.nextInt(600) == 0 ? "" : token.group());
            });
  }

  private static void assertNoCrash(Result result, Map<String, String> files) {
    assertThat(result.problems())
        .as("%s", files)
        .allSatisfy(
            problem -> {
              assertThat(problem.message()).startsWith("Syntax error");
              assertThat(problem.line()).isPositive();
            });
  }
}
