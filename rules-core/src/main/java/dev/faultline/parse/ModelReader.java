package dev.faultline.parse;

import dev.faultline.source.Span;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Decodes what {@link ModelWriter} wrote. */
@SuppressWarnings("EnumOrdinal") // The cache's checksum covers the enums' class files.
final class ModelReader {
  private static final Kind[] KINDS = Kind.values();
  private static final Modifier[] MODIFIERS = Modifier.values();

  private final ByteBuffer in; private final Pool pool;
  private final Function<Deferred, List<Node>> blocks;
  private final List<String> texts = new ArrayList<>();

  ModelReader(ByteBuffer in, Pool pool, Function<Deferred, List<Node>> blocks) { this.pool = pool;
    this.in = in;
    this.blocks = blocks;
  }

  Unit unit() {
    return new Unit(text(), list(this::text), list(this::text), list(this::declaration));
  }

  List<Node> nodes() {
    return list(this::node);
  }

  private TypeDecl declaration() {
    return new TypeDecl(
        text(),
        TypeDecl.Form.values()[number()],
        modifiers(),
        map(this::type),
        list(this::type),
        list(this::annotation),
        list(this::field),
        list(this::method),
        list(this::declaration),
        span());
  }

  private FieldDecl field() {
    return new FieldDecl(
        text(), type(), modifiers(), list(this::annotation), isPresent() ? node() : null, span());
  }

  private MethodDecl method() {
    return new MethodDecl(node(), modifiers(), map(this::type));
  }

  private Node node() {
    return isPresent()
        ? new Node(deferred(), blocks, span())
        : new Node(
            KINDS[number()],
            text(),
            isPresent() ? type() : null,
            nodes(),
            span(),
            list(this::annotation),
            isPresent() ? declaration() : null);
  }

  private Deferred deferred() {
    Deferred block = new Deferred(number(), number(), new int[number()]);
    in.asIntBuffer().get(block.words());
    in.position(in.position() + Integer.BYTES * block.words().length);
    return block;
  }

  private AnnotationUse annotation() {
    return new AnnotationUse(text(), map(this::node), span());
  }

  private TypeRef type() {
    String name = text(); List<TypeRef> arguments = list(this::type); return arguments.isEmpty() ? pool.type(name) : new TypeRef(name, arguments);
  }

  private Set<Modifier> modifiers() {
    Set<Modifier> modifiers = EnumSet.noneOf(Modifier.class);
    modifiers.addAll(list(() -> MODIFIERS[number()]));
    return modifiers;
  }

  private Span span() {
    int line = number();
    return new Span(line, number(), line + number(), number());
  }

  private <T> List<T> list(Supplier<T> item) {
    int size = number();
    List<T> items = size == 0 ? List.of() : new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      items.add(item.get());
    }
    return items;
  }

  private <T> Map<String, T> map(Supplier<T> value) {
    int size = number();
    Map<String, T> entries = size == 0 ? Map.of() : new LinkedHashMap<>();
    for (int i = 0; i < size; i++) {
      entries.put(text(), value.get());
    }
    return entries;
  }

  private boolean isPresent() {
    return number() != 0;
  }

  private String text() {
    int known = number();
    if (known > 0) {
      return texts.get(known - 1);
    }
    char[] characters = new char[number()];
    for (int i = 0; i < characters.length; i++) {
      characters[i] = (char) number();
    }
    texts.add(pool.text(new String(characters)));
    return texts.get(texts.size() - 1);
  }

  private int number() {
    int number = 0;
    for (int shift = 0; ; shift += 7) {
      byte part = in.get();
      number |= (part & 0x7F) << shift;
      if (part >= 0) {
        return number;
      }
    }
  }
}
