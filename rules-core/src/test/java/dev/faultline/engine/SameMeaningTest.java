package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Finding;
import dev.faultline.Result;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/** Code that means the same gets the same verdicts. */
@PropertyDefaults(tries = 120, shrinking = ShrinkingMode.OFF)
class SameMeaningTest {
  private static final Map<Map<String, String>, List<String>> ORIGINAL = new HashMap<>();

  @Provide
  Arbitrary<Map<String, String>> examples() {
    return Examples.any();
  }

  @Property(seed = "1")
  void whenItIsReformatted(@ForAll("examples") Map<String, String> files, @ForAll long seed) {
    assertSameVerdicts(files, Examples.edited(files, new Refactorings(seed)::reformat));
  }

  @Property(seed = "2")
  void whenMembersAreReordered(@ForAll("examples") Map<String, String> files, @ForAll long seed) {
    assertSameVerdicts(files, Examples.edited(files, new Refactorings(seed)::reorderMembers));
  }

  @Property(seed = "3", tries = 30)
  void whenFilesAreReordered(
      @ForAll("examples") Map<String, String> first,
      @ForAll("examples") Map<String, String> second) {
    assertSameVerdicts(inOrder(first, "a", second, "b"), inOrder(first, "b", second, "a"));
  }

  @Property(seed = "4")
  void whenANeutralLocalIsRenamed(
      @ForAll("examples") Map<String, String> files, @ForAll long seed) {
    assertSameVerdicts(files, Examples.edited(files, new Refactorings(seed)::renameLocal));
  }

  @Property(seed = "5")
  void whenAnExpressionMovesIntoALocal(
      @ForAll("examples") Map<String, String> files, @ForAll long seed) {
    assertSameVerdicts(files, Examples.edited(files, new Refactorings(seed)::extractLocal));
  }

  @Property(seed = "6")
  void whenAStatementMovesIntoAPrivateMethod(
      @ForAll("examples") Map<String, String> files, @ForAll long seed) {
    assertSameVerdicts(files, Examples.edited(files, new Refactorings(seed)::extractMethod));
  }

  /** Two programs as packages of one module, whose names put their files in order. */
  private static Map<String, String> inOrder(
      Map<String, String> first,
      String firstPackage,
      Map<String, String> second,
      String secondPackage) {
    Map<String, String> both = new TreeMap<>();
    Map.of(firstPackage, first, secondPackage, second)
        .forEach(
            (name, files) ->
                Examples.edited(
                        files,
                        text -> "package " + name + ";" + text.replaceFirst("(?m)^package .*;", ""))
                    .forEach(
                        (path, text) -> both.put(path.replaceFirst("[^/]*$", name + "/$0"), text)));
    return both;
  }

  private static void assertSameVerdicts(Map<String, String> before, Map<String, String> after) {
    Result changed = Examples.check(after);

    assertThat(changed.problems()).isEmpty();
    assertThat(rules(changed))
        .as("%s", after)
        .isEqualTo(ORIGINAL.computeIfAbsent(before, files -> rules(Examples.check(files))));
  }

  private static List<String> rules(Result result) {
    return result.findings().stream().map(Finding::ruleId).sorted().toList();
  }
}
