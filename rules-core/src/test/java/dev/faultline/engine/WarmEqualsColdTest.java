package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.Format;
import dev.faultline.Result;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import net.jqwik.api.statistics.StatisticsReport.StatisticsReportMode;

/** Whatever is edited, the cache changes no report. */
class WarmEqualsColdTest {
  private static final Pattern WORD = Pattern.compile("[a-zA-Z]\\w*");
  private static final String MARK = "total++;";

  /** No rule has a reason to look into it, until an edit gives one. */
  private static final String BYSTANDER =
      "\n  int bystander(String password) {\n    int total = 1 + 2 + 3;\n    "
          + MARK
          + "\n    return total;\n  }\n";

  @Provide
  Arbitrary<Map<String, String>> examples() {
    return Examples.any();
  }

  @StatisticsReport(StatisticsReportMode.OFF)
  @Property(seed = "1", tries = 150, shrinking = ShrinkingMode.OFF)
  void afterAnyEdit(@ForAll("examples") Map<String, String> example, @ForAll long seed) {
    Map<String, String> before =
        Examples.edited(
            example, text -> text.replaceFirst("(class \\w+[^{]*\\{)", "$1" + BYSTANDER));
    Map<String, String> after = Examples.edited(before, text -> edit(text, new Random(seed)));

    boolean reused = Examples.inFolder(folder -> assertWarmEqualsCold(before, after, folder));

    Statistics.label("reused")
        .collect(reused)
        .coverage(
            runs -> {
              runs.check(true).percentage(share -> share > 20);
              runs.check(false).percentage(share -> share > 20);
            });
  }

  /** Returns whether the warm run did without an analysis. */
  private static boolean assertWarmEqualsCold(
      Map<String, String> before, Map<String, String> after, Path folder) {
    List<String> stages = new ArrayList<>();
    Faultline cached =
        Faultline.builder().cache(folder.resolve(".cache")).progress(stages::add).build();
    Examples.write(before, folder);
    cached.check(folder);
    Result cold = Examples.write(after, folder).check();
    stages.clear();

    assertThat(cached.check(folder).render(Format.JSON)).isEqualTo(cold.render(Format.JSON));
    return !stages.contains("Analysing");
  }

  private static String edit(String text, Random random) {
    List<MatchResult> words = WORD.matcher(text).results().toList();
    MatchResult word = words.get(random.nextInt(words.size()));
    String other = words.get(random.nextInt(words.size())).group();
    return switch (random.nextInt(5)) {
      case 0 -> text.substring(0, word.start()) + other + text.substring(word.end());
      case 1 -> text.substring(0, word.start()) + "// why\n" + text.substring(word.start());
      case 2 -> text.replace(MARK, "total += 2;\n    total *= 3;");
      case 3 -> text.replace(MARK, "System.out.println(password);");
      default -> text.replace(MARK, other + "(password);");
    };
  }
}
