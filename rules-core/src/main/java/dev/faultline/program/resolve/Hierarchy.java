package dev.faultline.program.resolve;

import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Modifier;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Member;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Supertypes, subtypes and inherited members, whether a type is in the sources, a model or a jar.
 */
public final class Hierarchy {

  private final Program program;
  private final Map<Type, List<Type>> ancestors = new HashMap<>();
  private final Map<Type, Map<String, List<Member>>> members = new HashMap<>();
  private final Map<Type, Optional<Member>> functionalMembers = new HashMap<>();
  private final Map<String, List<ClassDef>> subtypes = new HashMap<>();

  public Hierarchy(Program program) {
    this.program = program;
  }

  /** A type and all its supertypes, nearest first, with their type arguments filled in. */
  public List<Type> ancestors(Type type) {
    List<Type> known = ancestors.get(type);
    if (known != null) {
      return known;
    }
    Map<String, Type> found = new LinkedHashMap<>();
    Deque<Type> open = new ArrayDeque<>(List.of(type.bound().boxed()));
    boolean settled = true;
    while (!open.isEmpty()) {
      Type next = open.poll();
      if (next.isKnown()
          && !next.equals(Type.OBJECT)
          && found.putIfAbsent(next.name(), next) == null) {
        List<Type> direct = directSupertypes(next);
        settled &=
            next.source() == null || direct.size() == next.source().declaration.supertypes().size();
        direct.forEach(each -> open.add(each.substitute(bindings(next))));
      }
    }
    found.put(Type.OBJECT.name(), Type.OBJECT);
    List<Type> all = List.copyOf(found.values());
    if (settled) {
      ancestors.put(type, all);
    }
    return all;
  }

  /**
   * False while a supertype's name is being resolved, when answers about the type are provisional.
   */
  public boolean isSettled(Type type) {
    return ancestors.containsKey(type);
  }

