package dev.faultline.program;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Says what a field or a constant map key holds, per object where the object's creation is in
 * sight.
 */
final class Heap {
  private static final int MAX_SETTER_DEPTH = 3;

  private final Program program;

  Heap(Program program) {
    this.program = program;
  }

  /** Whether a stored value is simply what a setter or constructor was given. */
  static boolean isHandedIn(Value stored) {
    Node declaration =
        stored.is(Kind.NAME) ? stored.frame().method().locals().declaration(stored.node()) : null;
    return declaration != null
        && declaration.is(Kind.PARAMETER)
        && declaration.parent() != null
        && declaration.parent().is(Kind.METHOD);
  }

  Backflow.Step read(Value read, Field field) {
    if (field.is(Modifier.ENUM_CONSTANT)) {
      return Backflow.Step.of(field.assignedValues());
    }
    Value owner = FieldUses.owner(read, field);
    Set<Value> values = new LinkedHashSet<>();
    boolean unknownObject = owner == null;
    for (Value object : owner == null ? List.<Value>of() : owner.origins()) {
      unknownObject |= !object.is(Kind.NEW) && !object.is(Kind.LITERAL);
      if (!object.is(Kind.METHOD) && !object.is(Kind.LITERAL)) {
        values.addAll(storesOn(object, field, read));
      }
    }
    boolean open = false;
    if (unknownObject) {
      List<Value> assigned = field.assignedValues();
      assigned.stream()
          .map(value -> onStack(value, read))
          .filter(value -> !isHandedIn(value) || value.frame().caller() != null)
          .forEach(values::add);
      open =
          assigned.stream().anyMatch(Heap::isHandedIn)
              || (!field.is(Modifier.FINAL)
                  && (!field.annotations().isEmpty() || field.is(Modifier.PUBLIC)));
    }
    return new Backflow.Step(List.copyOf(values), open || values.isEmpty());
  }

  List<Value> stored(Value holder, String property) {
    List<Value> values = new ArrayList<>();
    for (Value object : holder.origins()) {
      Field field = program.hierarchy.field(object.type(), property);
      if (field != null) {
        values.addAll(storesOn(object, field, holder));
      }
    }
    holder.entries().stream()
        .filter(entry -> property.equals(entry.name()))
        .forEach(entry -> values.add(entry.value()));
    return values;
  }

  private List<Value> storesOn(Value object, Field field, Value read) {
    List<Value> values = new ArrayList<>();
    if (object.is(Kind.NEW)) {
      object
          .callees()
          .forEach(constructor -> addStores(constructor, field, MAX_SETTER_DEPTH, values));
      Method initializer = field.initializer();
      if (initializer != null
          && (values.isEmpty() || !values.stream().allMatch(Heap::isUnconditional))) {
        values.addAll(
            new Frame(
                    initializer,
                    object,
                    initializer.enclosing() == null
                        ? null
                        : object.frame().lexical(initializer.enclosing()),
                    Frame.Entry.CALL)
                .returns());
      }
    }
    if (field.is(Modifier.FINAL)
        || field.assignedValues().size() == (field.initializer() == null ? 0 : 1)
            && field.is(Modifier.PRIVATE)) {
      return values;
    }
    for (Value alias : object.aliases()) {
      Value use = alias.parent();
      if (use == null || use.node().children().isEmpty() || use.node().child(0) != alias.node()) {
        continue;
      }
      Value assigned =
          use.is(Kind.FIELD) && use.name().equals(field.name()) ? FieldUses.assignedTo(use) : null;
      if (assigned != null && assigned.mayPrecede(read)) {
        values.add(assigned);
      } else if (use.is(Kind.CALL) && use.method() != null && use.mayPrecede(read)) {
        use.callees().forEach(callee -> addStores(callee, field, MAX_SETTER_DEPTH, values));
      }
    }
    return values;
  }

  /** Adds what a frame, and the methods that it calls on itself, assign to its own field. */
  private void addStores(Frame frame, Field field, int depth, List<Value> values) {
    for (Node node : frame.method().nodes()) {
      if (node.is(Kind.ASSIGN)
          && node.child(0).text().equals(field.name())
          && (node.child(0).is(Kind.NAME) || node.child(0).child(0).is(Kind.THIS))
          && frame.at(node.child(0)).field() == field) {
        values.add(frame.at(node.child(1)));
      } else if (depth > 0
          && node.is(Kind.CALL)
          && (node.child(0).is(Kind.THIS) || node.child(0).is(Kind.SUPER))) {
        frame.at(node).callees().stream()
            .filter(callee -> callee.entry() == Frame.Entry.CALL)
            .forEach(callee -> addStores(callee, field, depth - 1, values));
      }
    }
  }

  private static boolean isUnconditional(Value stored) {
    Node statement = stored.node().parent();
    return statement != null && statement.parent() == stored.frame().method().code().last();
  }

  /**
   * A value of some method's own frame, moved to the frame in which the reader's chain runs that
   * method.
   */
  static Value onStack(Value value, Value reader) {
    for (Value at = reader; at != null; at = at.frame().caller()) {
      if (at.frame().method() == value.frame().method()) {
        return at.frame().at(value.node());
      }
    }
    return value;
  }
}
