package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Works out, for one variable that is assigned more than once, which definitions reach each read.
 */
final class ReachingDefinitions {
  /** A read that so many reach stands for them from there on, which keeps a long method linear. */
  private static final int MANY = 12;

  private final Set<Node> definitions = new LinkedHashSet<>();
  private final Set<Node> reads;
  private final Map<Node, Set<Node>> reaching = new HashMap<>();

  /** What reaches the current point. It is empty where no control arrives. */
  private Set<Node> current = Set.of();

  /** What reached the breaks and yields of the statement that is being walked. */
  private Set<Node> broken = Set.of();

  private ReachingDefinitions(Node declaration, List<Node> assignments, List<Node> reads) {
    definitions.add(declaration);
    definitions.addAll(assignments);
    this.reads = new HashSet<>(reads);
  }

  static Map<Node, Set<Node>> of(Node declaration, List<Node> assignments, List<Node> reads) {
    Node scope = declaration;
    while (scope.parent() != null && !scope.is(Kind.LAMBDA)) {
      scope = scope.parent();
    }
    ReachingDefinitions walk = new ReachingDefinitions(declaration, assignments, reads);
    scope.children().forEach(walk::walk);
    return walk.reaching;
  }

  private void walk(Node node) {
    switch (node.kind()) {
      case IF, CONDITIONAL -> branch(node);
      case LOOP, FOR_EACH -> loop(node);
      case SWITCH, LABELED -> choice(node);
      case TRY -> attempt(node);
      case LAMBDA -> {
        Set<Node> before = current;
        walk(node.last());
        current = before;
      }
      default -> node.children().forEach(this::walk);
    }
    if (reads.contains(node)) {
      reaching.put(node, current);
      current = current.size() > MANY ? Set.of(node) : current;
    } else if (definitions.contains(node)) {
      // An assignment on the right of && or || may be skipped, but then it is rarely read.
      current = Set.of(node);
    } else if (node.is(Kind.BREAK) || node.is(Kind.YIELD)) {
      broken = union(broken, current);
      current = Set.of();
    } else if (node.is(Kind.RETURN) || node.is(Kind.THROW) || node.is(Kind.CONTINUE)) {
      current = Set.of();
    }
  }

  private void branch(Node node) {
    walk(node.child(0));
    Set<Node> before = current;
    walk(node.child(1));
    Set<Node> afterThen = current;
    current = before;
    walk(node.child(2));
    current = union(afterThen, current);
  }

  private void loop(Node node) {
    Set<Node> outer = broken;
    walk(node.child(0));
    Set<Node> head = union(current, within(node));
    List<Node> parts = node.children().subList(1, node.children().size());
    current = head;
    for (Node part : parts) {
      // The condition of a do loop and the updates of a for loop also follow the body.
      current = part.is(Kind.BLOCK) && part == node.child(2) ? current : head;
      walk(part);
    }
    current = head;
    broken = outer;
  }

  private void choice(Node node) {
    Set<Node> outer = broken;
    broken = Set.of();
    walk(node.child(0));
    Set<Node> selected = current;
    boolean exhaustive = !node.text().isEmpty();
    for (Node entry : node.children().subList(1, node.children().size())) {
      exhaustive |= entry.children().size() == 1;
      current = union(current, selected);
      walk(entry);
    }
    current = union(union(current, broken), exhaustive ? Set.of() : selected);
    broken = outer;
  }

  private void attempt(Node node) {
    Set<Node> interrupted = union(current, within(node.child(0)));
    Set<Node> anywhere = union(current, within(node));
    walk(node.child(0));
    Set<Node> after = current;
    for (Node handler : node.children().subList(1, node.children().size() - 1)) {
      current = interrupted;
      walk(handler);
      after = union(after, current);
    }
    current = anywhere;
    walk(node.last());
    current = within(node.last()).isEmpty() ? after : current;
  }

  private Set<Node> within(Node region) {
    return definitions.stream()
        .filter(definition -> definition.isWithin(region))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private static Set<Node> union(Set<Node> first, Set<Node> second) {
    if (first.containsAll(second)) {
      return first;
    }
    Set<Node> both = new LinkedHashSet<>(first);
    both.addAll(second);
    return both;
  }
}
