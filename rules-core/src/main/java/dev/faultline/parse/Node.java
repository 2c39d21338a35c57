package dev.faultline.parse;

import dev.faultline.source.Span;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An expression or a statement. {@link Kind} documents the children. Nodes compare by identity. */
public final class Node {
  private final Kind kind;
  private final String text;
  private final @Nullable TypeRef type;

  private final Span span;
  private final List<AnnotationUse> annotations;
  private final @Nullable TypeDecl declaration;
  private final @Nullable Deferred deferred;
  private List<Node> children;
  private @Nullable Function<Deferred, List<Node>> unread;
  private @Nullable Node parent;
  private @Nullable Object note;

  public Node(
      Kind kind,
      String text,
      @Nullable TypeRef type,
      List<Node> children,
      Span span,
      List<AnnotationUse> annotations,
      @Nullable TypeDecl declaration) {
    this.kind = kind;
    this.text = text;
    this.type = type;
    this.children = List.copyOf(children);
    this.span = span;
    this.annotations = List.copyOf(annotations);
    this.declaration = declaration;
    this.deferred = null;
    adopt();
  }

  /** A block whose statements are parsed when they are first asked for. */
  Node(Deferred deferred, Function<Deferred, List<Node>> parser, Span span) {
    this.kind = Kind.BLOCK;
    this.text = "";
    this.type = null;
    this.children = List.of();
    this.span = span;
    this.annotations = List.of();
    this.declaration = null;
    this.deferred = deferred;
    this.unread = parser;
  }

  public Node(Kind kind, String text, @Nullable TypeRef type, List<Node> children, Span span) {
    this(kind, text, type, children, span, List.of(), null);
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
    return deferred == null || deferred.mayHold(word);
  }

  /** The word that a block {@link #mayHold} if it declares a local type of this name. */
  public static String declaring(String typeName) {
    return "class " + typeName;
  }

  /**
   * Whether it is a block of more than a few tokens that was left out when its surroundings were
   * parsed.
   */
  public boolean isLong() {
    return deferred != null;
  }

  /** Where it stands. A call starts at its name, so that each link of a chain has its own line. */
  public Span span() {
    return span;
  }

  public List<AnnotationUse> annotations() {
    return annotations;
  }

  public @Nullable TypeDecl declaration() {
    return declaration;
  }

  public @Nullable Node parent() {
    return parent;
  }

  /** What the analysis last noted here. It is no part of the model. */
  public @Nullable Object note() {
    return note;
  }

  public void note(Object value) {
    note = value;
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
    for (Node child : children()) {
      if (child.is(Kind.LAMBDA)) {
        visitor.accept(child);
      } else {
        child.forEach(visitor);
      }
    }
    visitor.accept(this);
  }

  @Nullable Deferred deferred() {
    return deferred;
  }

  boolean isUnread() {
    return unread != null;
  }

  void read() {
    if (unread != null && deferred != null) {
      children = List.copyOf(unread.apply(deferred));
      unread = null;
      adopt();
    }
  }

  private void adopt() {
    for (Node child : children) {
      child.parent = this;
    }
  }

  @Override
  public String toString() {
    return kind + " " + text + " at line " + span.line();
  }
}
