package dev.faultline.program;

import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.TypeDecl;
import dev.faultline.ruleset.Glob;
import dev.faultline.ruleset.Signature;
import dev.faultline.source.Outline;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Narrows a search to the files whose words allow a match, so that only those are parsed. */
final class Search {
  private static final Pattern QUALIFIED_NAME = Pattern.compile("\\w+(\\.\\w+)+");

  private final Program program;
  private final Sources sources;
  private final Map<String, Set<SourceFile>> holders = new HashMap<>();
  private final Map<String, Set<String>> modelledSources = new HashMap<>();
  private final Map<String, Set<String>> modelledHeirs = new HashMap<>();

  Search(Program program) {
    this.program = program;
    this.sources = program.sources();
    program
        .models()
        .types()
        .forEach(
            (name, type) -> {
              type.supertypes()
                  .forEach(written -> link(modelledHeirs, written.split("<", 2)[0], name));
              Stream.of(
                      type.supertypes().stream(),
                      type.returns().values().stream(),
                      type.lambdas().values().stream().flatMap(List::stream))
                  .flatMap(written -> written)
                  .forEach(written -> link(modelledSources, written, name));
            });
    program
        .models()
        .role("generated-field")
        .forEach(
            model ->
                link(modelledSources, model.text("type", ""), model.signature().type().text()));
  }

  /** A type and the library types that the models name as its subtypes. */
  Set<String> modelledSubtypes(String name) {
    return closure(name, modelledHeirs, new LinkedHashSet<>());
  }

  /** The files that may call what a signature names. */
  Set<SourceFile> calling(Signature signature) {
    Glob member = signature.member();
    Set<SourceFile> holding =
        signature.type().isLiteral() ? holding(signature.type().text()) : null;
    if (holding != null
        && (holding.isEmpty() || member == null || member.text().equals(MethodDecl.CONSTRUCTOR))) {
      return holding;
    }
    Collection<SourceFile> named =
        member == null || member.text().equals(MethodDecl.CONSTRUCTOR)
            ? sources.java()
            : mentioning(new Glob(Outline.called(member.text())));
    return named.stream()
        .filter(file -> holding == null || holding.contains(file))
        .collect(Collectors.toSet());
  }

  /** The files that may carry an annotation, themselves or through one of the project's own. */
  Set<SourceFile> annotatedWith(Glob annotation) {
    String text = annotation.text();
    Set<SourceFile> files =
        new HashSet<>(
            annotation.isLiteral()
                ? naming(text)
                : mentioning(new Glob(text.substring(text.lastIndexOf('.') + 1))));
    for (SourceFile file : sorted(files)) {
      for (ClassDef type : program.declarations.topLevel(file)) {
        if (type.form() == TypeDecl.Form.ANNOTATION) {
          files.addAll(sources.mentioning(type.simpleName()));
        }
      }
    }
    return files;
  }

  /** The files in which a value of a type can turn up. */
  Set<SourceFile> holding(String typeName) {
    Set<SourceFile> files = holders.get(typeName);
    if (files == null) {
      files = new HashSet<>();
      Set<String> seen = new HashSet<>();
      for (String name : closure(typeName, modelledSources, new HashSet<>())) {
        List<SourceFile> naming = naming(name);
        if (!naming.isEmpty()) {
          files.addAll(naming);
          addCarriers(name.substring(name.lastIndexOf('.') + 1), seen, files);
        }
      }
      holders.put(typeName, files);
    }
    return files;
  }

  /** The files in path order, parsed. */
  List<SourceFile> sorted(Collection<SourceFile> files) {
    List<SourceFile> sorted =
        program.searchesEveryFile()
            ? sources.java()
            : files.stream().distinct().sorted(Comparator.comparing(SourceFile::path)).toList();
    program.declarations.load(sorted);
    return sorted;
  }

  /** The files that name a type: they hold its simple name and the last segment of its package. */
  List<SourceFile> naming(String typeName) {
    List<String> segments = List.of(typeName.split("\\.", -1));
    List<SourceFile> files = sources.mentioning(segments.get(segments.size() - 1));
    int top =
        IntStream.range(0, segments.size())
            .filter(
                i -> !segments.get(i).isEmpty() && Character.isUpperCase(segments.get(i).charAt(0)))
            .findFirst()
            .orElse(0);
    if (top == 0
        || files.isEmpty()
        || typeName.startsWith("java.lang.")
        || !sources.declaring(String.join(".", segments.subList(0, top + 1))).isEmpty()) {
      return files;
    }
    Set<SourceFile> inReach = new HashSet<>(sources.mentioning(segments.get(top - 1)));
    inReach.retainAll(new HashSet<>(sources.mentioning(segments.get(0))));
    return files.stream().filter(inReach::contains).toList();
  }

  private Collection<SourceFile> mentioning(Glob word) {
    return word.isLiteral()
        ? sources.mentioning(word.text())
        : sources.words().stream()
            .filter(word::matches)
            .flatMap(each -> sources.mentioning(each).stream())
            .collect(Collectors.toSet());
  }

  private void addCarriers(String simpleName, Set<String> seen, Set<SourceFile> files) {
    if (seen.add(simpleName)) {
      String subtypeMark = Outline.inherited("");
      for (String word : sources.carriersOf(simpleName)) {
        boolean subtype = word.startsWith(subtypeMark);
        files.addAll(sources.mentioning(subtype ? word.substring(subtypeMark.length()) : word));
        if (subtype) {
          addCarriers(word.substring(subtypeMark.length()), seen, files);
        }
      }
    }
  }

  private static void link(Map<String, Set<String>> edges, String written, String owner) {
    QUALIFIED_NAME
        .matcher(written)
        .results()
        .forEach(
            name -> edges.computeIfAbsent(name.group(), key -> new LinkedHashSet<>()).add(owner));
  }

  private static Set<String> closure(
      String name, Map<String, Set<String>> edges, Set<String> seen) {
    if (seen.add(name)) {
      edges.getOrDefault(name, Set.of()).forEach(next -> closure(next, edges, seen));
    }
    return seen;
  }
}
