package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.calls.CallGaps;
import dev.faultline.program.flow.Edge.Via;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The one relation of value flow. What an expression makes of its operands is stated once, in
 * {@link #madeFrom}, and read from either end; {@link Backflow} and {@link Aliases} index the
 * copies.
 */
public final class Edges {
  private Edges() {}

  /** The edges of the wanted kinds that end at a value. */
  public static List<Edge> into(Value value, Predicate<Via> wanted) {
    Program program = value.program();
    Backflow.Step step = program.backflow.step(value);
    List<Edge> edges = new ArrayList<>(step.from().size());
    if (wanted.test(Via.COPY)) {
      step.from().forEach(source -> edges.add(Edge.of(source, value, Via.COPY)));
    }
    if (step.open() && !value.is(Kind.LITERAL)) {
      madeFrom(value).stream().filter(edge -> wanted.test(edge.via())).forEach(edges::add);
      if (wanted.test(Via.STORE)) {
        addStores(value, edges);
      }
      if (Arguments.mayLieWithCaller(value) && wanted.test(Via.CALLER)) {
        program
            .arguments
            .behind(value)
            .forEach(each -> edges.add(Edge.of(each, value, Via.CALLER)));
      }
    }
    return edges;
  }

  /** The edges of the wanted kinds that start at a value. */
  public static List<Edge> outOf(Value value, Predicate<Via> wanted) {
    List<Edge> edges = new ArrayList<>();
    if (wanted.test(Via.COPY)) {
      value.copiedTo().forEach(copy -> edges.add(Edge.of(value, copy, Via.COPY)));
    }
    for (Value user : usersOf(value)) {
      for (Edge edge : madeFrom(user)) {
        if (edge.from().equals(value) && wanted.test(edge.via())) {
          edges.add(edge);
        }
      }
    }
    if (wanted.test(Via.STORE)) {
      addHolders(value, edges);
    }
    if (isReturnedFromRoot(value) && wanted.test(Via.CALLER)) {
      value.frame().method().callers().forEach(call -> edges.add(Edge.of(value, call, Via.CALLER)));
    }
    return edges;
  }

  /** Whether the outermost method of a value's chain of calls returns it. */
  public static boolean isReturnedFromRoot(Value value) {
    Value parent = value.parent();
    return value.frame().caller() == null && parent != null && parent.is(Kind.RETURN);
  }

  /** False for a store that comes only after the object has been read. */
  static boolean isInTime(Edge edge, Value reader) {
    return edge.via() != Via.STORE || edge.at().equals(edge.to()) || edge.at().mayPrecede(reader);
  }

  /** What an expression takes from its operands, other than by being a copy of one. */
  private static List<Edge> madeFrom(Value value) {
    List<Value> parts = Parts.builtFrom(value);
    if (!parts.isEmpty()) {
      return from(parts, value, Via.DERIVE);
    }
    Value container = value.container();
    if (container != null) {
      return List.of(new Edge(container, value, Via.LOAD, value.property(), value));
    }
    return switch (value.kind()) {
      case BINARY, UNARY -> from(value.children(), value, Via.COMPUTE);
      case INSTANCE_OF -> from(List.of(value.child(0)), value, Via.COMPUTE);
      case CALL, NEW -> fromOperands(value);
      default -> List.of();
    };
  }

  private static List<Edge> fromOperands(Value call) {
    if (!call.program().backflow.step(call).open() || CallGaps.isInSources(call)) {
      return List.of();
    }
    List<Value> operands = call.select(List.of("receiver", "arguments", "lambda"));
    return from(
        operands,
        call,
        call.gap() == null && !Parametricity.mayHandOn(call) ? Via.COMPUTE : Via.OPAQUE);
  }

  private static List<Edge> from(List<Value> operands, Value result, Via via) {
    return operands.stream().map(operand -> Edge.of(operand, result, via)).toList();
  }

  /** The expressions that may have a value as their operand or container. */
  private static List<Value> usersOf(Value value) {
    if (value.is(Kind.METHOD)) {
      return value.frame().values().stream()
          .filter(each -> each.is(Kind.NAME) && FieldUses.assignedTo(each) == null)
          .filter(each -> each.field() != null)
          .toList();
    }
    Value parent = value.parent();
    if (parent == null || value.is(Kind.VARIABLE) || value.is(Kind.PARAMETER)) {
      return List.of();
    }
    return switch (parent.kind()) {
      case FOR_EACH -> List.of(parent.child(1));
      case RETURN ->
          value.frame().entry() == Frame.Entry.CALLBACK
              ? Stream.of(value.frame().caller(), Parts.userOf(value))
                  .filter(Objects::nonNull)
                  .distinct()
                  .toList()
              : List.of();
      case CALL ->
          Stream.concat(
                  StreamCollectors.withCollectors(parent).stream(),
                  Containers.parametersFedBy(parent).stream())
              .toList();
      default -> FieldUses.assignedTo(parent) == null ? List.of(parent) : List.of();
    };
  }

  private static void addStores(Value origin, List<Edge> edges) {
    for (Parts.Entry entry : Parts.everAdded(origin)) {
      edges.add(new Edge(entry.value(), origin, Via.STORE, entry.name(), entry.call()));
    }
    ClassDef type = origin.is(Kind.NEW) ? origin.type().source() : null;
    for (ClassDef each : type == null ? List.<ClassDef>of() : type.lineage()) {
      for (Field field : each.fields()) {
        if (!field.is(Modifier.STATIC)) {
          for (Heap.Store store : origin.program().heap.stores(origin, field)) {
            edges.add(new Edge(store.value(), origin, Via.STORE, field.name(), store.by()));
          }
        }
      }
    }
  }

  private static void addHolders(Value value, List<Edge> edges) {
    Value target = value.is(Kind.ASSIGN) ? value.child(0) : null;
    Field field = target == null ? null : target.field();
    if (target != null && field != null) {
      Value owner = FieldUses.owner(target, field);
      for (Value object : owner == null ? List.<Value>of() : owner.origins()) {
        edges.add(new Edge(value, object, Via.STORE, field.name(), value));
      }
    }
    for (Parts.Placement placed : Parts.placements(value)) {
      for (Value object : placed.holder().origins()) {
        edges.add(new Edge(value, object, Via.STORE, placed.entry().name(), placed.entry().call()));
      }
    }
    edges.removeIf(edge -> edge.to().is(Kind.LITERAL));
  }
}
