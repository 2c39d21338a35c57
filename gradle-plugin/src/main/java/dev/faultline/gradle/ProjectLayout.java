package dev.faultline.gradle;

import dev.faultline.gradle.Description.Detail;
import java.io.File;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.component.ComponentIdentifier;
import org.gradle.api.artifacts.component.ProjectComponentIdentifier;
import org.gradle.api.artifacts.result.ResolvedComponentResult;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.SourceDirectorySet;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.compile.JavaCompile;
import org.jspecify.annotations.Nullable;

/** Reads a project's folders and dependencies. Gradle asks once the build is configured. */
final class ProjectLayout {
  private static final Pattern TEST_SET =
      Pattern.compile("test.*|.*(Test|[-_]test)s?|it|aat|e2e|jmh");
  private static final List<String> DEPLOYING_PLUGINS =
      List.of(
          "application",
          "war",
          "ear",
          "org.springframework.boot",
          "io.quarkus",
          "io.micronaut.application",
          "com.google.cloud.tools.jib");

  private final Project project;

  ProjectLayout(Project project) {
    this.project = project;
  }

  void configure(DescribeTask task) {
    task.getValues().set(project.provider(() -> description().values()));
    task.getNamedFiles()
        .from((Callable<Object>) () -> List.of(sources(), resources(), tests(), libraries()));
    // Whatever generates code or resources has then run.
    task.dependsOn(
        (Callable<Object>) () -> sets(false).map(SourceSet::getClassesTaskName).toList());
    task.mustRunAfter(
        (Callable<Object>) () -> sets(true).map(SourceSet::getClassesTaskName).toList());
  }

  private Description description() {
    boolean isUnique =
        project.getRootProject().getAllprojects().stream()
                .filter(each -> each.getName().equals(project.getName()))
                .count()
            == 1;
    return new Description(Description.Kind.LAYOUT, project.getPath(), project.getProjectDir())
        .put(Detail.NAME, isUnique ? project.getName() : project.getPath())
        .put(Detail.OUTPUT, output())
        .putAll(Detail.SOURCES, sources())
        .putAll(Detail.RESOURCES, resources())
        .putAll(Detail.TESTS, tests())
        .put(
            Detail.ENCODING,
            sets(false).map(this::encoding).filter(Objects::nonNull).findFirst().orElse(null))
        .put(
            Detail.DEPLOYABLE,
            DEPLOYING_PLUGINS.stream().anyMatch(project.getPluginManager()::hasPlugin))
        .putAll(Detail.DEPENDENCIES, dependencies())
        .putAll(Detail.LIBRARIES, libraries().getFiles());
  }

  private List<File> sources() {
    return folders(sets(false).map(SourceSet::getAllJava), "src/main/java").toList();
  }

  private List<File> resources() {
    return folders(sets(false).map(SourceSet::getResources), "src/main/resources")
        .filter(this::isWritten)
        .toList();
  }

  private List<File> tests() {
    return folders(sets(true).map(SourceSet::getAllSource), "src/test")
        .filter(this::isWritten)
        .toList();
  }

  /** A project without source sets, such as one for Android, has the usual folders. */
  private Stream<File> folders(Stream<SourceDirectorySet> sets, String usual) {
    return sets(false).findAny().isEmpty()
        ? Stream.of(project.file(usual))
        : sets.flatMap(set -> set.getSrcDirs().stream()).distinct();
  }

  private boolean isWritten(File folder) {
    return !folder.toPath().startsWith(output().toPath())
        && !project.getProjectDir().toPath().startsWith(folder.toPath());
  }

  private File output() {
    return project.getLayout().getBuildDirectory().get().getAsFile();
  }

  private @Nullable String encoding(SourceSet set) {
    return project
        .getTasks()
        .named(set.getCompileJavaTaskName(), JavaCompile.class)
        .get()
        .getOptions()
        .getEncoding();
  }

  private List<String> dependencies() {
    boolean isIncluded = isIncluded();
    return classpaths()
        .flatMap(
            classpath -> classpath.getIncoming().getResolutionResult().getAllComponents().stream())
        .map(ResolvedComponentResult::getId)
        .filter(id -> isInThisBuild(id, isIncluded))
        .map(id -> ((ProjectComponentIdentifier) id).getProjectPath())
        .filter(path -> !path.equals(project.getPath()))
        .distinct()
        .toList();
  }

  private FileCollection libraries() {
    boolean isIncluded = isIncluded();
    return project.files(
        classpaths()
            .map(
                classpath ->
                    classpath
                        .getIncoming()
                        .artifactView(
                            view ->
                                view.lenient(true)
                                    .componentFilter(id -> !isInThisBuild(id, isIncluded)))
                        .getFiles())
            .toList());
  }

  private boolean isIncluded() {
    return project.getGradle().getParent() != null;
  }

  /** To the main build, a project of an included one is a library like any other. */
  private static boolean isInThisBuild(ComponentIdentifier id, boolean isIncluded) {
    return id instanceof ProjectComponentIdentifier other
        && (isIncluded || other.getBuild().getBuildPath().equals(":"));
  }

  private Stream<Configuration> classpaths() {
    return sets(false)
        .flatMap(
            set ->
                Stream.of(
                    set.getCompileClasspathConfigurationName(),
                    set.getRuntimeClasspathConfigurationName()))
        .map(project.getConfigurations()::getByName);
  }

  private Stream<SourceSet> sets(boolean ofTests) {
    return Stream.ofNullable(project.getExtensions().findByType(SourceSetContainer.class))
        .flatMap(Collection::stream)
        .filter(set -> TEST_SET.matcher(set.getName()).matches() == ofTests);
  }
}
