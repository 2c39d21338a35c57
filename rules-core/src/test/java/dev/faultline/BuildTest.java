package dev.faultline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The API for build tools. */
class BuildTest {
  private static final Rules RECOMMENDED = Rules.read("recommended", Path.of(""), List.of());
  private static final String LEAK =
      "class Login { void login(String password) { System.out.println(password); } }";

  @TempDir Path root;

  @Test
  void eachModuleFailsAtItsOwnLevel() {
    new Project(root).file("strict/java/Login.java", LEAK).file("lenient/java/Login.java", LEAK);
    BuildResult whole =
        new Build(
                List.of(checked("strict").build(), checked("lenient").failOn(FailOn.NEVER).build()),
                null)
            .check();
    assertThat(whole.failingModules()).containsExactly("strict");
    assertThat(whole.result().passed()).isFalse();
    assertThat(whole.only(Set.of("lenient")).result().passed()).isTrue();
    assertThat(whole.only(Set.of("lenient")).log())
        .singleElement()
        .extracting(BuildResult.LogEntry::headline)
        .asString()
        .contains("[log-secret]");
  }

  @Test
  void aLeakThroughAnUncheckedModuleFailsItsCaller() {
    new Project(root)
        .file(
            "lib/java/Notes.java",
            "class Notes { int count; int note(String text) { System.out.println(text); return ++count; } }")
        .file(
            "app/java/App.java",
            "class App { void login(String password) { new Notes().note(password); } }");
    Build build =
        new Build(
            List.of(
                BuildModule.builder("lib", files("lib").list()).build(),
                checked("app").dependsOn(List.of("lib")).build()),
            null);
    assertThat(build.check().failingModules()).containsExactly("app");
    assertThat(build.recordBaselines().changes()).map(BaselineChange::added).containsExactly(1);
    assertThat(build.check().result().passed()).isTrue();
  }

  @Test
  void aResourceFolderInsideASourceRootHidesNoJava() {
    new Project(root).file("app/java/dao/Login.java", LEAK);
    List<Path> mappers = List.of(Path.of("java/dao"));
    assertThat(files("app").resources(mappers).list().javaFiles()).isEqualTo(1);
    assertThat(files("app").tests(mappers).list().javaFiles()).isEqualTo(1);
  }

  @Test
  void testsInsideASourceRootStayTests() {
    new Project(root).file("app/src/Shop.java", "").file("app/src/test/ShopTest.java", "");
    assertThat(
            files("app")
                .sources(List.of(Path.of("src")))
                .tests(List.of(Path.of("src/test")))
                .list()
                .javaFiles())
        .isEqualTo(1);
  }

  @Test
  void namesTheSettingsThatAVerdictDependsOn() {
    new Project(root)
        .file("app/java/Login.java", LEAK)
        .file("app/faultline.yml", "extends: ../team.yml")
        .file("team.yml", "extends: recommended");
    Path app = root.resolve("app");
    BuildModule module =
        checked("app").checkedBy(Rules.read(Rules.nearest(app), app, List.of())).build();
    assertThat(new Build(List.of(module), null).settingsFiles())
        .contains(
            root.resolve("team.yml"),
            root.resolve("faultline.yml"),
            root.resolve("lombok.config"),
            app.resolve("faultline-baseline.json"));
  }

  @Test
  void aResultListsTheWrites() {
    new Project(root)
        .file(
            "app/java/Bank.java",
            """
        class Bank {
          org.springframework.web.client.RestTemplate rest;
          void charge(Object order) { rest.postForObject("https://bank.example/charges", order, String.class); }
        }""");
    assertThat(new Build(List.of(checked("app").build()), null).check().result().inventory())
        .map(entry -> entry.kind() + " " + entry.title() + " in " + entry.module())
        .containsExactly("write POST /charges in app");
  }

  private ModuleFiles.Builder files(String module) {
    return ModuleFiles.in(root.resolve(module), Path.of("target"))
        .sources(List.of(Path.of("java")));
  }

  private BuildModule.Builder checked(String module) {
    return BuildModule.builder(module, files(module).list()).checkedBy(RECOMMENDED);
  }
}
