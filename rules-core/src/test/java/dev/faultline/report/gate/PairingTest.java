package dev.faultline.report.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.report.Scripted;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.assertj.core.util.Files;

/** A fault is a number, which picks one of three methods and one of two subjects. */
class PairingTest {
  @Property(tries = 25, seed = "13")
  void exactlyTheAddedFaultsAreNewEvenIfEveryMethodIsRenamed(
      @ForAll @Size(max = 6) List<@IntRange(max = 5) Integer> old,
      @ForAll @Size(max = 3) List<@IntRange(max = 5) Integer> added,
      @ForAll boolean renamed) {
    File root = Files.newTemporaryFolder();
    try {
      Scripted project = new Scripted(root.toPath()).java("Shop", methods("buy", old));
      Path file = Baseline.defaultFile(root.toPath());
      Baseline.record(project.check(), file);
      project.java(
          "Shop",
          methods(renamed ? "rent" : "buy", Stream.concat(added.stream(), old.stream()).toList()));
      assertThat(Baseline.read(file).apply(project.check()).active()).hasSameSizeAs(added);
    } finally {
      Files.delete(root);
    }
  }

  private static String methods(String name, List<Integer> faults) {
    return IntStream.range(0, 3)
        .mapToObj(
            method ->
                faults.stream()
                    .filter(fault -> fault % 3 == method)
                    .map(fault -> "fault(\"write" + fault % 2 + "\");\n")
                    .collect(Collectors.joining("", "void " + name + method + "() {\n", "}\n")))
        .collect(Collectors.joining());
  }
}
