package dev.faultline.source.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.FaultlineException;
import dev.faultline.source.Applications;
import dev.faultline.source.SourceFile;
import dev.faultline.source.SourceModule;
import dev.faultline.source.Sources;
import dev.faultline.testing.Project;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Modules and applications, as read from build files. */
class ModulesTest {
  @TempDir Path root;

  @Test
  void readsInheritedAndInterpolatedDependenciesButNotThoseOfTests() {
    parent(dependsOn("common"));
    module("common", "");
    module("api", "");
    module("fixtures", "");
    module(
        "app",
        """
        <properties><contract>api</contract></properties>
        <dependencies>
          <dependency><groupId>${project.groupId}</groupId><artifactId>${contract}</artifactId></dependency>
          <dependency><groupId>acme</groupId><artifactId>fixtures</artifactId><scope>test</scope></dependency>
          <dependency><groupId>other</groupId><artifactId>fixtures</artifactId></dependency>
        </dependencies>""");
    assertThat(named("app").dependencies()).containsExactly("api", "common");
  }

  @Test
  void knowsALibrarysVersionFromTheBuildFilesOrTheJars() {
    parent(
        """
        <properties><http.version>5.1.0</http.version></properties>
        <dependencyManagement><dependencies><dependency>
          <groupId>acme</groupId><artifactId>http</artifactId><version>${http.version}</version>
        </dependency></dependencies></dependencyManagement>""");
    module("app", dependsOn("common"));
    module("common", dependsOn("http", "json"));
    write("tool/build.gradle", "dependencies { implementation 'acme:http:4.12.0' }");
    write("tool/src/main/java/Tool.java", "class Tool {}");
    Sources sources = new Sources(FolderLayout.of(root, List.of(Path.of("xml-2.0.jar")), null));
    assertThat(
            Stream.of("http", "json", "xml", "mail")
                .map(name -> sources.library(sources.java().get(0), "acme:" + name)))
        .containsExactly("5.1.0", "", "2.0", null);
    assertThat(sources.library(sources.java().get(2), "acme:http")).isEqualTo("4.12.0");
  }

  @Test
  void servicesShareTheirLibraryButNotEachOther() {
    parent("");
    module("common", "");
    module("orders", dependsOn("common"));
    module("billing", dependsOn("common"));
    write(
        "dist/pom.xml",
        "<project><packaging>pom</packaging>" + dependsOn("orders", "billing") + "</project>");
    assertThat(meet("orders", "common")).isTrue();
    assertThat(meet("billing", "common")).isTrue();
    assertThat(meet("orders", "billing")).isFalse();
  }

  @Test
  void eachModuleCallsItsOwnClassOfAName() {
    parent("");
    module("careful", "");
    module("careless", "");
    String caller =
        """
        class Login {
          void refused(Account account) {
            System.out.println(account.label()); %s
          }
        }
        """;
    String account = "class Account { String name, password; String label() { return %s; } }";
    new Project(root)
        .file("careful/src/main/java/Account.java", account.formatted("name"))
        .file("careful/src/main/java/Login.java", caller.formatted(""))
        .file("careless/src/main/java/Account.java", account.formatted("password"))
        .file("careless/src/main/java/Login.java", caller.formatted("// finding: log-secret"))
        .verify("log-secret");
  }

  @Test
  void warsAndSpringBootModulesAreDeployable() {
    parent("");
    module("lib", "");
    module("web", "<packaging>war</packaging>");
    module(
        "boot",
        "<build><plugins><plugin><artifactId>spring-boot-maven-plugin</artifactId></plugin></plugins></build>");
    assertThat(modules(root).stream().filter(SourceModule::deployable).map(SourceModule::name))
        .containsExactly("boot", "web");
  }

  @Test
  void aChildFolderBringsItsBuildAlong() {
    parent("<modules><module>api</module><module>app</module></modules>");
    module("api", "");
    module("app", dependsOn("api"));
    assertThat(BuildRoot.of(root.resolve("app"))).isEqualTo(root);
    assertThat(modules(root.resolve("app")).stream().flatMap(module -> module.files().stream()))
        .extracting(SourceModule.Entry::requested)
        .containsExactly(false, true);
  }

  @Test
  void twoCopiesOfABuildStayApart() {
    for (String copy : List.of("old", "new")) {
      write(
          copy + "/lib/pom.xml",
          "<project><groupId>acme</groupId><artifactId>lib</artifactId></project>");
      write(
          copy + "/app/pom.xml",
          "<project><artifactId>app</artifactId>" + dependsOn("lib") + "</project>");
    }
    assertThat(named("app (old/app)").dependencies()).containsExactly("lib (old/lib)");
    assertThat(named("app (new/app)").dependencies()).containsExactly("lib (new/lib)");
  }

