package dev.faultline.program.resolve;

import dev.faultline.parse.FieldDecl;
import dev.faultline.parse.Kind;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeRef;
import dev.faultline.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the nodes of generated members. A {@link FieldDecl} also stands for a parameter. */
final class GeneratedCode {
  private GeneratedCode() {}

  static FieldDecl variable(String name, TypeRef type, Span span) {
    return new FieldDecl(name, type, Set.of(Modifier.PRIVATE), List.of(), null, span);
  }

  /** A type with type variables as its arguments. */
  static TypeRef generic(String name, Map<String, TypeRef> variables) {
    return new TypeRef(name, variables.keySet().stream().map(TypeRef::of).toList());
  }

  static List<String> namesOf(List<FieldDecl> fields, String... more) {
    return Stream.concat(fields.stream().map(FieldDecl::name), Stream.of(more)).toList();
  }

  static String capitalized(String name) {
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  static Node method(
      String name,
      @Nullable TypeRef result,
      List<FieldDecl> parameters,
      List<Node> body,
      Span span) {
    List<Node> children = new ArrayList<>();
    for (FieldDecl each : parameters) {
      children.add(new Node(Kind.PARAMETER, each.name(), each.type(), List.of(), each.span()));
    }
    children.add(new Node(Kind.BLOCK, "", null, body, span));
    return new Node(Kind.METHOD, name, result, children, span);
  }

  static Node creation(TypeRef created, List<Node> arguments, Span span) {
    return new Node(Kind.NEW, MethodDecl.CONSTRUCTOR, created, arguments, span);
  }

  static Node call(Node receiver, String name, List<Node> arguments) {
    return new Node(
        Kind.CALL,
        name,
        null,
        Stream.concat(Stream.of(receiver), arguments.stream()).toList(),
        receiver.span());
  }

  static Node self(Span span) {
    return Node.of(Kind.THIS, "this", span);
  }

  static Node name(FieldDecl parameter) {
    return Node.of(Kind.NAME, parameter.name(), parameter.span());
  }

  static List<Node> names(List<FieldDecl> parameters) {
    return parameters.stream().map(GeneratedCode::name).toList();
  }

  static Node read(FieldDecl field) {
    return read(self(field.span()), field);
  }

  static Node read(Node object, FieldDecl field) {
    return Node.of(Kind.FIELD, field.name(), field.span(), object);
  }

  static Node assignment(Node target, Node value) {
    return Node.of(Kind.ASSIGN, "=", target.span(), target, value);
  }

  static Node returning(Node value) {
    return Node.of(Kind.RETURN, "", value.span(), value);
  }

  /** The body of a method that does one thing and returns {@code this}. */
  static List<Node> chained(Node statement) {
    return List.of(statement, returning(self(statement.span())));
  }

  static List<FieldDecl> parametersOf(Node method) {
    return method.allButLast().stream()
        .map(
            each ->
                new FieldDecl(
                    each.text(),
                    Objects.requireNonNullElse(each.type(), TypeRef.of("Object")),
                    Set.of(),
                    each.annotations(),
                    null,
                    each.span()))
        .toList();
  }
}
