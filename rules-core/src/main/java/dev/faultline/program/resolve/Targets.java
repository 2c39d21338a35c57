package dev.faultline.program.resolve;

import dev.faultline.parse.FieldDecl;
import dev.faultline.parse.Kind;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeRef;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Member;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Resolution;
import dev.faultline.program.Target;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.flow.StreamCollectors;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Resolves what a call or a name refers to. */
public final class Targets {
  private final Program program;

  /**
   * What a name or a field access reads.
   *
   * @param field null for a library's field
   * @param statically whether it is reached through a type's name or a static import
   */
  public record FieldRef(Type owner, @Nullable Field field, boolean statically) {}

  public Targets(Program program) {
    this.program = program;
  }

  public Target of(Node call, Method in) {
    Resolution known = Resolution.of(call, program);
    if (known.target == null) {
      // Stands in while the receiver is typed, in case that comes back here.
      known.target = new Target(Type.UNKNOWN, call.text(), null, List.of(), null);
      known.target = call.is(Kind.NEW) ? creation(call, in) : invocation(call, in);
    }
    return known.target;
  }

  /**
   * The field that a {@code NAME} or {@code FIELD} node reads, or null for a local, type or
   * package.
   */
  public @Nullable FieldRef field(Node node, Method in) {
    Resolution known = Resolution.of(node, program);
    if (known.field == null) {
      boolean local = node.is(Kind.NAME) && in.locals().declaration(node) != null;
      known.field =
          Optional.ofNullable(
              local
                  ? null
                  : node.is(Kind.NAME)
                      ? unqualifiedField(node.text(), in)
                      : qualifiedField(node, in));
    }
    return known.field.orElse(null);
  }

  /**
   * The type that a node names, as in {@code Files.write}, or null if it is a value or a package.
   */
  @Nullable Type typeNamedBy(Node node, Method in) {
    if ((!node.is(Kind.NAME) && !node.is(Kind.FIELD))
        || !Character.isUpperCase(node.text().charAt(0))
        || (node.is(Kind.NAME) && in.locals().declaration(node) != null)
        || field(node, in) != null) {
      return null;
    }
    String name = dotted(node);
    return name == null ? null : program.names.resolve(TypeRef.of(name), in);
  }

  private @Nullable FieldRef unqualifiedField(String name, Method in) {
    boolean typeLike = looksLikeType(name);
    for (ClassDef type = in.owner(); type != null; type = type.outer()) {
      Field field = type.field(name);
      field = field != null || typeLike ? field : program.hierarchy.field(type.type(), name);
      if (field != null) {
        return new FieldRef(type.type(), field, false);
      }
    }
    if (typeLike
        || (Character.isUpperCase(name.charAt(0)) && program.names.simple(name, in) != null)) {
      return null;
    }
    Type imported =
        staticImport(
            name,
            in,
            type ->
                program.hierarchy.field(type, name) != null
                    || program.typer.libraryField(type, name) != null);
    if (imported != null) {
      return new FieldRef(imported, program.hierarchy.field(imported, name), true);
    }
    for (ClassDef type = in.owner(); type != null; type = type.outer()) {
      if (program.typer.libraryField(type.type(), name) != null
          || program.modelTypes.constant(type.type(), name) != null) {
        return new FieldRef(type.type(), null, Character.isUpperCase(name.charAt(0)));
      }
    }
    return null;
  }

  private @Nullable FieldRef qualifiedField(Node node, Method in) {
    Node scope = node.child(0);
    Type named = typeNamedBy(scope, in);
    if (named == null && isPackage(scope, in)) {
      return null;
    }
    Type owner = named != null ? named : program.typer.of(scope, in);
    Field field =
        node.text().startsWith(FieldDecl.COMPONENT)
            ? component(owner, node.text())
            : program.hierarchy.field(owner, node.text());
    boolean nestedType =
        named != null
            && field == null
            && (program.names.memberType(named, node.text()) != null
                || (looksLikeType(node.text())
                    && program.typer.libraryField(named, node.text()) == null));
    return nestedType ? null : new FieldRef(owner, field, named != null);
  }

  /** A record's components are its first fields. */
  private static @Nullable Field component(Type record, String position) {
    int index = Integer.parseInt(position.substring(FieldDecl.COMPONENT.length()));
    List<Field> fields = record.source() == null ? List.of() : record.source().fields();
    return index < fields.size() ? fields.get(index) : null;
  }

  private boolean isPackage(Node node, Method in) {
    return node.is(Kind.NAME)
        ? in.locals().declaration(node) == null && field(node, in) == null
        : node.is(Kind.FIELD) && field(node, in) == null;
  }

  private Target creation(Node call, Method in) {
    Type type = program.names.resolve(Objects.requireNonNull(call.type()), in);
    return choose(type, MethodDecl.CONSTRUCTOR, null, call.children(), call, in);
  }

