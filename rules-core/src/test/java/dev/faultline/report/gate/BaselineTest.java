package dev.faultline.report.gate;

import static dev.faultline.report.Scripted.active;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.BaselineChange;
import dev.faultline.FailOn;
import dev.faultline.FaultlineException;
import dev.faultline.report.Report;
import dev.faultline.report.Scripted;
import dev.faultline.report.Status;
import dev.faultline.report.render.TextReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineTest {
  private static final String BUY = "void buy() { fault(\"order\").to(shop); }";

  @TempDir Path root;
  private Path file;
  private Scripted project;

  @BeforeEach
  void recordOneFault() {
    file = Baseline.defaultFile(root);
    project = new Scripted(root).java("Shop", BUY);
    Baseline.record(project.check(), file);
  }

  @Test
  void holdsOneSortedLinePerFinding() throws IOException {
    Baseline.record(project.java("Cart", "void add() { nit(\"item\"); }").check(), file);

    assertThat(Files.readString(file).replaceAll("\\p{XDigit}{8}", "HASH"))
        .isEqualTo(
            """
            {
              "version": 1,
              "findings": [
                {"file":"src/main/java/Cart.java","member":"Cart#add","rule":"retry-no-backoff","subject":"item","code":"HASH"},
                {"file":"src/main/java/Shop.java","member":"Shop#buy","rule":"retry-on-write","subject":"order","code":"HASH","paths":1}
              ]
            }
            """);
  }

  @Test
  void survivesMovedLinesReformattingAndNewWording() throws IOException {
    String recorded = Files.readString(file);
    project
        .java("Shop", "int added;\n\nvoid buy()\n{\n\tfault(\n  \"order\")\n  .to( shop );\n}")
        .wording("Another way to say %s.");

    assertThat(check().active()).isEmpty();
    Baseline.record(project.check(), file);
    assertThat(file).hasContent(recorded);
  }

  @Test
  void survivesAnotherCheckoutPath(@TempDir Path elsewhere) {
    Report report = new Scripted(elsewhere).java("Shop", BUY).check();

    assertThat(Baseline.read(file).apply(report).having(Status.BASELINED)).hasSize(1);
  }

  @Test
  void followsAFileThatMovesToAnotherFolder() throws IOException {
    Path moved = Files.createDirectories(root.resolve("src/main/java/moved")).resolve("Shop.java");
    Files.move(root.resolve("src/main/java/Shop.java"), moved);

    assertThat(check().active()).isEmpty();
  }

  @Test
  void aSecondCopyInTheSameMethodIsNewEvenIfItComesFirst() {
    project.java(
        "Shop", "void buy() {\n fault(\"order\").to(backup);\n fault(\"order\").to(shop);\n}");

    assertThat(active(check())).containsExactly("Shop.java:3 order");
  }

  @Test
  void survivesARenamedMethod() {
    project.java("Shop", BUY.replace("buy", "purchase"));
    assertThat(check().active()).isEmpty();
  }

  @Test
  void survivesARenamedClass() throws IOException {
    Files.delete(root.resolve("src/main/java/Shop.java"));
    project.java("Store", BUY);
    assertThat(check().active()).isEmpty();
  }

  @Test
  void mendingOneMethodDoesNotExcuseTheSameFaultInAnother() {
    project.java("Shop", "void buy() {}\n" + BUY.replace("buy", "rent"));
    assertThat(active(check())).containsExactly("Shop.java:3 order");
  }

  @Test
  void otherCodeInPlaceOfADeletedMethodIsNew() {
    project.java("Shop", "void rent() { fault(\"order\").to(agency); }");
    assertThat(active(check())).containsExactly("Shop.java:2 order");
  }

  @Test
  void anotherSubjectAtTheSamePlaceIsNew() {
    project.java("Shop", BUY.replace("order", "refund"));

    assertThat(active(check())).containsExactly("Shop.java:2 refund");
  }

  @Test
  void aFixedFindingPassesAndIsCountedAsStale() {
    project.java("Shop", "");

    assertThat(check().passed()).isTrue();
    assertThat(TextReport.notes(check())).singleElement().asString().contains("holds 1 finding");
  }

  @Test
  void pruningRemovesWhatIsGoneAndAdmitsNothing() throws IOException {
    Files.delete(root.resolve("src/main/java/Shop.java"));
    project.java("Cart", "void add() { fault(\"item\"); }");

    assertThat(Baseline.prune(project.check(), file)).isEqualTo(new BaselineChange(file, 0, 0, 1));
    assertThat(active(check())).containsExactly("Cart.java:2 item");
  }

  @Test
  void pruningKeepsTheEntriesOfRulesThatAreOff() {
    project.ruleset("rules: {retry-on-write: off}");

    assertThat(check().gate().stale()).isZero();
    assertThat(Baseline.prune(project.check(), file).entries()).isEqualTo(1);
  }

  @Test
  void aPartialRunKeepsTheOtherEntries() {
    project.java("Cart", "void add() { fault(\"item\"); }");
    Report cartOnly = project.check(project.modules("src/main/java/Cart.java"));

    assertThat(Baseline.read(file).apply(cartOnly).gate().stale()).isZero();
    assertThat(Baseline.record(cartOnly, file)).isEqualTo(new BaselineChange(file, 2, 1, 0));
    assertThat(check().active()).isEmpty();
  }

  @Test
  void aCheckThatIsNotWholeLeavesTheFileAlone() throws IOException {
    String recorded = Files.readString(file);
    Report broken = project.java("Shop", "void cut() { (").check();

    assertThatThrownBy(() -> Baseline.record(broken, file))
        .hasMessageContainingAll("was not written", "Shop.java");
    assertThat(file).hasContent(recorded);
  }

  @Test
  void anUndecidedSiteIsAcceptedUntilItBecomesAFinding() {
    project.java("Shop", BUY.replace("fault", "doubt"));
    assertThat(Baseline.record(project.check(), file))
        .isEqualTo(new BaselineChange(file, 0, 0, 1, 1));
    assertThat(check().failingOn(FailOn.UNDECIDED).passed()).isTrue();
    project.java("Shop", BUY);
    assertThat(active(check())).containsExactly("Shop.java:2 order");
  }

  @Test
  void anAcceptedFindingThatTurnsUndecidedStaysAccepted() {
    project.java("Shop", BUY.replace("fault", "doubt"));
    assertThat(check().undecided()).hasSize(1);
    assertThat(check().open()).isEmpty();
    assertThat(check().gate().stale()).isZero();
  }

  @Test
  void bothSpellingsOfAnAccentAreOne() throws IOException {
    Baseline.record(project.java("Shop", BUY.replace("order", "caf\u00e9")).check(), file);
    Files.writeString(file, Normalizer.normalize(Files.readString(file), Normalizer.Form.NFD));

    assertThat(check().active()).isEmpty();
  }

  @Test
  void readsAFileAsEditorsAndMergesLeaveIt() throws IOException {
    String edited = Files.readString(file).replace("\"}\n", "\"},\n\n").replace("\n", "\r\n");
    Files.writeString(file, "\uFEFF" + edited);

    assertThat(check().active()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                        | it is empty
          {"findings": []}                          | needs "version": 1
          {"version": 2, "entries": {}}             | Upgrade Faultline
          {"version": 1}                            | no list "findings"
          {"version": 1, "findings": [{"file":3}]}  | finding 1 has no text "file"
          {"version": 1, "findings": [<<<<<<< HEAD  | not valid JSON at line 1
          {"version": 1, "findings": []} {}         | not valid JSON
          """)
  void aCorruptOrNewerFileIsAClearError(String content, String cause) throws IOException {
    Files.writeString(file, content);

    assertThatThrownBy(() -> Baseline.read(file))
        .isInstanceOf(FaultlineException.class)
        .hasMessageContainingAll(file.toString(), cause);
  }

  private Report check() {
    return Baseline.read(file).apply(project.check());
  }
}
