package dev.faultline.program.resolve;

import static dev.faultline.program.resolve.ClassSignatures.dotted;

import dev.faultline.program.Type;
import dev.faultline.source.Sources;
import dev.faultline.source.index.Outline;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Finds class files in the JDK and on the classpath. They are read as data and never loaded. */
public final class ClassFiles {

  private final Sources sources;
  private final Classpath classpath;

  private final Map<String, Optional<LibraryClass>> classes = new HashMap<>();
  private @Nullable List<String> named;

  public ClassFiles(Sources sources, Classpath classpath) {
    this.sources = sources;
    this.classpath = classpath;
    classpath.warnings().forEach(sources::warn);
  }

  /** The class of a name in which nested types, too, follow a dot; or null. */
  public @Nullable LibraryClass find(String name) {
    Optional<LibraryClass> known = classes.get(name);
    if (known == null) {
      boolean mayExist = name.startsWith("java") || !classpath.isOnlyTheJdk();
      known = mayExist ? read(name) : Optional.empty();
      classes.put(name, known);
    }
    return known.orElse(null);
  }

  /** The top-level classes that the sources may name. */
  public List<String> named() {
    if (named == null) {
      named = new ArrayList<>();
      try {
        for (String name : classpath.classesIn(this::isImported)) {
          if (sources.hasWord(name.substring(name.lastIndexOf('/') + 1))) {
            named.add(dotted(name));
          }
        }
      } catch (IOException e) {
        sources.warn("The classpath cannot be listed: " + e);
      }
    }
    return named;
  }

  /**
   * Tells of each {@link #named} class and its ancestors a direct supertype and the class itself.
   */
  public void forEachInheritance(BiConsumer<String, String> supertypeAndHeir) {
    Deque<String> open = new ArrayDeque<>(named());
    Set<String> seen = new HashSet<>(open);
    for (String heir = open.poll(); heir != null; heir = open.poll()) {
      for (String supertype : supertypesOf(heir)) {
        supertypeAndHeir.accept(supertype, heir);
        if (seen.add(supertype)) {
          open.add(supertype);
        }
      }
    }
  }

  private boolean isImported(String folder) {
    return folder.equals("java/lang")
        || sources.hasWord(Outline.imported(dotted(folder)))
        || sources.hasWord(Outline.IMPORTS_ANY);
  }

  private List<String> supertypesOf(String name) {
    LibraryClass library = find(name);
    return library == null
        ? List.of()
        : library.supertypes().stream()
            .filter(supertype -> !supertype.equals(Type.OBJECT))
            .map(Type::name)
            .toList();
  }

  /** The bytes of a top-level class that {@link #find} gives; else null. */
  public byte @Nullable [] bytes(String name) {
    try (InputStream file = find(name) == null ? null : classpath.open(name.replace('.', '/'))) {
      return file == null ? null : file.readAllBytes();
    } catch (IOException e) {
      sources.warn("The class file of " + name + " cannot be read and was left out: " + e);
      return null;
    }
  }

  private Optional<LibraryClass> read(String name) {
    StringBuilder resource = new StringBuilder();
    boolean inClass = false;
    for (String segment : name.split("\\.", -1)) {
      if (segment.isEmpty() || !Character.isJavaIdentifierStart(segment.charAt(0))) {
        return Optional.empty();
      }
      resource.append(resource.isEmpty() ? "" : inClass ? "$" : "/").append(segment);
      inClass |= Character.isUpperCase(segment.charAt(0));
    }
    try {
      return Optional.ofNullable(inClass ? classpath.read(resource.toString()) : null);
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
      sources.warn("The class file of " + name + " cannot be read and was left out: " + e);
      return Optional.empty();
    }
  }
}
