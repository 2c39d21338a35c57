package dev.faultline.program.resolve;

import dev.faultline.parse.Kind;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeDecl;
import dev.faultline.parse.Unit;
import dev.faultline.parse.Units;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.search.UnindexedCode;
import dev.faultline.program.search.WantedCode;
import dev.faultline.source.SourceFile;
import dev.faultline.source.index.Outline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The classes and methods of the sources, parsed when they are first asked for. */
public final class DeclarationIndex {
  /** A search for each of a file's thousands of methods must not read all of them each time. */
  private static final int SEARCHES_BEFORE_INDEX = 100;

  private final Program program;
  private final Units units;
  private final Map<SourceFile, List<ClassDef>> topLevel = new HashMap<>();

  private final Map<Node, Method> methods = new HashMap<>();
  private final Map<Node, ClassDef> localClasses = new HashMap<>();
  private final Map<SourceFile, Integer> searches = new HashMap<>();
  private final Map<SourceFile, UnindexedCode> indexed = new HashMap<>();
  private @Nullable UnindexedCode everything;

  /** What some files declare, down to lambdas and anonymous classes. */
  public record Contents(List<ClassDef> classes, List<Method> methods) {}

  public DeclarationIndex(Program program, Units units) {
    this.program = program;
    this.units = units;
  }

  public void load(Collection<SourceFile> files) {
    units.load(files);
  }

  public void register(Node code, Method method) {
    methods.put(code, method);
  }

  public List<ClassDef> topLevel(SourceFile file) {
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
  public @Nullable ClassDef topLevel(String name, @Nullable SourceFile from) {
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
    for (ClassDef type : topLevel(file)) {
      if (type.name().equals(name)) {
        return type;
      }
    }
    return null;
  }

  /** The method or lambda in which a node stands. */
  public Method methodAround(Node node) {
    return methodOf(codeAround(node));
  }

  /**
   * The same, for a node that may lie in a local class of {@code outer} which nothing has asked for
   * yet.
   */
  public Method methodAround(Node node, Method outer) {
    Node code = codeAround(node);
    if (code == outer.code()) {
      return outer;
    }
    Node top = code;
    while (top.parent() != null) {
      top = top.parent();
    }
    if (!methods.containsKey(top)) {
      addWithInner(outer, WantedCode.ALL, new Contents(new ArrayList<>(), new ArrayList<>()));
    }
    return methodOf(code);
  }

  /** The method that a {@code METHOD} or {@code LAMBDA} node is the code of. */
  public Method methodOf(Node code) {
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

  /** The classes of some files and their methods, leaving out the bodies that fail the test. */
  public Contents contents(List<SourceFile> files, WantedCode wanted) {
    load(files);
    Contents declared = new Contents(new ArrayList<>(), new ArrayList<>());
    files.forEach(file -> topLevel(file).forEach(type -> addDeclared(type, wanted, declared)));
    units.loadBodies(declared.methods().stream().map(method -> method.code().last()).toList());
    Contents all = new Contents(declared.classes(), new ArrayList<>());
    declared.methods().forEach(method -> addWithInner(method, wanted, all));
    return all;
  }

  /** The named classes of some files, for which no body need be parsed. */
  public List<ClassDef> namedClasses(List<SourceFile> files) {
    return contents(files, WantedCode.written(body -> false)).classes();
  }

  /** The expressions in some files that have this name, each in its own method's frame. */
  public List<Value> named(List<SourceFile> files, String name, String word) {
    List<Value> found = new ArrayList<>();
    for (Method method :
        program.searchesEveryFile()
            ? everything().methodsNaming(files, name)
            : methodsNaming(files, name, word)) {
      for (Node node : method.nodes()) {
        if (node.text().equals(name) && !node.is(Kind.LITERAL)) {
          found.add(method.frame().at(node));
        }
      }
    }
    return found;
  }

  private List<Method> methodsNaming(List<SourceFile> files, String name, String word) {
    if (files.size() == 1
        && searches.merge(files.get(0), 1, Integer::sum) > SEARCHES_BEFORE_INDEX) {
      return indexed
          .computeIfAbsent(files.get(0), file -> new UnindexedCode(contents(files, WantedCode.ALL)))
          .methodsNaming(files, name);
    }
    return contents(files, WantedCode.naming(name, word)).methods();
  }

  /** The classes, anonymous ones too, that may name a type as their supertype. */
  List<ClassDef> mayExtend(String typeName) {
    if (program.searchesEveryFile()) {
      return everything().classes();
    }
    String simple = typeName.substring(typeName.lastIndexOf('.') + 1);
    Set<SourceFile> files = program.filesMentioning(Outline.inherited(simple));
    files.addAll(program.sources().declaring(typeName));
    return contents(List.copyOf(files), WantedCode.written(body -> body.mayHold(simple))).classes();
  }

  private UnindexedCode everything() {
    if (everything == null) {
      everything = new UnindexedCode(contents(program.sources().java(), WantedCode.ALL));
    }
    return everything;
  }

  private static Node codeAround(Node node) {
    Node code = node.parent();
    while (code != null && !code.is(Kind.METHOD) && !code.is(Kind.LAMBDA)) {
      code = code.parent();
    }
    return code == null ? node : code;
  }

  private static void addDeclared(ClassDef type, WantedCode wanted, Contents into) {
    into.classes().add(type);
    for (Field field : type.fields()) {
      Method initializer = field.initializer();
      if (initializer != null && wanted.body().test(initializer.code().last())) {
        into.methods().add(initializer);
      }
    }
    for (Method method : type.methodsMentioning(wanted.generated())) {
      if (wanted.body().test(method.code().last())) {
        into.methods().add(method);
      }
    }
    type.nestedMentioning(wanted.generated()).forEach(nested -> addDeclared(nested, wanted, into));
  }

  private void addWithInner(Method method, WantedCode wanted, Contents into) {
    into.methods().add(method);
    for (Node node : method.nodes()) {
      ClassDef local = classAt(node, method);
      if (local != null) {
        Contents members = new Contents(into.classes(), new ArrayList<>());
        addDeclared(local, wanted, members);
        members.methods().forEach(member -> addWithInner(member, wanted, into));
      } else if (node.is(Kind.LAMBDA) && wanted.body().test(node.last())) {
        addWithInner(methodOf(node), wanted, into);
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
