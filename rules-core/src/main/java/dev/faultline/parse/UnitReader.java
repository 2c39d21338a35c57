package dev.faultline.parse;

import dev.faultline.source.Block;
import dev.faultline.source.Span;
import dev.faultline.source.cache.Decoder;
import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Decodes what {@link UnitWriter} wrote. */
final class UnitReader {
  private static final Kind[] KINDS = Kind.values();
  private static final Modifier[] MODIFIERS = Modifier.values();

  private final Decoder in;
  private final Pool pool;
  private final Blocks blocks;

  UnitReader(ByteBuffer bytes, Pool pool, Blocks blocks) {
    this.pool = pool;
    this.in = new Decoder(bytes, pool::text);
    this.blocks = blocks;
  }

  Unit unit() {
    return new Unit(in.text(), in.list(in::text), in.list(in::text), in.list(this::declaration));
  }

  List<Node> nodes() {
    return in.list(this::node);
  }

  private TypeDecl declaration() {
    return new TypeDecl(
        in.text(),
        in.constant(TypeDecl.Form.values()),
        modifiers(),
        map(this::type),
        in.list(this::type),
        in.list(this::annotation),
        in.list(this::field),
        in.list(this::method),
        in.list(this::declaration),
        span());
  }

  private FieldDecl field() {
    return new FieldDecl(
        in.text(), type(), modifiers(), in.list(this::annotation), in.optional(this::node), span());
  }

  private MethodDecl method() {
    return new MethodDecl(node(), modifiers(), map(this::type));
  }

  private Node node() {
    return in.flag()
        ? new Node(deferred(), blocks, span())
        : new Node(
            in.constant(KINDS),
            in.text(),
            in.optional(this::type),
            nodes(),
            span(),
            in.list(this::annotation),
            in.optional(this::declaration));
  }

  private Block deferred() {
    return new Block(in.number(), in.number(), in.hashes());
  }

  private AnnotationUse annotation() {
    return new AnnotationUse(in.text(), map(this::node), span());
  }

  private TypeRef type() {
    String name = in.text();
    List<TypeRef> arguments = in.list(this::type);
    return arguments.isEmpty() ? pool.type(name) : new TypeRef(name, arguments);
  }

  private Set<Modifier> modifiers() {
    Set<Modifier> modifiers = EnumSet.noneOf(Modifier.class);
    modifiers.addAll(in.list(() -> in.constant(MODIFIERS)));
    return modifiers;
  }

  private Span span() {
    int line = in.number();
    return new Span(line, in.number(), line + in.number(), in.number());
  }

  private <T> Map<String, T> map(Supplier<T> value) {
    int size = in.number();
    Map<String, T> entries = size == 0 ? Map.of() : new LinkedHashMap<>();
    for (int i = 0; i < size; i++) {
      entries.put(in.text(), value.get());
    }
    return entries;
  }
}
