package dev.faultline.facts.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.Finding;
import dev.faultline.Format;
import dev.faultline.Result;
import dev.faultline.testing.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Team rules and models as a part of the whole checker. */
class TeamRulesTest {
  private static final String NO_EXIT =
      "rules: {no-exit: {forbid: {call: 'java.lang.System#exit'}, message: Throw <instead>., fix: Use Failure.}}\n";

  @TempDir Path folder;

  @Test
  void suppressionsOverridesAndExclusionsApply() {
    Result result =
        new Project(folder)
            .ruleset(
                NO_EXIT + "exclude: Old.java\noverrides: {paths: Main.java, rules: {no-exit: off}}")
            .java(
                "class Old { { System.exit(1); } }",
                "class Main { { System.exit(1); } }",
                """
                class Job {
                  void a() { System.exit(1); } // faultline:ignore no-exit -- a tool, not a server
                  void b() { System.exit(1); } // finding: no-exit
                }
                """)
            .verify("no-exit");
    assertThat(result.render(Format.TEXT)).contains("Use Failure.");
    assertThat(result.render(Format.SARIF)).contains("Throw <instead>.", "Use Failure.");
  }

  @Test
  void theBaselineHoldsAFindingThatMovesButNotANewOne() {
    Project project =
        new Project(folder)
            .file("faultline.yml", NO_EXIT)
            .java("class Job { void a() { System.exit(1); } }");
    Faultline faultline =
        Faultline.builder().ruleset(folder.resolve("faultline.yml").toString()).build();
    faultline.recordBaseline(List.of(folder));
    project.java("class Job {\n void b() { System.exit(1); }\n void a() { System.exit(1); } }");
    assertThat(faultline.check(folder).findings()).extracting(Finding::line).containsExactly(2);
  }

  @Test
  void aRuleReachesAcrossModules() {
    new Project(folder)
        .ruleset(
            "rules: {own: {forbid: {call: 'java.lang.Thread#yield'}, within: {package: web}, message: Never.}}")
        .file(
            "pom.xml",
            "<project><groupId>g</groupId><artifactId>top</artifactId><modules><module>web</module><module>core</module></modules></project>")
        .file(
            "core/pom.xml", "<project><groupId>g</groupId><artifactId>core</artifactId></project>")
        .file(
            "web/pom.xml",
            "<project><groupId>g</groupId><artifactId>web</artifactId><dependencies><dependency><groupId>g</groupId><artifactId>core</artifactId></dependency></dependencies></project>")
        .file(
            "core/src/main/java/core/Work.java",
            "package core; public class Work { public static void run() { Thread.yield(); } }")
        .file(
            "web/src/main/java/web/Page.java",
            "package web; class Page { void show() { core.Work.run(); } } // finding: own")
        .verify("own");
  }

  @Test
  void aClientThatOnlyYamlDescribesIsSeenByTheBuiltInRules() {
    new Project(folder)
        .ruleset(
            """
            types:
              com.acme.Courier: {returns: {to: com.acme.Parcel}}
              com.acme.Parcel: {returns: {"{post,header}": this}}
            models:
              http-request: [{match: "com.acme.Parcel#dispatch", library: Courier, default-verb: GET, request: receiver}]
              http-part:
                - {match: "com.acme.Courier#to", url: 0}
                - {match: "com.acme.Parcel#post", verb: POST, body: 0}
                - {match: "com.acme.Parcel#header", name: 0, header: 1}
            """)
        .java(
            """
            import com.acme.Courier;
            import org.springframework.retry.annotation.Retryable;
            class Orders {
              Courier courier;
              @Retryable // finding: retry-on-write POST /orders
              public void place(String order) { courier.to("/orders").post(order).dispatch(); }
              @Retryable
              public void keyed(String order) { courier.to("/orders").header("Idempotency-Key", order).post(order).dispatch(); }
              @Retryable
              public void read() { courier.to("/orders").dispatch(); }
            }
            """)
        .verify("retry-on-write");
  }

  @Test
  void twoEnginesRunAtOnceWithoutMixing() throws Exception {
    new Project(folder).java("class Job { void run() {\n System.exit(1);\n System.gc(); } }");
    List<Callable<List<Integer>>> checks = new ArrayList<>();
    for (String method : List.of("exit", "gc")) {
      // The same rule id and the same role stand for something else in each ruleset.
      Path file =
          Files.writeString(
              folder.resolve(method + ".yml"),
              "models: {async: 'java.lang.System#"
                  + method
                  + "'}\nrules: {own: {forbid: {is: async}, message: Never.}}");
      Faultline engine = Faultline.builder().ruleset(file.toString()).build();
      checks.add(() -> engine.check(folder).findings().stream().map(Finding::line).toList());
    }
    ExecutorService threads = Executors.newFixedThreadPool(4);
    try {
      List<Future<List<Integer>>> results =
          threads.invokeAll(IntStream.range(0, 12).mapToObj(i -> checks.get(i % 2)).toList());
      for (int i = 0; i < results.size(); i++) {
        assertThat(results.get(i).get()).containsExactly(2 + i % 2);
      }
    } finally {
      threads.shutdown();
    }
  }
}
