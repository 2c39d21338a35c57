package dev.faultline.maven;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.SessionData;

/** What Maven hands to a goal when a project's turn comes. */
final class Turn {
  private final MavenSession session;
  private final MavenProject project;
  private final MojoExecution execution;
  private final ProjectBuilder projectBuilder;
  private final RepositorySystem repositories;

  @Inject
  Turn(
      MavenSession session,
      MavenProject project,
      MojoExecution execution,
      ProjectBuilder projectBuilder,
      RepositorySystem repositories) {
    this.session = session;
    this.project = project;
    this.execution = execution;
    this.projectBuilder = projectBuilder;
    this.repositories = repositories;
  }

  MavenSession session() {
    return session;
  }

  MavenProject project() {
    return project;
  }

  MojoExecution execution() {
    return execution;
  }

  /** A set that lasts as long as the build, and that every copy of the plugin's classes sees. */
  @SuppressWarnings("unchecked") // Each name is used with one type of element.
  <T> Set<T> sharedSet(String name) {
    SessionData data = session.getRepositorySession().getData();
    String key = "dev.faultline." + name;
    data.set(key, null, ConcurrentHashMap.newKeySet());
    return (Set<T>) data.get(key);
  }

  /** Reads the whole build, which can mean loading the POMs that this run leaves out. */
  Reactor readReactor() {
    return new Reactor(session, projectBuilder);
  }

  Configurations configurations() {
    return new Configurations(session);
  }

  Jars jars(Reactor reactor) {
    return new Jars(repositories, session.getRepositorySession(), reactor);
  }

  Analysis analysis(Reactor reactor) {
    return new Analysis(reactor, configurations(), jars(reactor), project);
  }
}
