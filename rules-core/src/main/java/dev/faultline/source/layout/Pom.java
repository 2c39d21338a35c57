package dev.faultline.source.layout;

import dev.faultline.source.Applications;
import dev.faultline.source.XmlElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/**
 * A {@code pom.xml} with what it inherits from the parents in the checkout. Every profile counts.
 */
final class Pom implements BuildFile {
  private static final Pattern PROPERTY = Pattern.compile("\\$\\{([^${}]+)}");
  private static final int MAX_EXPANSIONS = 32;

  private final Path directory;
  private final XmlElement project;
  private final List<XmlElement> dependencies;
  private @Nullable Pom parent;

  private Pom(Path file) throws IOException {
    directory = Objects.requireNonNull(file.getParent());
    try {
      project = XmlElement.parse(BuildFile.text(file));
    } catch (XMLStreamException e) {
      throw new IOException(String.valueOf(e.getMessage()).replace('\n', ' '), e);
    }
    dependencies = own("dependencies", "dependency").toList();
  }

  /** Reads a POM and its parents, unless they are among those known, and adds them to these. */
  static Pom read(Path file, Map<Path, Pom> known) throws IOException {
    Pom pom = known.get(file);
    if (pom == null) {
      pom = new Pom(file);
      known.put(file, pom);
      pom.parent = pom.readParent(known);
    }
    return pom;
  }

  @Override
  public Path directory() {
    return directory;
  }

  @Override
  public String name() {
    return project.text("artifactId").map(this::expand).orElse(Zone.name(directory));
  }

  @Override
  public List<BuildFile> dependenciesAmong(Collection<BuildFile> modules) {
    Map<String, List<BuildFile>> byName =
        modules.stream()
            .filter(Pom.class::isInstance)
            .collect(Collectors.groupingBy(BuildFile::name));
    List<BuildFile> found = new ArrayList<>();
    for (XmlElement dependency : lineage().flatMap(pom -> pom.dependencies.stream()).toList()) {
      if (!value(dependency, "scope").equals("test")) {
        String group = value(dependency, "groupId");
        Stream<BuildFile> candidates =
            byName.getOrDefault(value(dependency, "artifactId"), List.of()).stream()
                .filter(module -> ((Pom) module).isInGroup(group));
        BuildFile.nearest(directory, candidates).ifPresent(found::add);
      }
    }
    return found;
  }

  @Override
  public Map<String, String> libraries() {
    Map<String, String> managed =
        versions(
            lineage()
                .flatMap(pom -> pom.own("dependencyManagement", "dependencies", "dependency")));
    Map<String, String> used =
        versions(
            lineage()
                .flatMap(pom -> pom.dependencies.stream())
                .filter(each -> !value(each, "scope").equals("test")));
    used.replaceAll(
        (library, version) -> version.isEmpty() ? managed.getOrDefault(library, "") : version);
    return used;
  }

  private Map<String, String> versions(Stream<XmlElement> libraries) {
    Map<String, String> versions = new TreeMap<>();
    libraries.forEach(
        each -> {
          String version = value(each, "version");
          versions.putIfAbsent(
              value(each, "groupId") + ":" + value(each, "artifactId"),
              version.contains("${") ? "" : version);
        });
    return versions;
  }

  @Override
  public boolean isDeployable() {
    return Applications.isDeployable(
        value(project, "packaging"),
        lineage()
            .flatMap(pom -> pom.own("build", "plugins", "plugin"))
            .map(plugin -> value(plugin, "artifactId"))
            .toList());
  }

  @Override
  public @Nullable String encoding() {
    return lineage()
        .flatMap(
            pom ->
                Stream.concat(
                    pom.project.all("build", "plugins", "plugin"),
                    pom.project.all("build", "pluginManagement", "plugins", "plugin")))
        .filter(plugin -> value(plugin, "artifactId").equals("maven-compiler-plugin"))
        .flatMap(plugin -> plugin.text("configuration", "encoding").stream())
        .findFirst()
        .or(() -> property("project.build.sourceEncoding"))
        .map(this::expand)
        .filter(name -> !name.contains("${"))
        .orElse(null);
  }

  @Override
  public Map<Path, Zone> folders() {
    Map<Path, Zone> folders = new HashMap<>();
    Path main = buildFolder("sourceDirectory").orElse(directory.resolve("src/main/java"));
    folders.put(output(), Zone.OUTPUT);
    buildFolder("testSourceDirectory").ifPresent(folder -> folders.put(folder, Zone.TEST));
    folders.keySet().removeIf(folder -> folder.equals(main) || directory.startsWith(folder));
    return folders;
  }

