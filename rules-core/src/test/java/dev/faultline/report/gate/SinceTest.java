package dev.faultline.report.gate;

import static dev.faultline.report.Scripted.active;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.FaultlineException;
import dev.faultline.report.Report;
import dev.faultline.report.Scripted;
import dev.faultline.report.render.TextReport;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SinceTest {
  @TempDir Path root;
  private Git git;
  private Scripted project;

  @BeforeEach
  void commitOneFaultAndOneGuardedCall() throws GitAPIException {
    git = Git.init().setDirectory(root.toFile()).call();
    project =
        new Scripted(root)
            .java("Shop", "void buy() { fault(\"order\"); }\nvoid undo() { fault(\"refund\"); }")
            .java("Keys", "void add() { guard(\"refund\"); }");
    commit();
  }

  @AfterEach
  void close() {
    git.close();
  }

  @Test
  void oldFindingsDoNotCount() {
    Report report = since("HEAD");

    assertThat(report.passed()).isTrue();
    assertThat(TextReport.summary(report)).contains("no new findings", "1 already at HEAD");
  }

  @Test
  void committedAndUncommittedFaultsCount() throws GitAPIException {
    project.java("Cart", "void add() { fault(\"item\"); }");
    commit();
    project.java("Wish", "void add() { fault(\"wish\"); }");

    assertThat(active(since("HEAD~1"))).containsExactly("Cart.java:2 item", "Wish.java:2 wish");
    assertThat(active(since("HEAD"))).containsExactly("Wish.java:2 wish");
  }

  @Test
  void anOldFindingStaysOldWhenItsFileChanges() {
    project.java("Shop", "\n\nvoid buy() { prepare(); fault(\"order\"); }");

    assertThat(since("HEAD").active()).isEmpty();
  }

  @Test
  void whatTheOtherBranchHasMendedSinceIsStillOld() throws GitAPIException {
    git.branchCreate().setName("feature").call();
    git.checkout().setCreateBranch(true).setName("trunk").call();
    project.java("Shop", "");
    commit();
    git.checkout().setName("feature").call();
    assertThat(since("trunk").active()).isEmpty();
  }

  @Test
  void whatAMergeBringsInIsOldBeforeItIsCommitted() throws Exception {
    git.branchCreate().setName("feature").call();
    git.checkout().setCreateBranch(true).setName("trunk").call();
    project.java("Cart", "void add() { fault(\"item\"); }");
    commit();
    git.checkout().setName("feature").call();
    project.java("Wish", "void add() { fault(\"wish\"); }");
    commit();
    git.merge().include(git.getRepository().resolve("trunk")).setCommit(false).call();
    assertThat(active(since("trunk"))).containsExactly("Wish.java:2 wish");
  }

  @Test
  void withoutACommonAncestorTheRefItselfCounts() throws GitAPIException {
    git.branchCreate().setName("trunk").call();
    git.checkout().setOrphan(true).setName("apart").call();
    project.java("Cart", "");
    commit();
    assertThat(since("trunk").active()).isEmpty();
    assertThat(since("trunk").warnings()).singleElement().asString().contains("no common ancestor");
  }

  @ParameterizedTest
  @ValueSource(strings = {"src/test/java", "src/testFixtures/java", "tests", "src/main/resources"})
  void codeThatMovesIntoTheMainSourcesIsNew(String folder) throws Exception {
    project
        .file("build.gradle", "")
        .file(folder + "/Cart.java", "class Cart { void add() { fault(\"item\"); } }");
    commit();
    Files.move(root.resolve(folder + "/Cart.java"), root.resolve("src/main/java/Cart.java"));
    assertThat(active(since("HEAD"))).containsExactly("Cart.java:1 item");
  }

  @Test
  void removingAGuardFromAnotherFileCounts() {
    project.java("Keys", "");

    assertThat(active(since("HEAD"))).containsExactly("Shop.java:3 refund");
  }

  @Test
  void deletingTheGuardsFileCountsAndTheWorkTreeStaysAsItIs() throws Exception {
    Files.delete(root.resolve("src/main/java/Keys.java"));

    assertThat(active(since("HEAD"))).containsExactly("Shop.java:3 refund");
    assertThat(git.status().call().getUncommittedChanges())
        .containsExactly("src/main/java/Keys.java");
    assertThat(git.status().call().getUntracked()).isEmpty();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFileBehindASymbolicLinkIsComparedUnderItsRealPath() throws Exception {
    String old = "class Pay { void send() { fault(\"old\");";
    project.file("shared/Pay.txt", old + " } }");
    Files.createSymbolicLink(
        root.resolve("src/main/java/Pay.java"), root.resolve("shared/Pay.txt"));
    commit();
    project.file("shared/Pay.txt", old + " fault(\"new\"); } }");

    assertThat(active(since("HEAD"))).contains("Pay.java:1 new").doesNotContain("Pay.java:1 old");
  }

  @Test
  void aBaselineAndARefDoNotAddUpToExcuseASecondCopy() {
    Path file = Baseline.defaultFile(root);
    Baseline.record(project.check(), file);
    project.java("Shop", "void buy() { fault(\"order\");\n fault(\"order\"); }");
    Report baselined = Baseline.read(file).apply(project.check());

    assertThat(Since.apply(baselined, project.modules(""), "HEAD", project::check).active())
        .hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"no-such-branch", "HEAD~9", "", "a b", "0123456789012345678901234567890123456789"})
  void anUnknownRefIsAnErrorEvenWithoutFindings(String ref) {
    project.java("Shop", "");

    assertThatThrownBy(() -> since(ref))
        .isInstanceOf(FaultlineException.class)
        .hasMessageContaining("Cannot compare with '" + ref + "'");
  }

  private Report since(String ref) {
    return Since.apply(project.check(), project.modules(""), ref, project::check);
  }

  private void commit() throws GitAPIException {
    git.add().addFilepattern(".").call();
    git.commit().setMessage("Change").setSign(false).setNoVerify(true).call();
  }
}