  @Test
  void theDeclaredEncodingHoldsUnlessOneIsGiven() {
    parent(
        "<properties><charset>GBK</charset><project.build.sourceEncoding>${charset}</project.build.sourceEncoding></properties>");
    module("app", "");
    assertThat(named("app").encoding()).isEqualTo(Charset.forName("GBK"));
    assertThat(FolderLayout.of(root, List.of(), StandardCharsets.ISO_8859_1))
        .extracting(SourceModule::encoding)
        .containsOnly(StandardCharsets.ISO_8859_1);
  }

  @Test
  void anUnknownEncodingIsAnError() {
    parent(
        "<properties><project.build.sourceEncoding>UTF-9</project.build.sourceEncoding></properties>");
    assertThatThrownBy(() -> modules(root))
        .isInstanceOf(FaultlineException.class)
        .hasMessageContaining("UTF-9");
  }

  @Test
  void neitherReadsEntitiesNorLoopsOnProperties() {
    write("name.txt", "fetched");
    write(
        "pom.xml",
        """
        \uFEFF<?xml version="1.0"?>
        <!DOCTYPE project SYSTEM "missing.dtd" [<!ENTITY name SYSTEM "%s">]>
        <project>
          <artifactId>shop&name;</artifactId>
          <description>By Bj&oslash;rn</description>
          <properties><project.build.sourceEncoding>${a}</project.build.sourceEncoding><a>${a}${a}</a></properties>
        </project>"""
            .formatted(root.resolve("name.txt").toUri()));
    assertThat(named("shop").warnings()).isEmpty();
  }

  @Test
  void aMalformedPomIsNamedAndItsSourcesAreStillChecked() {
    write("app/pom.xml", "<project>");
    write("app/src/main/java/A.java", "");
    assertThat(named("app").files()).hasSize(1);
    assertThat(named("app").warnings())
        .singleElement()
        .asString()
        .contains("pom.xml cannot be read");
  }

  @Test
  void readsGradleScripts() {
    write("settings.gradle", "rootProject.children.each { it.name = \"shop-${it.name}\" }");
    write("build.gradle", "subprojects { compileJava.options.encoding = 'GBK' }");
    for (String library : List.of("core", "order-api", "libs/money", "fixtures", "old")) {
      write(library + "/build.gradle", "plugins { id 'org.springframework.boot' apply false }");
    }
    write(
        "app/build.gradle.kts",
        """
        plugins { id("org.springframework.boot") }
        dependencies {
          implementation(project(":shop-core"))
          api(projects.orderApi)
          runtimeOnly(project(path = ":libs:money"))
          testImplementation(project(":fixtures"))
          // implementation(project(":old"))
        }""");
    assertThat(named("app").dependencies()).containsExactly("core", "money", "order-api");
    assertThat(named("app").encoding()).isEqualTo(Charset.forName("GBK"));
    assertThat(named("app").deployable()).isTrue();
    assertThat(named("core").deployable()).isFalse();
  }

  private void parent(String body) {
    write(
        "pom.xml",
        "<project><groupId>acme</groupId><artifactId>parent</artifactId><packaging>pom</packaging>"
            + body
            + "</project>");
  }

  private void module(String name, String body) {
    write(
        name + "/pom.xml",
        """
        <project>
          <parent><groupId>acme</groupId><artifactId>parent</artifactId></parent>
          <artifactId>%s</artifactId>%s
        </project>"""
            .formatted(name, body));
    write(name + "/src/main/java/Same.java", "class Same {}");
  }

  private static String dependsOn(String... names) {
    return Stream.of(names)
        .map(
            name ->
                "<dependency><groupId>acme</groupId><artifactId>"
                    + name
                    + "</artifactId></dependency>")
        .collect(Collectors.joining("", "<dependencies>", "</dependencies>"));
  }

  private void write(String path, String text) {
    new Project(root).file(path, text);
  }

  private static List<SourceModule> modules(Path path) {
    return FolderLayout.of(path, List.of(), null);
  }

  private SourceModule named(String name) {
    return modules(root).stream()
        .filter(module -> module.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private boolean meet(String first, String second) {
    List<Applications> both =
        new Sources(modules(root))
            .java().stream()
                .filter(file -> List.of(first, second).contains(file.module().name()))
                .map(SourceFile::applications)
                .toList();
    return both.get(0).overlaps(both.get(1));
  }
}
