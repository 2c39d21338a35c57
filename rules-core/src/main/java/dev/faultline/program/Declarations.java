package dev.faultline.program;

import dev.faultline.parse.Kind;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeDecl;
import dev.faultline.parse.Unit;
import dev.faultline.parse.Units;
import dev.faultline.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The classes and methods of the sources, parsed when they are first asked for. */
final class Declarations {
  private final Program program;
  private final Units units;
  private final Map<SourceFile, List<ClassDef>> topLevel = new HashMap<>();
  private final Map<SourceFile, Contents> contents = new HashMap<>();
  private final Map<Node, Method> methods = new HashMap<>();
  private final Map<Node, ClassDef> localClasses = new HashMap<>();

  /**
   * All that a file declares, down to lambdas and anonymous classes, and its calls and names by
   * their text.
   */
  record Contents(
      List<ClassDef> classes,
      List<Method> methods,
      Map<String, List<Node>> calls,
      Map<String, List<Node>> names) {}

  Declarations(Program program, Units units) {
    this.program = program;
    this.units = units;
  }

  void load(Collection<SourceFile> files) {
    units.load(files);
  }

  void register(Node code, Method method) {
    methods.put(code, method);
  }

  List<ClassDef> topLevel(SourceFile file) {
    List<ClassDef> classes = topLevel.get(file);
    if (classes == null) {
      Unit unit = units.of(file);
      classes =
          unit.types().stream()
              .map(type -> new ClassDef(program, file, unit, type, null, null))
              .toList();
      topLevel.put(file, classes);
    }
    return classes;
  }

  /** The top-level class of a name. Of several, the one that {@code from} compiles against. */
  @Nullable ClassDef topLevel(String name, @Nullable SourceFile from) {
    List<SourceFile> files = program.sources().declaring(name);
    if (files.isEmpty()) {
      return null;
    }
    SourceFile file =
        from == null || files.size() == 1
            ? files.get(0)
            : Collections.max(
                files,
                Comparator.comparing((SourceFile each) -> program.sources().sees(from, each))
                    .thenComparingInt(each -> sharedFolders(each.path(), from.path())));
    return topLevel(file).stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElse(null);
  }

  /** The method or lambda in which a node stands. */
  Method methodAround(Node node) {
    Node code = node.parent();
    while (code != null && !code.is(Kind.METHOD) && !code.is(Kind.LAMBDA)) {
      code = code.parent();
    }
    return methodOf(code == null ? node : code);
  }

  /** The method that a {@code METHOD} or {@code LAMBDA} node is the code of. */
  Method methodOf(Node code) {
    Method method = methods.get(code);
    if (method != null) {
      return method;
    }
    if (!code.is(Kind.LAMBDA)) {
      throw new IllegalStateException("no method holds " + code);
    }
    Method parent = methodAround(code);
    return new Method(
        parent.owner(), new MethodDecl(code, Set.of(), Map.of()), parent, null, false);
  }

  /** The anonymous or local class that a node declares, or null. */
  @Nullable ClassDef classAt(Node node, Method in) {
    TypeDecl declaration = node.declaration();
    return declaration == null
        ? null
        : localClasses.computeIfAbsent(
            node,
            key ->
                new ClassDef(
                    program, in.owner().file(), in.owner().unit, declaration, in.owner(), in));
  }

  Contents contents(SourceFile file) {
    Contents found = contents.get(file);
    if (found == null) {
      found = new Contents(new ArrayList<>(), new ArrayList<>(), new HashMap<>(), new HashMap<>());
      for (ClassDef type : topLevel(file)) {
        collect(type, found);
      }
      contents.put(file, found);
    }
    return found;
  }

  private void collect(ClassDef type, Contents into) {
    into.classes().add(type);
    type.fields().stream()
        .map(Field::initializer)
        .filter(Objects::nonNull)
        .forEach(method -> collect(method, into));
    type.methods().forEach(method -> collect(method, into));
    type.nested().forEach(nested -> collect(nested, into));
  }

  private void collect(Method method, Contents into) {
    into.methods().add(method);
    for (Node node : method.nodes()) {
      if (node.is(Kind.CALL) || node.is(Kind.NEW)) {
        into.calls().computeIfAbsent(node.text(), name -> new ArrayList<>()).add(node);
      } else if (node.is(Kind.NAME) || node.is(Kind.FIELD)) {
        into.names().computeIfAbsent(node.text(), name -> new ArrayList<>(2)).add(node);
      } else if (node.is(Kind.LAMBDA)) {
        collect(methodOf(node), into);
      }
      ClassDef local = classAt(node, method);
      if (local != null) {
        collect(local, into);
      }
    }
  }

  private static int sharedFolders(Path first, Path second) {
    int shared = 0;
    while (shared < Math.min(first.getNameCount(), second.getNameCount())
        && first.getName(shared).equals(second.getName(shared))) {
      shared++;
    }
    return shared;
  }
}
