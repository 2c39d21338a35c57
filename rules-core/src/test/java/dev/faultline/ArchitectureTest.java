package dev.faultline;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final List<String> STAGES =
      List.of(
          "ruleset", "source", "parse", "program", "facts", "rules", "advice", "report", "fix",
          "engine");
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/test/"))
          .importPackages("dev.faultline");

  @Test
  void aStageKnowsOnlyThoseBeforeIt() {
    for (int i = 0; i < STAGES.size() - 1; i++) {
      String[] later =
          STAGES.stream().skip(i + 1).map(ArchitectureTest::stage).toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(stage(STAGES.get(i)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .check(CLASSES);
    }
  }

  @Test
  void theFamiliesAskTheSharedAnalysisOnlyThroughItsQuestions() {
    noClasses()
        .that()
        .resideOutsideOfPackage(stage("program"))
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "dev\\.faultline\\.program\\.(Memo|Resolution|search\\..*|resolve\\.(?!Classpath).*"
                + "|calls\\.(Dispatch|Callers|Strategies|CallGaps)"
                + "|flow\\.(Backflow|Aliases|Arguments|Beans|Containers|Fillings|Heap|OwnFields|FieldUses|Locals)"
                + "|paths\\.(Interpreter|Evaluator|State|Variables|HeldValues|Gatekeepers))")
        .check(CLASSES);
  }

  @Test
  void namesAndSearchesKnowNothingOfScenarios() {
    noClasses()
        .that()
        .resideInAnyPackage(
            stage("program.resolve"),
            stage("program.search"),
            stage("program.calls"),
            stage("program.flow"))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(stage("program.paths"))
        .check(CLASSES);
  }

  @Test
  void aPackageIsSmallEnoughToReadItsListOfFiles() {
    assertThat(topLevelClasses().collect(Collectors.groupingBy(JavaClass::getPackageName)))
        .allSatisfy((name, classes) -> assertThat(classes).as(name).hasSizeLessThanOrEqualTo(30));
  }

  @Test
  void noTwoClassesShareAName() {
    assertThat(topLevelClasses().map(JavaClass::getSimpleName)).doesNotHaveDuplicates();
  }

  /** Without those that Drools generates. */
  private static Stream<JavaClass> topLevelClasses() {
    return CLASSES.stream()
        .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
        .filter(type -> !type.getPackageName().startsWith("dev.faultline.rules"));
  }

  @Test
  void onlyParseUsesJavaParser() {
    noClasses()
        .that()
        .resideOutsideOfPackage(stage("parse"))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.github.javaparser..")
        .check(CLASSES);
  }

  @Test
  void onlyRulesUsesDrools() {
    noClasses()
        .that()
        .resideOutsideOfPackage(stage("rules"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.drools..", "org.kie..")
        .check(CLASSES);
  }

  @Test
  void thePublicApiShowsOnlyItselfAndTheJdk() {
    Stream<JavaClass> shown =
        CLASSES.stream()
            .filter(
                type ->
                    type.getPackageName().equals("dev.faultline")
                        && type.getModifiers().contains(JavaModifier.PUBLIC))
            .flatMap(type -> type.getMembers().stream())
            .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
            .flatMap(member -> member.getAllInvolvedRawTypes().stream());

    assertThat(shown.filter(type -> !type.isPrimitive()).map(JavaClass::getPackageName).distinct())
        .allMatch(name -> name.equals("dev.faultline") || name.startsWith("java."));
  }

  private static String stage(String name) {
    return "dev.faultline." + name + "..";
  }
}
