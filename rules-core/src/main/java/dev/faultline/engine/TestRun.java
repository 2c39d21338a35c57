package dev.faultline.engine;

import dev.faultline.source.layout.BuildRoot;
import java.io.File;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a running test belongs: its module's folder, and the jars and class folders that it sees.
 */
public record TestRun(Path module, List<Path> classpath) {
  /** Surefire may start the JVM on one jar that only points at the others. */
  private static final List<String> PATH_PROPERTIES =
      List.of("surefire.test.class.path", "java.class.path", "jdk.module.path");

  /** Of the class that called into {@code entry}. One in a jar belongs to the working folder. */
  public static TestRun calling(Class<?> entry) {
    Class<?> caller =
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
            .walk(
                frames ->
                    frames
                        .<Class<?>>map(StackWalker.StackFrame::getDeclaringClass)
                        .filter(type -> type != TestRun.class && type != entry)
                        .findFirst())
            .orElse(entry);
    Path working = Path.of("").toAbsolutePath();
    Path module =
        Optional.ofNullable(caller.getProtectionDomain().getCodeSource())
            .map(CodeSource::getLocation)
            .flatMap(TestRun::path)
            .filter(Files::isDirectory)
            .flatMap(TestRun::moduleAbove)
            .orElse(working);
    // An IDE may compile all modules into one folder of the root project.
    boolean isInSubmodule = working.startsWith(module) && isModule(working);
    return new TestRun(isInSubmodule ? working : module, classpathOf(caller));
  }

  private static Optional<Path> moduleAbove(Path classes) {
    return Stream.iterate(classes, Objects::nonNull, Path::getParent)
        .filter(TestRun::isModule)
        .findFirst();
  }

  private static boolean isModule(Path folder) {
    return Files.isDirectory(folder.resolve("src")) || BuildRoot.hasBuildFile(folder);
  }

  private static List<Path> classpathOf(Class<?> caller) {
    Stream<Path> ofLoaders =
        Stream.iterate(caller.getClassLoader(), Objects::nonNull, ClassLoader::getParent)
            .flatMap(
                loader ->
                    loader instanceof URLClassLoader urls
                        ? Stream.of(urls.getURLs())
                        : Stream.empty())
            .flatMap(url -> path(url).stream());
    Stream<Path> ofJvm =
        PATH_PROPERTIES.stream()
            .flatMap(name -> Stream.of(System.getProperty(name, "").split(File.pathSeparator, -1)))
            .filter(entry -> !entry.isBlank())
            .map(Path::of);
    return Stream.concat(ofLoaders, ofJvm).filter(Files::exists).distinct().toList();
  }

  private static Optional<Path> path(URL url) {
    try {
      return url.getProtocol().equals("file")
          ? Optional.of(Path.of(url.toURI()))
          : Optional.empty();
    } catch (URISyntaxException notEscaped) {
      return Optional.of(new File(url.getPath()).toPath());
    }
  }
}
