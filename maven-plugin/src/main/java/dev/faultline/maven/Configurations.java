package dev.faultline.maven;

import dev.faultline.FailOn;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** Reads the projects' POMs, since Maven configures a goal only when its module's turn comes. */
final class Configurations {
  static final String PLUGIN = "dev.faultline:faultline-maven-plugin";
  static final String PROPERTY_PREFIX = "faultline.";

  private static final String COMPILER = "org.apache.maven.plugins:maven-compiler-plugin";

  private final MavenSession session;

  Configurations(MavenSession session) {
    this.session = session;
  }

  /** Whether a project's POM binds {@code check}, or unbinds it with the phase {@code none}. */
  static boolean declaresCheck(MavenProject project) {
    return checks(project.getPlugin(PLUGIN)).findAny().isPresent();
  }

  /** The settings with which {@code check} runs in a project's lifecycle. */
  Settings ofLifecycle(MavenProject project) {
    List<PluginExecution> declared = checks(plugin(project, PLUGIN)).toList();
    Optional<PluginExecution> bound =
        declared.stream().filter(execution -> !"none".equals(execution.getPhase())).findFirst();
    return settings(project, bound, bound.isEmpty() && !declared.isEmpty());
  }

  /** The settings with which {@code check} runs when it is named on the command line. */
  Settings ofCommandLine(MavenProject project, String executionId) {
    Optional<PluginExecution> execution =
        executions(plugin(project, PLUGIN))
            .filter(each -> each.getId().equals(executionId))
            .findFirst();
    return settings(project, execution, false);
  }

  /** Reads the parameter {@code failOn}. */
  static FailOn failOn(String value) {
    return value.isBlank() ? FailOn.ERROR : FailOn.parse(value.strip());
  }

  /** The jars that a project adds to the plugin, which may hold rulesets. */
  static List<Dependency> pluginDependencies(MavenProject project) {
    Plugin plugin = plugin(project, PLUGIN);
    return plugin == null ? List.of() : plugin.getDependencies();
  }

  Optional<String> encoding(MavenProject project) {
    return Stream.ofNullable(plugin(project, COMPILER))
        .flatMap(plugin -> value(plugin, "encoding").stream())
        .filter(name -> !name.contains("${"))
        .findFirst()
        .or(() -> property(project, "project.build.sourceEncoding"))
        .map(String::strip)
        .filter(name -> !name.isEmpty());
  }

  /** The source folders that build-helper-maven-plugin adds once a project's build has started. */
  static List<String> addedSources(MavenProject project, String goal) {
    return folders(
        project.getPlugin("org.codehaus.mojo:build-helper-maven-plugin"), goal, "sources");
  }

  /** The source folders that are given to the compiler alone, as for a multi-release jar. */
  static List<String> compiledRoots(MavenProject project) {
    return folders(project.getPlugin(COMPILER), "compile", "compileSourceRoots");
  }

  private static List<String> folders(@Nullable Plugin plugin, String goal, String parameter) {
    return executions(plugin)
        .filter(execution -> execution.getGoals().contains(goal))
        .flatMap(execution -> element(execution, parameter).stream())
        .flatMap(folders -> Stream.of(folders.getChildren()))
        .map(Xpp3Dom::getValue)
        .filter(Objects::nonNull)
        .toList();
  }

  private Settings settings(
      MavenProject project, Optional<PluginExecution> execution, boolean unbound) {
    Function<String, Optional<String>> parameter =
        name ->
            Stream.<ConfigurationContainer>concat(
                    execution.stream(), Stream.ofNullable(plugin(project, PLUGIN)))
                .flatMap(container -> value(container, name).stream())
                .findFirst()
                .or(() -> property(project, PROPERTY_PREFIX + name))
                .filter(value -> !value.startsWith("${"));
    return new Settings(
        project,
        unbound || parameter.apply("skip").map(Boolean::parseBoolean).orElse(false),
        parameter.apply("failOn").map(Configurations::failOn).orElse(FailOn.ERROR),
        parameter.apply("ruleset").orElse(null),
        parameter.apply("baseline").orElse(null),
        parameter.apply("since").orElse(null));
  }

  private Optional<String> property(MavenProject project, String name) {
    return Stream.of(
            session.getUserProperties(), session.getSystemProperties(), project.getProperties())
        .map(properties -> properties.getProperty(name))
        .filter(Objects::nonNull)
        .findFirst();
  }

  static @Nullable Plugin plugin(MavenProject project, String key) {
    Plugin plugin = project.getPlugin(key);
    return plugin != null || project.getPluginManagement() == null
        ? plugin
        : project.getPluginManagement().getPluginsAsMap().get(key);
  }

  static Stream<PluginExecution> checks(@Nullable Plugin plugin) {
    return executions(plugin).filter(execution -> execution.getGoals().contains("check"));
  }

  private static Stream<PluginExecution> executions(@Nullable Plugin plugin) {
    return plugin == null ? Stream.empty() : plugin.getExecutions().stream();
  }

  private static Optional<String> value(ConfigurationContainer container, String name) {
    return element(container, name).map(Xpp3Dom::getValue).filter(value -> !value.isBlank());
  }

  private static Optional<Xpp3Dom> element(ConfigurationContainer container, String name) {
    return container.getConfiguration() instanceof Xpp3Dom configuration
        ? Optional.ofNullable(configuration.getChild(name))
        : Optional.empty();
  }
}
