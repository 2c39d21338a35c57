package dev.faultline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The architecture rule that spans modules: whatever a front end can do, any program can. */
class FrontEndsTest {
  /** The public types show no internal one, so a front end can get at one only by naming it. */
  private static final Pattern SUBPACKAGE = Pattern.compile("\\bdev\\.faultline\\.([a-z]\\w*)[.;]");

  @ParameterizedTest
  @CsvSource({"cli, cli", "maven-plugin, maven", "gradle-plugin, gradle"})
  void aFrontEndUsesOnlyThePublicPackage(String module, String ownPackage) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
      assertThat(files.filter(file -> file.toString().endsWith(".java")))
          .isNotEmpty()
          .allSatisfy(
              file -> assertThat(subpackagesIn(file)).as("%s", file).containsOnly(ownPackage));
    }
  }

  private static List<String> subpackagesIn(Path file) throws IOException {
    String code = Files.readString(file).replaceAll("\"[^\"\n]*\"", "");
    return SUBPACKAGE.matcher(code).results().map(name -> name.group(1)).toList();
  }
}
