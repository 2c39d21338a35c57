package dev.faultline.maven;

import dev.faultline.FaultlineException;
import dev.faultline.Result;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.apache.maven.execution.AbstractExecutionListener;
import org.apache.maven.execution.ExecutionListener;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * The reports and the cache, in the output folder of the top project. An aggregator that is not its
 * modules' parent is built after them, and its {@code clean} would delete what they wrote.
 */
final class OutputFiles {
  private final MavenSession session;
  private final Reactor reactor;
  private final Path reports;
  private boolean waitsForEnd;
  private volatile @Nullable Result postponed;

  OutputFiles(MavenSession session, Reactor reactor) {
    this.session = session;
    this.reactor = reactor;
    this.reports = Reactor.output(reactor.top()).resolve("faultline");
  }

  Path html() {
    return reports.resolve("report.html");
  }

  /** The cache folder, or null while it could be deleted at any moment. */
  @Nullable Path cache(MavenProject current) {
    return awaitsClean(current) ? null : reports.resolveSibling("faultline-cache");
  }

  /** Deletes the reports of an earlier analysis or build. */
  void discard() {
    postponed = null;
    Result.deleteAll(reports);
  }

  /** Writes the reports: now if they are safe, else when the build has ended, failed or not. */
  void write(Result result, MavenProject current, Log log) {
    if (!waitsForEnd && awaitsClean(current)) {
      waitsForEnd = true;
      atSessionEnd(() -> writePostponed(log));
    }
    if (waitsForEnd) {
      postponed = result;
    } else {
      result.writeAll(reports);
    }
  }

  private boolean awaitsClean(MavenProject current) {
    return !current.equals(reactor.top()) && reactor.awaitsClean(reactor.top());
  }

  private void writePostponed(Log log) {
    try {
      Optional.ofNullable(postponed).ifPresent(result -> result.writeAll(reports));
    } catch (FaultlineException e) {
      log.error(e.getMessage());
      session.getResult().addException(e);
    }
  }

  /** A plugin that is not an extension hears of the end only by wrapping Maven's own listener. */
  private void atSessionEnd(Runnable action) {
    ExecutionListener next =
        Objects.requireNonNullElseGet(
            session.getRequest().getExecutionListener(), AbstractExecutionListener::new);
    Object listener =
        Proxy.newProxyInstance(
            ExecutionListener.class.getClassLoader(),
            new Class<?>[] {ExecutionListener.class},
            (proxy, method, arguments) -> {
              if (method.getName().equals("sessionEnded")) {
                action.run();
              }
              return method.invoke(next, arguments);
            });
    session.getRequest().setExecutionListener((ExecutionListener) listener);
  }
}
