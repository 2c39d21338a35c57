package dev.faultline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.testing.Project;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The one line, run from a class that was compiled in another module. */
class FaultlineAssertionsTest {
  @TempDir Path root;
  private Project shop;

  @BeforeEach
  void writeModule() {
    shop = new Project(root).file("pom.xml", "<project><artifactId>shop</artifactId></project>");
  }

  @Test
  void aFailureReadsLikeTheTerminalsReport() {
    shop.java("class Login { void login(String password) { System.out.println(password); } }");
    assertThatThrownBy(() -> runTest(""))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("src/main/java/Login.java:1:", "[log-secret]", "Failed: 1 error");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"config/team.yml\"", "\"classpath:team.yml\""})
  void aRulesetLiesInTheModuleOrOnTheTestsClasspath(String ruleset) throws Exception {
    String lenient = "extends: recommended\nrules: {log-secret: warning}";
    shop.java("class Login { void login(String password) { System.out.println(password); } }")
        .file("config/team.yml", lenient)
        .file("target/test-classes/team.yml", lenient);
    assertThat(runTest(ruleset).findings()).map(Finding::level).containsExactly(Level.WARNING);
  }

  @Test
  void aModuleWithoutMainCodeIsNoPass() {
    assertThatThrownBy(() -> runTest(""))
        .isInstanceOf(FaultlineException.class)
        .hasMessageContaining("no main Java code");
  }

  private Result runTest(String argument) throws Exception {
    shop.file(
        "src/test/java/ShopTest.java",
        """
        public class ShopTest implements java.util.concurrent.Callable<Object> {
          public Object call() { return dev.faultline.FaultlineAssertions.assertModulePasses(%s); }
        }"""
            .formatted(argument));
    Path classes = Files.createDirectories(root.resolve("target/test-classes"));
    ToolProvider.getSystemJavaCompiler()
        .run(
            null,
            null,
            null,
            "-proc:none",
            "-d",
            classes.toString(),
            root.resolve("src/test/java/ShopTest.java").toString());
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
      return (Result)
          ((Callable<?>) loader.loadClass("ShopTest").getConstructor().newInstance()).call();
    }
  }
}
