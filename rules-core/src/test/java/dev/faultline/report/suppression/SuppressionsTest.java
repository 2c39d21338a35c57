package dev.faultline.report.suppression;

import static dev.faultline.report.Scripted.active;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.report.Entry;
import dev.faultline.report.Report;
import dev.faultline.report.Scripted;
import dev.faultline.report.Status;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In each example the fault about "gone" must be suppressed, and the one about "kept" must not. */
class SuppressionsTest {
  private static final String IGNORE = "faultline:ignore retry-on-write -- the server dedupes";

  @TempDir Path root;

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        void onTheLine() {
          fault("gone"); // IGNORE
          fault("kept");
        }
        """,
        """
        void aboveTheLine() {
          fault("kept");
          // IGNORE
          // A second comment, and a blank line, may come between.

          fault("gone");
          fault("kept");
        }
        """,
        """
        void afterAWrappedStatement() {
          fault("gone")
              .block(); /* IGNORE */
          fault("kept");
        }
        """,
        """
        void aboveAStatementWithALambda() {
          // IGNORE
          run(() -> {
            if (ready) { prepare(); }
            fault("gone");
          });
          fault("kept");
        }
        """,
        """
        void aboveALoopButNotItsBody() {
          // IGNORE
          for (int i = 0; fault("gone"); i++) {
            fault("kept");
          }
        }
        """,
        """
        // IGNORE
        @Retryable(retryFor = {IOException.class, TimeoutException.class})
        synchronized void aboveAMethod() {
          int[] waits = new int[] {1, 2};
          try { String brace = "}"; } finally { close(); }
          fault("gone");
        }
        void next() { fault("kept"); }
        """,
        """
        enum Kind {
          // IGNORE
          FIRST(fault("gone")),
          SECOND(fault("kept"))
        }
        """,
        """
        // IGNORE
        void first() { fault("gone"); } void sameLine() { fault("kept"); }
        """,
        """
        void beforeItsStatement() { fault("kept"); /* IGNORE */ fault("gone"); }
        """,
        """
        /*
         * IGNORE
         */
        /** Javadoc may come between: {@code send();} */
        void inABlockComment() { fault("gone"); }
        void next() { fault("kept"); }
        """,
        """
        // IGNORE
        static class Inner {
          void first() {}
          void second() { fault("gone"); }
        }
        void outside() { fault("kept"); }
        """,
        """
        @SuppressWarnings({"unchecked", "faultline:retry-on-write"})
        void annotated() {
          fault("gone");
        }
        void next() { fault("kept"); }
        """,
        """
        @SuppressWarnings(value = "faultline:retry-on-write")
        Runnable field = new Runnable() {
          public void run() { fault("gone"); }
        };
        void next() { fault("kept"); }
        """,
        """
        void inOtherSpelling() {
          fault("gone"); //Faultline: Ignore RETRY-ON-WRITE — the server dedupes
          log("// IGNORE"); fault("kept");
        }
        """
      })
  void coversItsStatementOrDeclaration(String members) {
    for (String lineEnd : List.of("\n", "\r\n")) {
      Report report = check(members.replace("IGNORE", IGNORE).replace("\n", lineEnd));

      assertThat(active(report)).isNotEmpty().allMatch(finding -> finding.endsWith("kept"));
      assertThat(report.having(Status.SUPPRESSED))
          .extracting(entry -> entry.identity().subject())
          .containsExactly("gone");
      assertThat(report.warnings()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "// void demo() {\n//   // IGNORE\n//   send();\n// }\n",
        "/*\nvoid demo() {\n  // IGNORE\n  send();\n}\n*/",
        "/* void demo() {\n * IGNORE\n  send();\n} */",
        "// send(); // IGNORE",
        "// /* IGNORE */"
      })
  void insideCommentedOutCodeItCoversNothing(String comment) {
    Report report = check(comment.replace("IGNORE", IGNORE) + "\nvoid buy() { fault(\"kept\"); }");
    assertThat(report.active()).hasSize(1);
    assertThat(report.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /** IGNORE */ void buy()                                          | Javadoc
          /**~ * Buys.~ * IGNORE~ */ void buy()                             | Javadoc
          /// IGNORE~void buy()                                             | Javadoc
          // IGNORE~// void demo() {~// }~~void buy()                       | commented out
          // IGNORE~/* send(order); */~void buy()                           | commented out
          void buy(@SuppressWarnings("faultline:retry-on-write") int count) | parameter
          """)
  void oneThatStandsOnNoCodeSaysSo(String head, String cause) {
    Report report =
        check(head.replace("IGNORE", IGNORE).replace('~', '\n') + " { fault(\"kept\"); }");
    assertThat(report.active()).hasSize(1);
    assertThat(report.warnings()).singleElement().asString().contains("no effect", cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"# # IGNORE", "# old: true # IGNORE", "# IGNORE\n# old: true"})
  void aSettingThatIsCommentedOutTakesItsSuppressionAlong(String comment) {
    String yaml = comment.replace("IGNORE", IGNORE) + "\nlive: fault(\"kept\")\n";
    assertThat(new Scripted(root).file("src/main/resources/application.yml", yaml).check().active())
        .hasSize(1);
  }

  @Test
  void keepsTheReasonAndLeavesOtherRulesAlone() {
    Report report = check("void buy() { fault(\"gone\"); nit(\"kept\"); } // " + IGNORE);

    assertThat(active(report)).containsExactly("Shop.java:2 kept");
    assertThat(report.having(Status.SUPPRESSED))
        .extracting(Entry::reason)
        .containsExactly("the server dedupes");
  }

  @Test
  void oneCommentCanNameSeveralRules() {
    Report report =
        check(
            """
            // faultline:ignore retry-on-write, retry-no-backoff -- a test double
            void buy() { fault("gone"); nit("gone"); }
            """);

    assertThat(report.active()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " --", " -- "})
  void withoutAReasonItDoesNotSuppressAndSaysWhy(String rest) {
    Report report =
        check("void buy() { fault(\"kept\"); } // faultline:ignore retry-on-write" + rest);

    assertThat(report.active()).hasSize(1);
    assertThat(report.warnings()).singleElement().asString().contains("Shop.java:2", "no reason");
  }

  @Test
  void anUnknownRuleDoesNotSuppressAndGetsAHint() {
    Report report =
        check("void buy() { fault(\"kept\"); } // faultline:ignore retry-on-wirte -- x");

    assertThat(report.active()).hasSize(1);
    assertThat(report.warnings())
        .singleElement()
        .asString()
        .contains("Did you mean 'retry-on-write'?");
  }

  @Test
  void anUnusedOneIsAWarningUnlessItsRuleIsOff() {
    Scripted project = new Scripted(root).java("Shop", "// " + IGNORE + "\nvoid buy() {}");

    assertThat(project.check().warnings())
        .containsExactly(
            "src/main/java/Shop.java:2: Unused suppression: retry-on-write reports nothing here."
                + " Remove it.");
    assertThat(project.ruleset("rules: {retry-on-write: off}").check().warnings()).isEmpty();
  }

  @Test
  void proseThatMentionsTheSyntaxIsNoSuppression() {
    assertThat(check("// Write faultline:ignore here if need be.\nvoid buy() {}").warnings())
        .isEmpty();
  }

  @Test
  void worksInSettingsFiles() {
    String yaml =
        """
        # IGNORE
        first: fault("gone")
        second: fault("kept")
        third: fault("gone") # IGNORE
        fourth: fault("kept")
        """;

    Report report =
        new Scripted(root)
            .file("src/main/resources/application.yml", yaml.replace("IGNORE", IGNORE))
            .check();

    assertThat(active(report)).containsExactly("application.yml:3 kept", "application.yml:5 kept");
  }

  private Report check(String members) {
    return new Scripted(root).java("Shop", members).check();
  }
}
