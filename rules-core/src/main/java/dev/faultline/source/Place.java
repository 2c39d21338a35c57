package dev.faultline.source;

/**
 * Where something stands.
 *
 * @param member the enclosing declaration, such as {@code com.acme.Shop#pay(String)}, or the key of
 *     a setting. Unlike the span, it stays the same when code moves
 */
public record Place(SourceFile file, Span span, String member) implements Placed {
  @Override
  public Place place() {
    return this;
  }

  @Override
  public String toString() {
    return file.name() + ":" + span.line();
  }
}
