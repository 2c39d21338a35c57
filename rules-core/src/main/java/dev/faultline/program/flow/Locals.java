package dev.faultline.program.flow;

import dev.faultline.parse.FieldDecl;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeDecl;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The local variables of one method and of the lambdas and classes in it: what each name refers to,
 * and which definitions (declarations and assignments) reach each read.
 */
public final class Locals {
  private static final Set<Kind> SCOPES =
      EnumSet.of(
          Kind.METHOD, Kind.LAMBDA, Kind.BLOCK, Kind.LOOP, Kind.FOR_EACH, Kind.CATCH, Kind.SWITCH);

  private final Map<Node, Node> declarations = new HashMap<>();
  private final Map<Node, Variable> variables = new HashMap<>();
  private final Map<String, Node> localClasses = new HashMap<>();

  private static final class Variable {
    final List<Node> reads = new ArrayList<>(2);
    final List<Node> assignments = new ArrayList<>(0);
    @Nullable Map<Node, Set<Node>> reaching;
    @Nullable Map<Node, List<Node>> reached;
  }

  public Locals(Node code) {
    new Binder().bind(code);
  }

  /** The variable or parameter that a name refers to, or null if it is not local. */
  public @Nullable Node declaration(Node name) {
    return declarations.get(name);
  }

  public @Nullable Node localClass(String name) {
    return localClasses.get(name);
  }

  /** The declaration and the assignments whose value a read may see. */
  Collection<Node> definitions(Node read) {
    Node declaration = declarations.get(read);
    Variable variable = variables.get(declaration);
    if (declaration == null || variable == null) {
      return List.of();
    }
    if (variable.assignments.isEmpty()) {
      return List.of(declaration);
    }
    if (variable.reaching == null) {
      variable.reaching = ReachingDefinitions.of(declaration, variable.assignments, variable.reads);
    }
    // A read in an anonymous class is out of the walk's sight, and may see any of them.
    return variable.reaching.containsKey(read)
        ? variable.reaching.get(read)
        : Stream.concat(Stream.of(declaration), variable.assignments.stream()).toList();
  }

  /** The reads that may see a declaration's or an assignment's value. */
  List<Node> reads(Node definition) {
    Variable variable =
        variables.get(
            definition.is(Kind.ASSIGN)
                ? declarations.get(definition.child(0))
                : definition.is(Kind.NAME) ? declarations.get(definition) : definition);
    if (variable == null) {
      return List.of();
    }
    if (variable.assignments.isEmpty()) {
      return definition.is(Kind.NAME) ? List.of() : variable.reads;
    }
    if (variable.reached == null) {
      Map<Node, List<Node>> reached = new HashMap<>();
      for (Node read : variable.reads) {
        definitions(read)
            .forEach(each -> reached.computeIfAbsent(each, key -> new ArrayList<>()).add(read));
      }
      variable.reached = reached;
    }
    return variable.reached.getOrDefault(definition, List.of());
  }

  /** Walks the code once, with the variables that are in scope. */
  private final class Binder {
    private final Map<String, Deque<Node>> visible = new HashMap<>();
    private final Deque<String> declared = new ArrayDeque<>();

    void bind(Node node) {
      int mark = declared.size();
      List<Node> children = node.children();
      for (int i = 0; i < children.size(); i++) {
        bind(children.get(i));
      }
      if (node.is(Kind.VARIABLE) || node.is(Kind.PARAMETER)) {
        variables.put(node, new Variable());
        visible.computeIfAbsent(node.text(), name -> new ArrayDeque<>(2)).push(node);
        declared.push(node.text());
      } else if (node.is(Kind.NAME)) {
        bindName(node);
      } else if (node.declaration() != null) {
        localClasses.put(node.declaration().name(), node);
        bindMembers(node.declaration());
      }
      if (isScope(node)) {
        while (declared.size() > mark) {
          Objects.requireNonNull(visible.get(declared.pop())).pop();
        }
      }
    }

    /** The cases of a switch share its scope, and the initializers of a loop share the loop's. */
    private static boolean isScope(Node node) {
      Node parent = node.parent();
      return SCOPES.contains(node.kind())
          && (parent == null
              || !(parent.is(Kind.CASE) || (parent.is(Kind.LOOP) && parent.child(0) == node)));
    }

    private void bindMembers(TypeDecl type) {
      type.fields().stream()
          .map(FieldDecl::initializer)
          .filter(Objects::nonNull)
          .forEach(this::bind);
      type.methods().forEach(method -> bind(method.code()));
      type.types().forEach(this::bindMembers);
    }

    private void bindName(Node name) {
      Deque<Node> candidates = visible.get(name.text());
      Node declaration = candidates == null ? null : candidates.peek();
      Variable variable = variables.get(declaration);
      if (declaration != null && variable != null) {
        declarations.put(name, declaration);
        Node parent = name.parent();
        if (parent != null && parent.is(Kind.ASSIGN) && parent.child(0) == name) {
          variable.assignments.add(parent);
        } else {
          variable.reads.add(name);
        }
      }
    }
  }
}
