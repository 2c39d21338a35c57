package dev.faultline.facts.callbacks.endpoints;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.storage.XmlFiles;
import dev.faultline.program.Annotated;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Signature;
import dev.faultline.source.SourceFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds endpoints: annotated methods, servlets and the functions of routers. */
public final class Endpoints {

  private final Observations observations;
  private final Program program;

  public Endpoints(Observations observations) {
    this.observations = observations;
    this.program = observations.program();
  }

  /** The files that may declare an endpoint by annotation. */
  public Set<SourceFile> annotatedFiles() {
    return program.models().role("endpoint").stream()
        .map(Model::signature)
        .filter(Signature::annotation)
        .flatMap(annotation -> program.filesHolding(annotation.type().text()).stream())
        .collect(Collectors.toSet());
  }

  public Set<SourceFile> servletFiles() {
    return program.models().role("endpoint").stream()
        .map(Model::signature)
        .filter(method -> !method.annotation())
        .flatMap(method -> program.subtypes(method.type().text()).stream())
        .map(ClassDef::file)
        .collect(Collectors.toSet());
  }

  /** The endpoints that some files declare or implement. */
  public List<Endpoint> in(Collection<SourceFile> files) {
    return program.namedClassesIn(files).stream()
        .flatMap(type -> type.methods().stream())
        .filter(method -> mappingOf(method) != null || method.model("endpoint") != null)
        .flatMap(method -> method.hasBody() ? Stream.of(method) : method.implementations().stream())
        .flatMap(
            method ->
                method.owner().isInterface()
                    ? method.implementations().stream()
                    : Stream.of(method))
        .distinct()
        .map(this::of)
        .filter(Objects::nonNull)
        .toList();
  }

  /** The endpoint that a method is, or null. */
  public @Nullable Endpoint of(Method method) {
    if (method.isLambda()
        || !method.hasBody()
        || method.owner().annotationIn("http-interface") != null) {
      return null;
    }
    for (Method declaration : Endpoint.declarationsOf(method)) {
      Annotation mapping = mappingOf(declaration);
      if (mapping != null) {
        return isClient(method, declaration) ? null : annotated(method, declaration, mapping);
      }
    }
    Model servlet = method.model("endpoint");
    if (servlet == null || servlet.signature().annotation()) {
      return null;
    }
    List<String> paths = new ArrayList<>(pathsOn(method.owner()));
    paths.addAll(deployedPaths(method.owner()));
    return new Endpoint(method, new TreeSet<>(servlet.list("verb")), paths, paths, false);
  }

  /** The fallback of a declarative client implements its mappings, and serves nothing. */
  private static boolean isClient(Method method, Method declaration) {
    return declaration.owner().annotationIn("http-interface") != null
        && method.owner().annotationIn("endpoint-class") == null;
  }

  private static @Nullable Annotation mappingOf(Method method) {
    return method.annotationIn("endpoint");
  }

  private Endpoint annotated(Method method, Method declaration, Annotation mapping) {
    Set<String> verbs =
        new TreeSet<>(Objects.requireNonNull(mapping.model("endpoint")).list("verb"));
    verbs.addAll(mapping.texts("method", "methods"));
    List<String> own = orEmpty(pathsOn(declaration));
    List<String> prefixes =
        orEmpty(
            method.owner().lineage().stream()
                .map(Endpoints::pathsOn)
                .filter(each -> !each.isEmpty())
                .findFirst()
                .orElse(List.of()));
    List<String> paths =
        prefixes.stream()
            .flatMap(
                prefix ->
                    own.stream()
                        .map(
                            path ->
                                ("/" + prefix + "/" + path)
                                    .replaceAll("/+", "/")
                                    .replaceFirst("(.)/$", "$1")))
            .toList();
    return new Endpoint(method, verbs, paths, own, false);
  }

  private static List<String> orEmpty(List<String> paths) {
    return paths.isEmpty() ? List.of("") : paths;
  }

  private static List<String> pathsOn(Annotated declaration) {
    Annotation path = declaration.annotationIn("endpoint-path");
    return path == null ? List.of() : path.texts("value", "path", "urlPatterns", "uri", "uris");
  }

  /** The paths that a {@code web.xml} maps a servlet to. */
  private List<String> deployedPaths(ClassDef servlet) {
    return XmlFiles.in(observations).holding(servlet.name()).values().stream()
        .flatMap(root -> Descriptors.urlPatterns(root, "servlet", servlet.name()).stream())
        .toList();
  }
}
