package dev.faultline.facts.team;

import dev.faultline.parse.Kind;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.TypeDecl;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Glob;
import dev.faultline.ruleset.Role;
import dev.faultline.ruleset.Selector;
import dev.faultline.ruleset.Signature;
import dev.faultline.source.Placed;
import dev.faultline.source.SourceFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the code that a selector picks, and parses as little else as the word index allows. */
final class Candidates {
  private static final Glob ANY_TYPE = new Glob("**");
  private static final Comparator<Placed> IN_SOURCE_ORDER =
      Comparator.<Placed, Path>comparing(each -> each.place().file().path())
          .thenComparingInt(each -> each.place().span().line())
          .thenComparingInt(each -> each.place().span().column());

  private final Program program;
  private final RoleSites roles;
  private final Selection selection;

  Candidates(RoleSites roles, Selection selection) {
    this.program = roles.program();
    this.roles = roles;
    this.selection = selection;
  }

  /** The calls that a selector can pick for some caller, each in its own method's frame. */
  List<Value> calls(Selector selector) {
    return selector.clauses().stream()
        .flatMap(clause -> calls(clause).stream())
        .distinct()
        .filter(call -> selection.mayPick(selector, call))
        .sorted(IN_SOURCE_ORDER)
        .toList();
  }

  /** The methods, constructors and initializers with code that a selector picks. */
  List<Method> methods(Selector selector) {
    return classes(selector).stream()
        .flatMap(Candidates::members)
        .filter(method -> method.hasBody() && selection.picks(selector, method))
        .toList();
  }

  /** The catch clauses that a selector picks. */
  List<Value> catches(Selector selector) {
    Set<SourceFile> files = new HashSet<>();
    for (Selector.Clause clause : selector.clauses()) {
      for (Signature caught : clause.catches()) {
        // The index does not know the subtypes of a library's exception.
        files.addAll(
            isInSources(caught)
                ? program.filesHolding(caught.type().text())
                : program.sources().java());
      }
    }
    return program.methodsIn(files, List.of("catch")).stream()
        .filter(method -> !method.isGenerated())
        .flatMap(method -> method.frame().values(Kind.CATCH).stream())
        .filter(handler -> selection.caughtBy(selector, handler) != null)
        .toList();
  }

  /** The classes that a selector may pick, or pick a member of. */
  List<ClassDef> classes(Selector selector) {
    Set<ClassDef> classes = new HashSet<>();
    for (Selector.Clause clause : selector.clauses()) {
      Selector widest = new Selector(List.of(clause.withoutExceptions()));
      Stream.concat(clause.types().stream(), clause.calls().stream())
          .filter(signature -> signature.type().isLiteral())
          .forEach(signature -> classes.addAll(program.subtypes(signature.type().text())));
      for (ClassDef type : program.namedClassesIn(filesNaming(clause))) {
        classes.add(type);
        boolean inherited =
            !clause.annotations().isEmpty()
                || !clause.types().isEmpty()
                || !clause.roles().isEmpty();
        if (inherited
            && (selection.picks(widest, type.type())
                || members(type).anyMatch(method -> selection.picks(widest, method)))) {
          classes.addAll(program.subtypes(type.name()));
        }
      }
    }
    return classes.stream().sorted(IN_SOURCE_ORDER).toList();
  }

  /** The files that can declare or use a type that a selector picks. */
  Set<SourceFile> filesUsing(Selector selector) {
    Set<SourceFile> files = new HashSet<>();
    for (Selector.Clause clause : selector.clauses()) {
      files.addAll(filesNaming(clause));
      if (!clause.types().stream().allMatch(this::isInSources)) {
        files.addAll(program.sources().java());
      }
    }
    for (ClassDef type : classes(selector)) {
      if (selection.picks(selector, type.type())) {
        files.add(type.file());
        files.addAll(program.filesHolding(type.name()));
      }
    }
    return files;
  }

  /** The methods that are written in a class, with the initializers of its fields. */
  static Stream<Method> members(ClassDef type) {
    return Stream.concat(
            type.methods().stream(),
            type.fields().stream().map(Field::initializer).filter(Objects::nonNull))
        .filter(method -> !method.isGenerated());
  }

  private List<Value> calls(Selector.Clause clause) {
    if (!clause.calls().isEmpty()) {
      return program.calls(clause.calls().stream().map(this::onAnySubtype).toList());
    }
    if (!clause.roles().isEmpty() && clause.roles().stream().noneMatch(Role::words)) {
      return clause.roles().stream().flatMap(role -> roles.calls(role.name()).stream()).toList();
    }
    if (!clause.names().isEmpty()) {
      return program.calls(
          clause.names().stream().map(name -> new Signature(false, ANY_TYPE, name, null)).toList());
    }
    Stream<Value> annotated = program.calls(clause.annotations()).stream();
    Stream<Value> onTypes =
        program.methodsIn(filesUsing(new Selector(List.of(clause)))).stream()
            .filter(method -> !method.isGenerated())
            .flatMap(method -> method.frame().values().stream());
    return Stream.concat(annotated, onTypes).filter(Value::isCall).toList();
  }

  /** The index does not know a library type's subtypes, so only the member's name can narrow. */
  private Signature onAnySubtype(Signature call) {
    return call.annotation() || isInSources(call)
        ? call
        : new Signature(false, ANY_TYPE, call.member(), null);
  }

  private boolean isInSources(Signature signature) {
    return signature.type().isLiteral()
        && program.type(signature.type().text(), null).source() != null;
  }

  /** Every key must hold, so the files that one of them allows are enough. */
  private Collection<SourceFile> filesNaming(Selector.Clause clause) {
    if (!clause.calls().isEmpty()) {
      return filesOf(program.methods(clause.calls()));
    }
    if (!clause.roles().isEmpty() && clause.roles().stream().noneMatch(Role::words)) {
      return filesOf(
          clause.roles().stream().flatMap(role -> roles.methods(role.name()).stream()).toList());
    }
    if (!clause.annotations().isEmpty()) {
      Set<SourceFile> files = mentioningAny(clause.annotations().stream().map(Signature::type));
      program.namedClassesIn(List.copyOf(files)).stream()
          .filter(type -> type.form() == TypeDecl.Form.ANNOTATION)
          .forEach(type -> files.addAll(program.filesMentioning(type.simpleName())));
      return files;
    }
    if (!clause.types().isEmpty()) {
      return mentioningAny(clause.types().stream().map(Signature::type));
    }
    if (!clause.packages().isEmpty()) {
      return mentioningAny(clause.packages().stream());
    }
    boolean named =
        !clause.names().isEmpty()
            && clause.names().stream().noneMatch(name -> name.matches(MethodDecl.CONSTRUCTOR));
    return named ? mentioningAny(clause.names().stream()) : program.sources().java();
  }

  private static List<SourceFile> filesOf(List<Method> methods) {
    return methods.stream().map(method -> method.owner().file()).toList();
  }

  private Set<SourceFile> mentioningAny(Stream<Glob> names) {
    return names
        .flatMap(name -> mentioning(name).stream())
        .collect(Collectors.toCollection(HashSet::new));
  }

  /** The files that hold the last segment of a name which says more than a wildcard does. */
  Collection<SourceFile> mentioning(Glob name) {
    List<String> segments =
        Arrays.stream(name.text().split("\\.", -1))
            .filter(segment -> !segment.matches("\\*+|.+\\*\\*.+"))
            .toList();
    if (segments.isEmpty()) {
      return program.sources().java();
    }
    return program.sources().mentioning(new Glob(segments.get(segments.size() - 1)));
  }
}
