package dev.faultline.program;

import dev.faultline.parse.Node;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Some nodes as the values that they are in one frame. */
public final class Values extends AbstractList<Value> implements RandomAccess {
  private final Frame frame;
  private final List<Node> nodes;

  private Values(Frame frame, List<Node> nodes) {
    this.frame = frame;
    this.nodes = nodes;
  }

  public static List<Value> of(Frame frame, List<Node> nodes) {
    return nodes.isEmpty() ? List.of() : new Values(frame, nodes);
  }

  @Override
  public Value get(int index) {
    return frame.at(nodes.get(index));
  }

  @Override
  public int size() {
    return nodes.size();
  }

  @Override
  public int indexOf(@Nullable Object other) {
    return other instanceof Value value && value.frame().equals(frame)
        ? nodes.indexOf(value.node())
        : -1;
  }

  @Override
  public boolean contains(@Nullable Object other) {
    return indexOf(other) >= 0;
  }
}
