package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Result;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Parsing on demand saves time and changes no finding. */
class OnDemandTest {
  @TempDir Path folder;

  @Test
  void parsingOnDemandFindsWhatParsingEverythingFinds() {
    Project all = Examples.asOneBuild(folder);
    Result onDemand = all.check();

    System.setProperty(Check.SEARCH_EVERY_FILE, "true");
    try {
      assertThat(all.check().findings()).isNotEmpty().isEqualTo(onDemand.findings());
    } finally {
      System.clearProperty(Check.SEARCH_EVERY_FILE);
    }
  }

  @Test
  void aFileThatNoRuleNeedsIsNotParsed() {
    Result result =
        new Project(folder)
            .java(
                "class Login { void login() { System.out.println(1); } }",
                "class Totals { int sum(int a, int b) { return a + b; } }")
            .check();

    assertThat(result.filesSeen()).isEqualTo(2);
    assertThat(result.filesParsed()).isEqualTo(1);
  }

  @Test
  void aCallIsFoundOnASubtypeThatOnlyClassFilesKnowOf() {
    new Project(folder)
        .java(
            """
            class Refused extends IllegalStateException {
              Refused(String why) { super(why); }
            }
            """,
            """
            class Login {
              void login(String password) {
                new Refused(password).printStackTrace(); // finding: log-secret
              }
            }
            """)
        .verify("log-secret");
  }

  @Test
  void aCallIsFoundOnWhatAnUnmodelledLibraryMethodReturns() {
    new Project(folder)
        .java(
            """
            import java.util.logging.LogManager;
            class Login {
              void login(String password) {
                LogManager.getLogManager().getLogger("login").info(password); // finding: log-secret
              }
            }
            """)
        .verify("log-secret");
  }

  @ParameterizedTest
  @ValueSource(strings = {"java.sql.Statement#execute", "java.sql.*#execute"})
  void aCallIsFoundSeveralLibraryCallsAwayFromAnyNamedType(String call) {
    new Project(folder)
        .ruleset("rules: {raw-sql: {forbid: {call: '" + call + "'}, message: Use the mapper.}}")
        .java(
            """
            class Orders {
              void clear(javax.sql.DataSource source) throws Exception {
                source.getConnection().createStatement().execute("delete"); // finding: raw-sql
              }
            }
            """)
        .verify("raw-sql");
  }

  @Test
  void aCallIsFoundOnWhatALibraryGivesToALambda() {
    new Project(folder)
        .ruleset(
            "rules: {closing: {forbid: {call: 'java.io.Closeable#close'}, message: Leave it.}}")
        .java(
            """
            class Pipes {
              void onExit(ProcessBuilder builder) throws Exception {
                builder.start().onExit().thenAccept(ended -> ended.getOutputStream().close()); // finding: closing
              }
            }
            """)
        .verify("closing");
  }

  @Test
  void aCallIsFoundThroughAMethodReferenceAndPastAComment() {
    new Project(folder)
        .java(
            """
          class Login {
            void byReference(String password) {
              java.util.Optional.of(password).ifPresent(System.out::println); // finding: log-secret
            }

            void pastComment(String password) {
              System.out.println /* once */ ("Signing in with " + password); // finding: log-secret
            }
          }
          """)
        .verify("log-secret");
  }
}
