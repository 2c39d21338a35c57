package dev.faultline.gradle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A build in a temporary folder, run by a real Gradle against the jar that was just packaged. */
final class GradleBuild {
  static final String VERSION = System.getProperty("version");
  static final String PLUGIN = "id 'dev.faultline' version '" + VERSION + "'";

  private static final String QUICK_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  private final Path root;
  private final Path home;

  record Outcome(boolean passed, String log) {}

  /** {@code home} holds the repository and Gradle's own files, which the builds share. */
  GradleBuild(Path root, Path home) throws IOException {
    this.root = root;
    this.home = home;
    file(
        "settings.gradle",
        """
        pluginManagement { repositories { maven { url = uri('%s') }; maven { url = uri('%s') } } }
        rootProject.name = 'shop'
        include 'audit', 'web'
        """
            .formatted(
                home.resolve("repository").toUri(),
                Path.of(System.getProperty("outerRepository")).toUri()));
    file(
        "gradle.properties",
        """
        org.gradle.jvmargs=-Xmx512m -XX:MaxMetaspaceSize=400m %s
        org.gradle.configuration-cache=true
        org.gradle.warning.mode=fail
        org.gradle.daemon.idletimeout=120000
        faultline.maxHeapSize=512m
        """
            .formatted(QUICK_JVM));
  }

  /** Lays out what {@code mvn install} would. */
  static void install(Path home) throws IOException {
    install(home, "faultline-parent", "../pom.xml");
    install(home, "faultline-gradle-plugin", "pom.xml");
    install(home, "faultline-gradle-plugin", "target/faultline-gradle-plugin-" + VERSION + ".jar");
    install(home, "dev.faultline.gradle.plugin", "marker/pom.xml");
  }

  private static void install(Path home, String artifact, String file) throws IOException {
    Path folder =
        Files.createDirectories(
            home.resolve("repository/dev/faultline/" + artifact + "/" + VERSION));
    Files.copy(
        Path.of(file),
        folder.resolve(artifact + "-" + VERSION + (file.endsWith(".jar") ? ".jar" : ".pom")));
  }

  GradleBuild file(String path, String text) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    Files.writeString(root.resolve(path), text);
    return this;
  }

  Outcome run(String... arguments) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getProperty("gradle"),
                "--offline",
                "--console=plain",
                "-g",
                home.toString()));
    command.addAll(List.of(arguments));
    Path log = Files.createTempFile(home, "build", ".log");
    ProcessBuilder gradle =
        new ProcessBuilder(command)
            .directory(root.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    gradle.environment().put("JAVA_HOME", System.getProperty("java.home"));
    gradle.environment().put("JAVA_TOOL_OPTIONS", QUICK_JVM);
    Process process = gradle.start();
    assertThat(process.waitFor(10, TimeUnit.MINUTES)).as("Gradle has ended").isTrue();
    return new Outcome(process.exitValue() == 0, Files.readString(log));
  }

  String passes(String... arguments) throws IOException, InterruptedException {
    Outcome outcome = run(arguments);
    assertThat(outcome.passed()).as(outcome.log()).isTrue();
    return outcome.log();
  }

  String fails(String... arguments) throws IOException, InterruptedException {
    Outcome outcome = run(arguments);
    assertThat(outcome.passed()).as(outcome.log()).isFalse();
    return outcome.log();
  }
}
