package dev.faultline.parse;

import dev.faultline.source.Span;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Encodes a model for the cache. {@link ModelReader} reads the same fields in the same order. */
@SuppressWarnings("EnumOrdinal") // The cache's checksum covers the enums' class files.
final class ModelWriter {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final Map<String, Integer> texts = new HashMap<>();

  byte[] bytes() {
    return out.toByteArray();
  }

  void unit(Unit unit) {
    text(unit.packageName());
    list(unit.imports(), this::text);
    list(unit.staticImports(), this::text);
    list(unit.types(), this::declaration);
  }

  void nodes(List<Node> nodes) {
    list(nodes, this::node);
  }

  private void declaration(TypeDecl type) {
    text(type.name());
    number(type.form().ordinal());
    modifiers(type.modifiers());
    map(type.typeParameters(), this::type);
    list(type.supertypes(), this::type);
    list(type.annotations(), this::annotation);
    list(type.fields(), this::field);
    list(type.methods(), this::method);
    list(type.types(), this::declaration);
    span(type.span());
  }

  private void field(FieldDecl field) {
    text(field.name());
    type(field.type());
    modifiers(field.modifiers());
    list(field.annotations(), this::annotation);
    optional(field.initializer(), this::node);
    span(field.span());
  }

  private void method(MethodDecl method) {
    node(method.code());
    modifiers(method.modifiers());
    map(method.typeParameters(), this::type);
  }

  private void node(Node node) {
    Deferred block = node.deferred();
    optional(block, this::deferred);
    if (block == null) {
      number(node.kind().ordinal());
      text(node.text());
      optional(node.type(), this::type);
      nodes(node.children());
    }
    span(node.span());
    if (block == null) {
      list(node.annotations(), this::annotation);
      optional(node.declaration(), this::declaration);
    }
  }

  private void deferred(Deferred block) {
    number(block.start());
    number(block.end());
    number(block.words().length);
    ByteBuffer words = ByteBuffer.allocate(Integer.BYTES * block.words().length);
    words.asIntBuffer().put(block.words());
    out.writeBytes(words.array());
  }

  private void annotation(AnnotationUse annotation) {
    text(annotation.name());
    map(annotation.members(), this::node);
    span(annotation.span());
  }

  private void type(TypeRef type) {
    text(type.name());
    list(type.arguments(), this::type);
  }

  private void modifiers(Set<Modifier> modifiers) {
    list(modifiers, modifier -> number(modifier.ordinal()));
  }

  private void span(Span span) {
    number(span.line());
    number(span.column());
    number(span.endLine() - span.line());
    number(span.endColumn());
  }

  private <T> void list(Collection<T> items, Consumer<T> item) {
    number(items.size());
    items.forEach(item);
  }

  private <T> void map(Map<String, T> entries, Consumer<T> value) {
    list(
        entries.entrySet(),
        entry -> {
          text(entry.getKey());
          value.accept(entry.getValue());
        });
  }

  private <T> void optional(@Nullable T item, Consumer<T> present) {
    number(item == null ? 0 : 1);
    if (item != null) {
      present.accept(item);
    }
  }

  /**
   * A text is written once, and after that by its number. Characters keep lone surrogates whole.
   */
  private void text(String text) {
    Integer known = texts.putIfAbsent(text, texts.size());
    number(known == null ? 0 : known + 1);
    if (known == null) {
      number(text.length());
      for (int i = 0; i < text.length(); i++) {
        number(text.charAt(i));
      }
    }
  }

  /** Seven bits a byte, the lowest first. */
  private void number(int number) {
    int rest = number;
    for (; (rest & ~0x7F) != 0; rest >>>= 7) {
      out.write(rest | 0x80);
    }
    out.write(rest);
  }
}
