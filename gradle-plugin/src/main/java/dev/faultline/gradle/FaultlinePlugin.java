package dev.faultline.gradle;

import dev.faultline.gradle.Description.Detail;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.file.Directory;
import org.gradle.api.file.RegularFile;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.language.base.plugins.LifecycleBasePlugin;

/**
 * The plugin {@code dev.faultline}. It checks the project that applies it, and those below that do
 * not, and follows calls through the whole build.
 */
public class FaultlinePlugin implements Plugin<Project> {
  private static final String CHECK = "faultlineCheck";
  private static final String ANALYZE = "faultlineAnalyze";
  private static final String BASELINE = "faultlineBaseline";
  private static final String FIX = "faultlineFix";
  private static final String LAYOUT = "faultlineLayout";
  private static final String SETTINGS = "faultlineSettings";

  @Override
  public void apply(Project project) {
    project.getPluginManager().apply(LifecycleBasePlugin.class);
    Project root = project.getRootProject();
    if (!has(root, ANALYZE)) {
      registerForWholeBuild(root);
    }
    Provider<RegularFile> verdict =
        inOutput(root, "verdicts")
            .map(
                folder ->
                    folder.file(
                        UUID.nameUUIDFromBytes(project.getPath().getBytes(StandardCharsets.UTF_8))
                            + ".txt"));
    registerSettings(project, verdict);
    project
        .getTasks()
        .register(
            CHECK,
            CheckTask.class,
            task -> {
              describe(task, "Checks the sources against the API error model.");
              task.getVerdict().set(verdict);
              task.getPassed().set(inOutput(project, "").map(folder -> folder.file("passed.txt")));
              task.dependsOn(
                  root.getTasks().named(ANALYZE), tasksNamed(CHECK, project.getSubprojects()));
            });
    project.allprojects(
        each ->
            each.getPlugins()
                .withType(
                    LifecycleBasePlugin.class,
                    base ->
                        each.getTasks()
                            .named(LifecycleBasePlugin.CHECK_TASK_NAME)
                            .configure(
                                check ->
                                    check.dependsOn((Callable<Object>) () -> nearestCheck(each)))));
  }

  private static void registerForWholeBuild(Project root) {
    root.allprojects(
        each ->
            each.getTasks()
                .register(
                    LAYOUT,
                    DescribeTask.class,
                    task -> {
                      task.getFile()
                          .set(inOutput(each, "").map(folder -> folder.file("layout.properties")));
                      new ProjectLayout(each).configure(task);
                    }));
    root.getTasks()
        .register(
            ANALYZE,
            AnalyzeTask.class,
            task -> {
              task.getReports()
                  .convention(root.getLayout().getBuildDirectory().dir("reports/faultline"));
              task.mustRunAfter(BASELINE, FIX);
            });
    root.getTasks()
        .register(
            BASELINE,
            BaselineTask.class,
            task -> describe(task, "Records today's findings, so that only new ones fail."));
    root.getTasks()
        .register(
            FIX, FixTask.class, task -> describe(task, "Mends the findings that have edits."));
    root.getTasks()
        .withType(EngineTask.class)
        .configureEach(
            task -> {
              task.getDescriptions()
                  .from(
                      tasksNamed(LAYOUT, root.getAllprojects()),
                      tasksNamed(SETTINGS, root.getAllprojects()));
              task.getGivenProperties()
                  .set(root.getProviders().gradlePropertiesPrefixedBy("faultline."));
              task.getVerdicts().set(inOutput(root, "verdicts"));
              task.getCache().set(inOutput(root, "cache"));
              task.getEngineFolder()
                  .set(new File(root.getGradle().getGradleUserHomeDir(), "faultline"));
              task.getMaxHeapSize()
                  .convention(
                      root.getProviders().gradleProperty("faultline.maxHeapSize").orElse("2g"));
            });
  }

  private static void registerSettings(Project project, Provider<RegularFile> verdict) {
    FaultlineExtension settings =
        project.getExtensions().create("faultline", FaultlineExtension.class);
    Function<String, Provider<String>> property =
        name ->
            project
                .getProviders()
                .gradleProperty("faultline." + name)
                .filter(value -> !value.isBlank());
    settings
        .getSkip()
        .convention(
            project
                .getProviders()
                .gradleProperty("faultline.skip")
                .map(value -> value.isEmpty() || Boolean.parseBoolean(value)));
    settings.getFailOn().convention(property.apply("failOn"));
    settings.getRuleset().convention(property.apply("ruleset"));
    settings.getSince().convention(property.apply("since"));
    settings
        .getBaseline()
        .convention(
            project
                .getRootProject()
                .getLayout()
                .getProjectDirectory()
                .file(property.apply("baseline")));
    Configuration rules =
        project
            .getConfigurations()
            .create(
                "faultlineRules",
                configuration -> {
                  configuration.setDescription("Jars that hold Faultline rulesets.");
                  configuration.setCanBeConsumed(false);
                });
    project
        .getTasks()
        .register(
            SETTINGS,
            DescribeTask.class,
            task -> {
              task.getFile()
                  .set(inOutput(project, "").map(folder -> folder.file("settings.properties")));
              task.getNamedFiles().from(rules);
              task.getValues()
                  .set(
                      project.provider(
                          () ->
                              new Description(
                                      Description.Kind.SETTINGS,
                                      project.getPath(),
                                      project.getProjectDir())
                                  .put(Detail.SKIP, settings.getSkip().getOrNull())
                                  .put(Detail.FAIL_ON, settings.getFailOn().getOrNull())
                                  .put(Detail.RULESET, settings.getRuleset().getOrNull())
                                  .put(
                                      Detail.BASELINE,
                                      settings.getBaseline().getAsFile().getOrNull())
                                  .put(Detail.SINCE, settings.getSince().getOrNull())
                                  .putAll(Detail.RULESET_JARS, rules.getFiles())
                                  .put(Detail.VERDICT, verdict.get().getAsFile())
                                  .values()));
            });
  }

  private static TaskProvider<Task> nearestCheck(Project project) {
    return has(project, CHECK)
        ? project.getTasks().named(CHECK)
        : nearestCheck(Objects.requireNonNull(project.getParent()));
  }

  /** Asked late, since projects that are configured after this one may apply the plugin too. */
  private static Callable<Object> tasksNamed(String name, Collection<Project> projects) {
    return () ->
        projects.stream()
            .filter(each -> has(each, name))
            .map(each -> each.getTasks().named(name))
            .toList();
  }

  private static boolean has(Project project, String task) {
    return project.getTasks().getNames().contains(task);
  }

  private static Provider<Directory> inOutput(Project project, String folder) {
    return project.getLayout().getBuildDirectory().dir("faultline/" + folder);
  }

  private static void describe(Task task, String description) {
    task.setGroup(LifecycleBasePlugin.VERIFICATION_GROUP);
    task.setDescription(description);
  }
}