  private Target invocation(Node call, Method in) {
    Node scope = call.child(0);
    List<Node> arguments = call.children().subList(1, call.children().size());
    String name = call.text();
    if (name.equals("this") || name.equals("super")) {
      Type type = name.equals("this") ? in.owner().type() : program.typer.superclassOf(in.owner());
      return choose(type, MethodDecl.CONSTRUCTOR, scope, arguments, call, in);
    }
    if (scope.is(Kind.THIS) && scope.text().isEmpty()) {
      return unqualified(call, arguments, in);
    }
    Type named = typeNamedBy(scope, in);
    if (named == null) {
      return choose(program.typer.of(scope, in).bound(), name, scope, arguments, call, in);
    }
    List<Member> members = program.hierarchy.members(named, name);
    boolean unbound =
        isReference(call)
            && (members.isEmpty()
                ? name.matches("(get|is)[A-Z].*")
                : !members.stream().allMatch(Member::isStatic));
    return unbound
        ? choose(
            withArguments(named, arguments.get(0), in),
            name,
            arguments.get(0),
            arguments.subList(1, arguments.size()),
            call,
            in)
        : choose(named, name, null, arguments, call, in);
  }

  /**
   * The raw type before a {@code ::}, with the type arguments of the object that it is applied to.
   */
  private Type withArguments(Type named, Node receiver, Method in) {
    return Objects.requireNonNullElse(
        program.hierarchy.as(program.typer.of(receiver, in), named.name()), named);
  }

  private Target unqualified(Node call, List<Node> arguments, Method in) {
    String name = call.text();
    for (ClassDef type = in.owner(); type != null; type = type.outer()) {
      if (!program.hierarchy.members(type.type(), name).isEmpty()) {
        return choose(type.type(), name, call.child(0), arguments, call, in);
      }
    }
    Type imported =
        staticImport(name, in, type -> !program.hierarchy.members(type, name).isEmpty());
    if (imported != null) {
      return choose(imported, name, null, arguments, call, in);
    }
    ClassDef heir = in.owner();
    while (heir.outer() != null
        && (heir.simpleName().isEmpty() || heir.supertypes().isEmpty())
        && program.ancestors(heir.type()).stream()
            .noneMatch(each -> program.models().knows(each.name(), name))) {
      heir = heir.outer();
    }
    return new Target(heir.type(), name, call.child(0), arguments, null);
  }

  private @Nullable Type staticImport(String member, Method in, Predicate<Type> declares) {
    for (String ending : List.of("." + member, ".*")) {
      for (String line : in.owner().unit.staticImports()) {
        if (line.endsWith(ending)) {
          Type type =
              program.names.qualified(
                  line.substring(0, line.length() - ending.length()), in.owner().file());
          if (!ending.equals(".*")
              || program.models().knows(type.name(), member)
              || declares.test(type)) {
            return type;
          }
        }
      }
    }
    return null;
  }

  private Target choose(
      Type owner,
      String name,
      @Nullable Node receiver,
      List<Node> arguments,
      Node call,
      Method in) {
    List<Member> members = program.hierarchy.members(owner, name);
    List<Node> passed = arguments;
    if (isReference(call)) {
      // The functional interface decides how many are passed, and one is by far the most common.
      int count =
          members.stream()
              .map(member -> member.parameters().size())
              .min(Comparator.comparingInt(size -> Math.abs(2 * size - 2) + (size == 0 ? 1 : 0)))
              .orElse(
                  name.matches("(get|is)[A-Z].*") && !isGivenElements(call, receiver, in) ? 0 : 1);
      passed = arguments.subList(0, Math.min(count, arguments.size()));
    }
    Member member = new Overloads(program, passed, in).best(members);
    return new Target(
        owner, name, member != null && member.isStatic() ? null : receiver, passed, member);
  }

  /**
   * Whether a reference on an object, such as {@code request::getHeader}, is handed a stream's
   * elements.
   */
  private static boolean isGivenElements(Node call, @Nullable Node receiver, Method in) {
    Node user = in.code().parent();
    Method around = in.enclosing();
    if (receiver != call.child(0) || user == null || around == null || !user.is(Kind.CALL)) {
      return false;
    }
    Value stage = around.frame().at(user);
    return stage.is("feeds-elements") || StreamCollectors.collectedFrom(stage, in.code()) != null;
  }

  private static boolean isReference(Node call) {
    Node lambda = call.parent() == null ? null : call.parent().parent();
    return lambda != null && lambda.is(Kind.LAMBDA) && lambda.text().equals("::");
  }

  private static boolean looksLikeType(String name) {
    return Character.isUpperCase(name.charAt(0)) && !name.equals(name.toUpperCase(Locale.ROOT));
  }

  private static @Nullable String dotted(Node node) {
    String scope = node.is(Kind.FIELD) ? dotted(node.child(0)) : null;
    return node.is(Kind.NAME) ? node.text() : scope == null ? null : scope + "." + node.text();
  }
}
