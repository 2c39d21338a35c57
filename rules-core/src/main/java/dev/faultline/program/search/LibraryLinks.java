package dev.faultline.program.search;

import dev.faultline.program.resolve.ClassFiles;
import dev.faultline.program.resolve.ModelTypes;
import dev.faultline.ruleset.Glob;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Models;
import dev.faultline.ruleset.TypeModel;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How the types of libraries lead to one another, by the models and by class files. */
public final class LibraryLinks {
  private static final Pattern NAME = Pattern.compile("[\\w.]+");

  private final Map<String, Set<String>> heirs = new HashMap<>();
  private final Map<String, Set<String>> givers = new HashMap<>();

  private final Sources sources;
  private final ClassFiles classFiles;

  /** The {@link Handouts}, which take long to read. */
  private @Nullable Map<String, Set<String>> handouts;

  public LibraryLinks(Models models, ClassFiles classFiles, Sources sources) {
    this.sources = sources;
    this.classFiles = classFiles;
    models.types().forEach(this::add);
    for (Model model : models.role("generated-field")) {
      addGiver(model.text("type", ""), model.signature().type().text());
    }
    for (SourceFile file : sources.mentioning("CustomLog")) {
      addGiver(
          Objects.requireNonNullElse(sources.lombok().customLogger(file), ""), "lombok.CustomLog");
    }
    classFiles.forEachInheritance(
        (supertype, heir) -> {
          link(heirs, supertype, heir);
          link(givers, supertype, heir);
        });
  }

  /** A type and the library types that are its subtypes. */
  public Set<String> subtypesOf(String name) {
    return closure(name, List.of(heirs));
  }

  /** A type and the library types that are one, or that hand one out by the models. */
  Set<String> leadingTo(String name) {
    return closure(name, List.of(givers));
  }

  /** The same, with those that hand one out by their class files. */
  Set<String> possiblyLeadingTo(String name) {
    return classFiles.find(name) == null
        ? leadingTo(name)
        : closure(name, List.of(givers, handouts()));
  }

  /** Whether the class files let the sources get hold of a type that matches. */
  boolean handsOut(Glob types) {
    return handouts().keySet().stream().anyMatch(types::matches);
  }

  private Map<String, Set<String>> handouts() {
    if (handouts == null) {
      Map<String, Set<String>> found = new HashMap<>();
      Handouts.forEach(sources, classFiles, (type, giver) -> link(found, type, giver));
      handouts = found;
    }
    return handouts;
  }

  private void add(String name, TypeModel type) {
    for (String supertype : type.supertypes()) {
      link(heirs, ModelTypes.parse(supertype).name(), name);
      addGiver(supertype, name);
    }
    type.returns().values().forEach(written -> addGiver(written, name));
    type.lambdas()
        .values()
        .forEach(parameters -> parameters.forEach(written -> addGiver(written, name)));
  }

  private void addGiver(String written, String giver) {
    for (Matcher name = NAME.matcher(written); name.find(); ) {
      if (name.group().contains(".")) {
        link(givers, name.group(), giver);
      }
    }
  }

  private static void link(Map<String, Set<String>> edges, String from, String to) {
    edges.computeIfAbsent(from, key -> new LinkedHashSet<>()).add(to);
  }

  private static Set<String> closure(String name, List<Map<String, Set<String>>> edges) {
    Set<String> seen = new LinkedHashSet<>();
    addClosure(name, edges, seen);
    return seen;
  }

  private static void addClosure(
      String name, List<Map<String, Set<String>>> edges, Set<String> seen) {
    if (seen.add(name)) {
      for (Map<String, Set<String>> each : edges) {
        each.getOrDefault(name, Set.of()).forEach(next -> addClosure(next, edges, seen));
      }
    }
  }
}
