package dev.faultline.parse;

import dev.faultline.source.Block;
import dev.faultline.source.Span;
import dev.faultline.source.cache.Encoder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Encodes a model for the cache. {@link UnitReader} reads the same fields in the same order. */
final class UnitWriter {
  private final Encoder out;

  UnitWriter(Encoder out) {
    this.out = out;
  }

  void unit(Unit unit) {
    out.text(unit.packageName());
    out.list(unit.imports(), out::text);
    out.list(unit.staticImports(), out::text);
    out.list(unit.types(), this::declaration);
  }

  void nodes(List<Node> nodes) {
    out.list(nodes, this::node);
  }

  private void declaration(TypeDecl type) {
    out.text(type.name());
    out.constant(type.form());
    modifiers(type.modifiers());
    map(type.typeParameters(), this::type);
    out.list(type.supertypes(), this::type);
    out.list(type.annotations(), this::annotation);
    out.list(type.fields(), this::field);
    out.list(type.methods(), this::method);
    out.list(type.types(), this::declaration);
    span(type.span());
  }

  private void field(FieldDecl field) {
    out.text(field.name());
    type(field.type());
    modifiers(field.modifiers());
    out.list(field.annotations(), this::annotation);
    out.optional(field.initializer(), this::node);
    span(field.span());
  }

  private void method(MethodDecl method) {
    node(method.code());
    modifiers(method.modifiers());
    map(method.typeParameters(), this::type);
  }

  private void node(Node node) {
    Block block = node.deferred();
    out.optional(block, this::deferred);
    if (block == null) {
      out.constant(node.kind());
      out.text(node.text());
      out.optional(node.type(), this::type);
      nodes(node.children());
    }
    span(node.span());
    if (block == null) {
      out.list(node.annotations(), this::annotation);
      out.optional(node.declaration(), this::declaration);
    }
  }

  private void deferred(Block block) {
    out.number(block.start());
    out.number(block.end());
    out.hashes(block.words());
  }

  private void annotation(AnnotationUse annotation) {
    out.text(annotation.name());
    map(annotation.members(), this::node);
    span(annotation.span());
  }

  private void type(TypeRef type) {
    out.text(type.name());
    out.list(type.arguments(), this::type);
  }

  private void modifiers(Set<Modifier> modifiers) {
    out.list(modifiers, out::constant);
  }

  private void span(Span span) {
    out.number(span.line());
    out.number(span.column());
    out.number(span.endLine() - span.line());
    out.number(span.endColumn());
  }

  private <T> void map(Map<String, T> entries, Consumer<T> value) {
    out.list(
        entries.entrySet(),
        entry -> {
          out.text(entry.getKey());
          value.accept(entry.getValue());
        });
  }
}
