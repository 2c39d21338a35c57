package dev.faultline.program.resolve;

import dev.faultline.parse.Node;
import dev.faultline.parse.TypeRef;
import dev.faultline.parse.Unit;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.source.Block;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Resolves type names from declarations, imports, the models and class files, without compiling.
 */
public final class Names {
  private final Program program;
  private final Map<ClassDef, Map<String, Optional<Type>>> visible = new HashMap<>();
  private final Map<String, Type> outsideTheSources = new HashMap<>();
  private final Map<SourceFile, Imports> imports = new HashMap<>();

  public Names(Program program) {
    this.program = program;
  }

  /** Never fails: a name that nothing declares is taken at its word. */
  public Type resolve(TypeRef written, Method in) {
    Type raw =
        written.name().equals(TypeRef.ARRAY) || Type.isPrimitive(written.name())
            ? Type.of(written.name())
            : named(written.name(), in);
    return written.arguments().isEmpty() || raw.isVariable()
        ? raw
        : raw.withArguments(written.arguments().stream().map(each -> resolve(each, in)).toList());
  }

  /** The type that a simple name means in a method, or null if nothing declares it. */
  @Nullable Type simple(String name, Method in) {
    for (Method method = in; method != null; method = method.enclosing()) {
      TypeRef bound = method.typeParameters().get(name);
      if (bound != null) {
        return variable(name, bound, method.owner());
      }
      Node local =
          method.enclosing() == null
                  && method.code().last().isLong()
                  && method.code().last().mayHold(Block.declaring(name))
              ? method.locals().localClass(name)
              : null;
      ClassDef declared =
          local == null
              ? null
              : program.declarations.classAt(local, program.declarations.methodAround(local));
      if (declared != null) {
        return declared.type();
      }
    }
    return inClass(name, in.owner());
  }

  /** The type of a qualified name as seen from a file. */
  public Type qualified(String name, @Nullable SourceFile from) {
    Type outside = outsideTheSources.get(name);
    if (outside != null) {
      return outside;
    }
    for (int end = name.indexOf('.'); ; end = name.indexOf('.', end + 1)) {
      ClassDef top = program.declarations.topLevel(end < 0 ? name : name.substring(0, end), from);
      if (top != null) {
        return end < 0 ? top.type() : members(top.type(), name.substring(end + 1));
      }
      if (end < 0) {
        return outsideTheSources.computeIfAbsent(name, Type::of);
      }
    }
  }

  /** The member type that a type declares or inherits, or null. */
  @Nullable Type memberType(Type owner, String name) {
    for (Type ancestor : program.hierarchy.ancestors(owner)) {
      Type member = declaredMemberType(ancestor, name);
      if (member != null) {
        return member;
      }
    }
    return null;
  }

  private @Nullable Type declaredMemberType(Type owner, String name) {
    ClassDef source = owner.source();
    if (source != null) {
      ClassDef nested = source.nested(name);
      return nested == null ? null : nested.type();
    }
    return !owner.equals(Type.OBJECT) && isLibraryType(owner.name() + "." + name)
        ? Type.of(owner.name() + "." + name)
        : null;
  }

  private Type named(String name, Method in) {
    int dot = name.indexOf('.');
    String first = dot < 0 ? name : name.substring(0, dot);
    Type head = dot >= 0 && Character.isLowerCase(first.charAt(0)) ? null : simple(first, in);
    if (head != null) {
      return dot < 0 ? head : members(head, name.substring(dot + 1));
    }
    return dot >= 0 ? qualified(name, in.owner().file()) : Type.of(guess(name, in.owner().unit));
  }

  private Type members(Type owner, String path) {
    Type type = owner;
    for (String segment : path.split("\\.", -1)) {
      Type member = declaredMemberType(type, segment);
      member = member == null ? memberType(type, segment) : member;
      type = member == null ? Type.of(type.name() + "." + segment) : member;
    }
    return type;
  }

  private @Nullable Type inClass(String name, ClassDef scope) {
    Map<String, Optional<Type>> known = visible.computeIfAbsent(scope, key -> new HashMap<>());
    Optional<Type> type = known.get(name);
    if (type == null) {
      type = Optional.ofNullable(lookUp(name, scope));
      known.put(name, type);
    }
    return type.orElse(null);
  }

  private @Nullable Type lookUp(String name, ClassDef scope) {
    for (ClassDef type = scope; type != null; type = type.outer()) {
      TypeRef bound = type.declaration.typeParameters().get(name);
      if (bound != null) {
        return variable(name, bound, type);
      }
      Type own =
          type.simpleName().equals(name) ? type.type() : declaredMemberType(type.type(), name);
      if (own != null) {
        return own;
      }
    }
    Type inFile = inFile(name, scope);
    // Inherited member types come last, unlike in Java, so that supertypes are parsed only if need
    // be.
    for (ClassDef type = scope; inFile == null && type != null; type = type.outer()) {
      for (Type supertype : type.supertypes()) {
        inFile = inFile == null ? memberType(supertype, name) : inFile;
      }
    }
    return inFile;
  }

  private @Nullable Type inFile(String name, ClassDef scope) {
    Imports imported = imports.computeIfAbsent(scope.file(), file -> new Imports(scope.unit));
    String line = imported.single(name);
    if (line != null) {
      return qualified(line, scope.file());
    }
    for (String prefix : imported.prefixes()) {
      Type candidate = qualified(prefix + name, scope.file());
      if (candidate.source() != null || isLibraryType(candidate.name())) {
        return candidate;
      }
    }
    return imported.hasOtherModules() ? fromModule(name, imported, scope.file()) : null;
  }

  /** A public type of the sources lies in a file of its name. */
  private @Nullable Type fromModule(String name, Imports imported, SourceFile from) {
    Sources sources = program.sources();
    Stream<String> inLibraries =
        Stream.concat(program.models().typeNames().stream(), program.classFiles.named().stream());
    return sources.mentioning(name).stream()
        .filter(
            file ->
                file.name().equals(name + ".java")
                    && !file.module().name().equals(from.module().name())
                    && sources.sees(from, file))
        .flatMap(file -> program.declarations.topLevel(file).stream())
        .filter(type -> type.simpleName().equals(name))
        .map(ClassDef::type)
        .findFirst()
        .or(
            () ->
                imported
                    .exportedAmong(inLibraries.filter(type -> type.endsWith("." + name)))
                    .map(type -> qualified(type, from)))
        .orElse(null);
  }

  private Type variable(String name, TypeRef bound, ClassDef scope) {
    // Without its arguments, which may name the variable again.
    Type resolved =
        scope.declaration.typeParameters().containsKey(bound.name())
            ? Type.OBJECT
            : named(bound.name(), scope.scope());
    return Type.variable(name, resolved.equals(Type.OBJECT) ? Type.UNKNOWN : resolved);
  }

  private boolean isLibraryType(String name) {
    return program.models().knows(name) || program.classFiles.find(name) != null;
  }

  private static String guess(String name, Unit unit) {
    boolean wildcards =
        unit.imports().stream()
            .anyMatch(
                line ->
                    (line.endsWith(".*") || line.startsWith("module "))
                        && !line.matches("(module )?java\\..*"));
    return wildcards || unit.packageName().isEmpty() ? name : unit.packageName() + "." + name;
  }
}
