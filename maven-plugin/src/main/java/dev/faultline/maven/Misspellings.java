package dev.faultline.maven;

import dev.faultline.FaultlineException;
import dev.faultline.Messages;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.io.xpp3.MavenXpp3Writer;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Finds the parameters and properties that Maven would ignore, leaving a weaker default in force.
 */
final class Misspellings {
  private static final Pattern OWN_PROPERTY = Pattern.compile("(?i)faultline\\.(.+)");
  private static final Pattern EXPRESSION = Pattern.compile("\\$\\{faultline\\.(\\w+)}");

  private final Turn turn;
  private final Set<String> parameters = new TreeSet<>();

  /** Without the prefix. One is read by the engine itself. */
  private final Set<String> properties = new TreeSet<>(Set.of("searchEveryFile"));

  Misspellings(Turn turn) {
    this.turn = turn;
    turn.execution().getMojoDescriptor().getPluginDescriptor().getMojos().stream()
        .flatMap(goal -> Stream.ofNullable(goal.getParameters()))
        .flatMap(List::stream)
        .forEach(
            parameter -> {
              parameters.add(parameter.getName());
              EXPRESSION
                  .matcher(String.valueOf(parameter.getExpression()))
                  .results()
                  .forEach(name -> properties.add(name.group(1)));
            });
  }

  /** Looks at every project, since one goal may answer for them all. */
  void refuse(Log log) {
    Set<Object> sound = turn.sharedSet("spelled-right");
    for (MavenProject project : turn.session().getProjects()) {
      if (!sound.contains(project)) {
        refuseParameters(project);
        project.getProperties().stringPropertyNames().forEach(this::refuseNearMiss);
        sound.add(project);
      }
    }
    for (String name : turn.session().getUserProperties().stringPropertyNames()) {
      refuseNearMiss(name);
      if (isUnknown(name) && sound.add(name) && !isUsedByAPom(name)) {
        log.warn(Messages.printable("Faultline has no property " + name + "."));
      }
    }
  }

  private void refuseParameters(MavenProject project) {
    Stream.ofNullable(Configurations.plugin(project, Configurations.PLUGIN))
        .flatMap(
            plugin ->
                Stream.<ConfigurationContainer>concat(
                    Stream.of(plugin), plugin.getExecutions().stream()))
        .flatMap(
            block ->
                block.getConfiguration() instanceof Xpp3Dom elements
                    ? Stream.of(elements.getChildren())
                    : Stream.empty())
        .map(Xpp3Dom::getName)
        .filter(name -> !parameters.contains(name))
        .findFirst()
        .ifPresent(
            name -> {
              throw new FaultlineException(
                  Messages.printable(
                      "Faultline has no parameter <"
                          + name
                          + ">, which "
                          + project.getArtifactId()
                          + " sets."
                          + Messages.didYouMean(name, parameters)));
            });
  }

  private void refuseNearMiss(String name) {
    String hint = isUnknown(name) ? Messages.didYouMean(withoutPrefix(name), properties) : "";
    if (!hint.isEmpty() && !isUsedByAPom(name)) {
      throw new FaultlineException(
          Messages.printable(
              "Faultline has no property "
                  + name
                  + "."
                  + hint.replaceFirst("'", "'" + Configurations.PROPERTY_PREFIX)));
    }
  }

  /** A build may have properties of its own under the prefix, such as {@code faultline.rules}. */
  private boolean isUsedByAPom(String name) {
    return turn.session().getAllProjects().stream()
        .flatMap(project -> Stream.iterate(project, Objects::nonNull, MavenProject::getParent))
        .distinct()
        .anyMatch(project -> asWritten(project).contains("${" + name + "}"));
  }

  private static String asWritten(MavenProject project) {
    StringWriter pom = new StringWriter();
    try {
      new MavenXpp3Writer()
          .write(pom, Objects.requireNonNullElse(project.getOriginalModel(), project.getModel()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return pom.toString();
  }

  private boolean isUnknown(String name) {
    return OWN_PROPERTY.matcher(name).matches()
        && !(name.startsWith(Configurations.PROPERTY_PREFIX)
            && properties.contains(withoutPrefix(name)));
  }

  private static String withoutPrefix(String name) {
    return name.substring(Configurations.PROPERTY_PREFIX.length());
  }
}
