package dev.faultline.program;

import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Models;
import dev.faultline.ruleset.TypeModel;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How the types of libraries lead to one another, by the models and by class files. */
final class LibraryLinks {
  private static final Pattern NAME = Pattern.compile("[\\w.]+");

  private final Map<String, Set<String>> heirs = new HashMap<>();
  private final Map<String, Set<String>> givers = new HashMap<>();

  LibraryLinks(Models models, ClassFiles classFiles) {
    models.types().forEach(this::add);
    for (Model model : models.role("generated-field")) {
      addGiver(model.text("type", ""), model.signature().type().text());
    }
    classFiles.forEachInheritance(
        (supertype, heir) -> {
          link(heirs, supertype, heir);
          link(givers, supertype, heir);
        });
  }

  /** A type and the library types that are its subtypes. */
  Set<String> subtypesOf(String name) {
    return closure(name, heirs, new LinkedHashSet<>());
  }

  /** A type and the library types that are one, or that hand one out. */
  Set<String> leadingTo(String name) {
    return closure(name, givers, new LinkedHashSet<>());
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

  private static Set<String> closure(
      String name, Map<String, Set<String>> edges, Set<String> seen) {
    if (seen.add(name)) {
      edges.getOrDefault(name, Set.of()).forEach(next -> closure(next, edges, seen));
    }
    return seen;
  }
}
