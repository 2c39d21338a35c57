package dev.faultline.parse;

import dev.faultline.source.Block;
import dev.faultline.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An expression or a statement. {@link Kind} documents the children. Nodes compare by identity, and
 * threads can share them.
 */
public final class Node {
  private final Kind kind;
  private final String text;
  private final @Nullable TypeRef type;

  private final @Nullable Rarities rarities;
  private List<Node> children;
  private @Nullable Node parent;
  private @Nullable Object note;
  private @Nullable Object secondNote;

  // A large program has millions of nodes, so the span is not an object of its own.
  private final int line;
  private final int column;
  private final int endLine;
  private final int endColumn;
  private final int hash;

  /** What few nodes have. */
  private static final class Rarities {
    final List<AnnotationUse> annotations;
    final @Nullable TypeDecl declaration;
    final @Nullable Block deferred;
    volatile @Nullable Blocks unread;

    Rarities(
        List<AnnotationUse> annotations,
        @Nullable TypeDecl declaration,
        @Nullable Block deferred,
        @Nullable Blocks unread) {
      this.annotations = List.copyOf(annotations);
      this.declaration = declaration;
      this.deferred = deferred;
      this.unread = unread;
    }
  }

  private Node(
      Kind kind,
      String text,
      @Nullable TypeRef type,
      List<Node> children,
      Span span,
      @Nullable Rarities rarities) {
    this.kind = kind;
    this.text = text;
    this.type = type;
    this.children = List.copyOf(children);
    this.line = span.line();
    this.column = span.column();
    this.endLine = span.endLine();
    this.endColumn = span.endColumn();
    this.hash = ((text.hashCode() * 31 + line) * 1021 + column) * 1021 + endColumn;
    this.rarities = rarities;
    adopt();
  }

  public Node(
      Kind kind,
      String text,
      @Nullable TypeRef type,
      List<Node> children,
      Span span,
      List<AnnotationUse> annotations,
      @Nullable TypeDecl declaration) {
    this(
        kind,
        text,
        type,
        children,
        span,
        annotations.isEmpty() && declaration == null
            ? null
            : new Rarities(annotations, declaration, null, null));
  }

  /** A block whose statements are parsed when they are first asked for. */
  Node(Block deferred, Blocks parser, Span span) {
    this(Kind.BLOCK, "", null, List.of(), span, new Rarities(List.of(), null, deferred, parser));
    parser.skipped().add(deferred);
  }

  public Node(Kind kind, String text, @Nullable TypeRef type, List<Node> children, Span span) {
    this(kind, text, type, children, span, null);
  }

  public static Node of(Kind kind, String text, Span span, Node... children) {
    return new Node(kind, text, null, List.of(children), span);
  }

  public Kind kind() {
    return kind;
  }

  public boolean is(Kind other) {
    return kind == other;
  }

  /** The name, operator or literal value. */
  public String text() {
    return text;
  }

  /** The type that is written here, if any. */
  public @Nullable TypeRef type() {
    return type;
  }

  public List<Node> children() {
    read();
    return children;
  }

  public Node child(int index) {
    return children().get(index);
  }

  public Node last() {
    return child(children().size() - 1);
  }

  public List<Node> allButLast() {
    return children().subList(0, children().size() - 1);
  }

  /** False only for a block that surely lacks this word. It does not make the block be parsed. */
  public boolean mayHold(String word) {
    Blocks unread = rarities == null ? null : rarities.unread;
    if (unread != null) {
      unread.skipped().searchedFor(word);
    }
    Block deferred = deferred();
    return deferred == null || deferred.mayHold(word);
  }

  /**
   * Whether it is a block of more than a few tokens that was left out when its surroundings were
   * parsed.
   */
  public boolean isLong() {
    return deferred() != null;
  }

  /** Where it stands. A call starts at its name, so that each link of a chain has its own line. */
  public Span span() {
    return new Span(line, column, endLine, endColumn);
  }

  public boolean endsBefore(Node other) {
    return endLine < other.endLine || (endLine == other.endLine && endColumn < other.endColumn);
  }

  public List<AnnotationUse> annotations() {
    return rarities == null ? List.of() : rarities.annotations;
  }

  public @Nullable TypeDecl declaration() {
    return rarities == null ? null : rarities.declaration;
  }

  public @Nullable Node parent() {
    return parent;
  }

  /** What the analysis in one of two lanes last noted here. It is no part of the model. */
  public @Nullable Object note(int lane) {
    return lane == 0 ? note : secondNote;
  }

  public void note(int lane, Object value) {
    if (lane == 0) {
      note = value;
    } else {
      secondNote = value;
    }
  }

  /** Whether this is {@code ancestor} or lies within it. */
  public boolean isWithin(Node ancestor) {
    Node node = this;
    while (node != null && node != ancestor) {
      node = node.parent;
    }
    return node != null;
  }

  /**
   * Visits this node and those below it in evaluation order, without entering the lambdas below it.
   */
  public void forEach(Consumer<Node> visitor) {
    List<Node> all = children();
    for (int i = 0; i < all.size(); i++) {
      Node child = all.get(i);
      if (child.is(Kind.LAMBDA)) {
        visitor.accept(child);
      } else {
        child.forEach(visitor);
      }
    }
    visitor.accept(this);
  }

  /** What {@link #forEach} visits. */
  public List<Node> subtree() {
    List<Node> nodes = new ArrayList<>();
    forEach(nodes::add);
    return nodes;
  }

  @Nullable Block deferred() {
    return rarities == null ? null : rarities.deferred;
  }

  boolean isUnread() {
    return rarities != null && rarities.unread != null;
  }

  void read() {
    if (rarities != null && rarities.unread != null) {
      parse(rarities);
    }
  }

  private synchronized void parse(Rarities block) {
    Blocks parser = block.unread;
    if (parser != null && block.deferred != null) {
      parser.skipped().remove(block.deferred);
      children = List.copyOf(parser.statements(block.deferred));
      adopt();
      block.unread = null;
    }
  }

  private void adopt() {
    for (int i = 0; i < children.size(); i++) {
      children.get(i).parent = this;
    }
  }

  /** An identity hash would make the order of a map, and so a result, differ from run to run. */
  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return kind + " " + text + " at line " + line;
  }
}