  @Override
  public Path output() {
    return buildFolder("directory").orElse(directory.resolve("target"));
  }

  @Override
  public List<Path> sourceRoots() {
    Stream<Path> added =
        lineage()
            .flatMap(Pom::addedRoots)
            .flatMap(
                root ->
                    resolve(value(root).replace("${project.build.directory}", output().toString()))
                        .stream());
    return Stream.concat(buildFolder("sourceDirectory").stream(), added).toList();
  }

  @Override
  public List<Path> moduleFolders() {
    return modules().stream().flatMap(pom -> Stream.ofNullable(pom.getParent())).toList();
  }

  /** What build-helper's {@code add-source} and the compiler's {@code compile} are given. */
  private Stream<XmlElement> addedRoots() {
    return own("build", "plugins", "plugin")
        .flatMap(
            plugin ->
                switch (value(plugin, "artifactId")) {
                  case "build-helper-maven-plugin" -> configured(plugin, "add-source", "sources");
                  case "maven-compiler-plugin" ->
                      configured(plugin, "compile", "compileSourceRoots");
                  default -> Stream.empty();
                });
  }

  private Stream<XmlElement> configured(XmlElement plugin, String goal, String list) {
    Stream<XmlElement> executions =
        plugin
            .all("executions", "execution")
            .filter(
                each ->
                    value(each, "id").equals("default-" + goal)
                        || each.all("goals", "goal").anyMatch(name -> value(name).equals(goal)));
    return Stream.concat(Stream.of(plugin), executions)
        .flatMap(each -> each.all("configuration", list))
        .flatMap(roots -> roots.children().stream());
  }

  /** The POM files of the modules that this one aggregates. */
  List<Path> modules() {
    return Stream.concat(own("modules", "module"), own("subprojects", "subproject"))
        .flatMap(module -> resolve(value(module)).stream())
        .map(Pom::pomAt)
        .toList();
  }

  /** This POM and its parents, nearest first. */
  Stream<Pom> lineage() {
    return Stream.iterate(this, Objects::nonNull, pom -> pom.parent);
  }

  private @Nullable Pom readParent(Map<Path, Pom> known) {
    String name = value(project, "parent", "artifactId");
    Optional<Path> file =
        resolve(project.text("parent", "relativePath").orElse("..")).map(Pom::pomAt);
    if (name.isEmpty() || file.isEmpty()) {
      return null;
    }
    try {
      Pom found = read(file.get(), known);
      return found.name().equals(name) && found.lineage().noneMatch(this::equals) ? found : null;
    } catch (IOException notInTheCheckout) {
      return null;
    }
  }

  private Stream<XmlElement> own(String... path) {
    return Stream.concat(Stream.of(project), project.all("profiles", "profile"))
        .flatMap(section -> section.all(path));
  }

  /** A group with a property from a parent that is out of sight may be any group. */
  private boolean isInGroup(String group) {
    String own = expand("${project.groupId}");
    return own.equals(group) || own.contains("${") || group.contains("${");
  }

  private Optional<Path> buildFolder(String element) {
    return lineage()
        .flatMap(pom -> pom.project.text("build", element).stream())
        .findFirst()
        .flatMap(folder -> resolve(expand(folder)));
  }

  private Optional<Path> resolve(String path) {
    return BuildFile.resolve(directory, path);
  }

  private String value(XmlElement element, String... path) {
    return expand(element.text(path).orElse(""));
  }

  /** Fills in the known properties. The bound ends a cycle among them. */
  private String expand(String text) {
    StringBuilder expanded = new StringBuilder(text);
    Matcher reference = PROPERTY.matcher(expanded);
    for (int i = 0, from = 0; i < MAX_EXPANSIONS && reference.find(from); i++) {
      Optional<String> value = property(reference.group(1));
      from = value.isPresent() ? reference.start() : reference.end();
      value.ifPresent(found -> expanded.replace(reference.start(), reference.end(), found));
    }
    return expanded.toString();
  }

  private Optional<String> property(String name) {
    return switch (name) {
      case "basedir", "project.basedir" -> Optional.of(directory.toString());
      case "project.groupId" -> project.text("groupId").or(() -> project.text("parent", "groupId"));
      case "project.artifactId" -> project.text("artifactId");
      case "project.parent.groupId" -> project.text("parent", "groupId");
      case "project.parent.artifactId" -> project.text("parent", "artifactId");
      default ->
          lineage().flatMap(pom -> pom.project.text("properties", name).stream()).findFirst();
    };
  }

  private static Path pomAt(Path fileOrFolder) {
    return Files.isDirectory(fileOrFolder) ? fileOrFolder.resolve("pom.xml") : fileOrFolder;
  }
}