  /** The type seen as one of its ancestors, or null if it has none of that name. */
  public @Nullable Type as(Type type, String ancestorName) {
    List<Type> all = ancestors(type);
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).name().equals(ancestorName)) {
        return all.get(i);
      }
    }
    return null;
  }

  /** Whether all of a type's supertypes are known, so that "is no subtype" can be trusted. */
  public boolean isFullyKnown(Type type) {
    return type.bound().isKnown()
        && ancestors(type).stream()
            .allMatch(
                each ->
                    each.source() != null
                        || each.isArray()
                        || program.classFiles.find(each.name()) != null
                        || !program.models().type(each.name()).supertypes().isEmpty());
  }

  /** What a type's variables stand for, both by name and as the models' {@code $0}, {@code $1}. */
  Map<String, Type> bindings(Type type) {
    if (type.arguments().isEmpty()) {
      return Map.of();
    }
    LibraryClass library = library(type);
    List<String> names =
        type.source() != null
            ? List.copyOf(type.source().declaration.typeParameters().keySet())
            : library != null ? library.typeParameters() : List.of();
    Map<String, Type> bindings = new HashMap<>();
    for (int i = 0; i < type.arguments().size(); i++) {
      bindings.put("'$" + i, type.argument(i));
      if (i < names.size()) {
        bindings.put("'" + names.get(i), type.argument(i));
      }
    }
    return bindings;
  }

  /** The methods of a name that a type declares or inherits, nearest first. */
  public List<Member> members(Type type, String name) {
    Map<String, List<Member>> byName = members.computeIfAbsent(type, key -> new HashMap<>());
    List<Member> found = byName.get(name);
    if (found == null) {
      found = findMembers(type, name);
      if (isSettled(type)) {
        byName.put(name, found);
      }
    }
    return found;
  }

  private List<Member> findMembers(Type type, String name) {
    List<Member> found = new ArrayList<>();
    for (Type ancestor : name.equals(MethodDecl.CONSTRUCTOR) ? List.of(type) : ancestors(type)) {
      LibraryClass library = library(ancestor);
      if (ancestor.source() != null) {
        for (Method method : ancestor.source().methods(name)) {
          found.add(method.member().substitute(bindings(ancestor)));
        }
      } else if (library != null) {
        for (Member member : library.methods().getOrDefault(name, List.of())) {
          found.add(member.substitute(bindings(ancestor)));
        }
      }
    }
    return List.copyOf(found);
  }

  /** The one abstract method of a functional interface, or null. */
  public @Nullable Member functionalMember(Type type) {
    Optional<Member> known = functionalMembers.get(type);
    if (known == null) {
      known = Optional.ofNullable(findFunctionalMember(type));
      functionalMembers.put(type, known);
    }
    return known.orElse(null);
  }

  private @Nullable Member findFunctionalMember(Type type) {
    for (Type ancestor : ancestors(type)) {
      LibraryClass library = library(ancestor);
      Stream<Member> declared =
          ancestor.source() != null
              ? ancestor.source().writtenMethods().stream()
                  .filter(method -> !method.hasBody())
                  .limit(2)
                  .map(Method::member)
              : library == null ? Stream.of() : library.abstractMethods().stream();
      List<Member> open = declared.filter(Member::isAbstract).toList();
      if (!open.isEmpty()) {
        return open.size() == 1 ? open.get(0).substitute(bindings(ancestor)) : null;
      }
    }
    return null;
  }

  public @Nullable Field field(Type type, String name) {
    for (Type ancestor : ancestors(type)) {
      Field field = ancestor.source() == null ? null : ancestor.source().field(name);
      if (field != null) {
        return field;
      }
    }
    return null;
  }

  /** The classes in the sources that extend or implement a type, directly or not. */
  public List<ClassDef> subtypes(String name) {
    List<ClassDef> known = subtypes.get(name);
    if (known == null) {
      Set<ClassDef> found = new LinkedHashSet<>();
      for (String start : program.libraryLinks.subtypesOf(name)) {
        addSubtypes(start, found);
      }
      known = List.copyOf(found);
      subtypes.put(name, known);
    }
    return known;
  }

  public List<Method> overridden(Method method) {
    if (method.isConstructor()
        || method.isLambda()
        || method.is(Modifier.STATIC)
        || method.is(Modifier.PRIVATE)) {
      return List.of();
    }
    return members(method.owner().type(), method.name()).stream()
        .filter(member -> overrides(method, member))
        .map(Member::method)
        .filter(each -> each != null && each.owner() != method.owner())
        .toList();
  }

  /** Whether the signatures agree as far as they are known. */
  public static boolean overrides(Method method, Member inherited) {
    List<Type> own = method.parameterTypes();
    if (own.size() != inherited.parameters().size()) {
      return false;
    }
    for (int i = 0; i < own.size(); i++) {
      Type other = inherited.parameters().get(i);
      if (!other.isVariable()
          && !own.get(i).isVariable()
          && !other.simpleName().equals(own.get(i).simpleName())) {
        return false;
      }
    }
    return true;
  }

  public @Nullable LibraryClass library(Type type) {
    return type.source() == null ? program.classFiles.find(type.name()) : null;
  }

  private void addSubtypes(String name, Set<ClassDef> found) {
    String simple = name.substring(name.lastIndexOf('.') + 1);
    for (ClassDef type : program.declarations.mayExtend(name)) {
      if (type.declaration.supertypes().stream().anyMatch(each -> each.simpleName().equals(simple))
          && type.supertypes().stream().anyMatch(each -> each.name().equals(name))
          && found.add(type)
          && !type.simpleName().isEmpty()) {
        addSubtypes(type.name(), found);
      }
    }
  }

  private List<Type> directSupertypes(Type type) {
    if (type.source() != null) {
      return type.source().supertypes();
    }
    LibraryClass library = library(type);
    return Stream.concat(
            library == null ? Stream.of() : library.supertypes().stream(),
            program.models().type(type.name()).supertypes().stream().map(ModelTypes::parse))
        .toList();
  }
}
