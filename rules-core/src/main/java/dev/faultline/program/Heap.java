package dev.faultline.program;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Says what a field or a constant map key holds, per object where the object's creation is in
 * sight.
 */
final class Heap {
  private static final int MAX_SETTER_DEPTH = 3;
  private static final int MAX_PART_DEPTH = 2;

  private final Program program;

  private final Memo<State.Slot, List<Store>> stores =
      new Memo<>(
          slot -> allStoresOn(Objects.requireNonNull(slot.creation()), slot.field()),
          key -> List.of());
  private final Memo<Setter, Boolean> storing = new Memo<>(this::stores, key -> false);

  /** A value that is put into a field {@code by} a creation, a call or an assignment. */
  private record Store(Value value, Value by) {}

  /** A method that may assign a field within some levels of calls. */
  private record Setter(Method method, Field field, int depth) {}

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
      for (Value assigned : field.assignedValues()) {
        if (owner != null && isSetBySibling(assigned, field, owner)) {
          continue;
        }
        Value value = onStack(assigned, read);
        boolean handedIn = isHandedIn(value);
        open |= handedIn;
        if (!handedIn || value.frame().caller() != null) {
          values.add(value);
        }
      }
      open =
          open
              || (!field.is(Modifier.FINAL)
                  && (!field.annotations().isEmpty()
                      || field.is(Modifier.PUBLIC)
                      || isFilledOutOfSight(owner, 0)));
    }
    return new Backflow.Step(List.copyOf(values), open || values.isEmpty());
  }

  /**
   * A library that loads or parses an object fills its fields, and its parts' fields, without any
   * setter.
   */
  private static boolean isFilledOutOfSight(@Nullable Value owner, int depth) {
    return owner != null
        && depth <= MAX_PART_DEPTH
        && owner.origins().stream()
            .anyMatch(
                object ->
                    isWholeResult(object) || isFilledOutOfSight(object.container(), depth + 1));
  }

  private static boolean isWholeResult(Value origin) {
    return origin.is(Kind.CALL) && origin.field() == null && !origin.is("loads");
  }

  /** Whether a subclass assigns its own inherited field, and the object cannot be of that class. */
  private static boolean isSetBySibling(Value assigned, Field field, Value object) {
    ClassDef writer = assigned.frame().method().owner();
    Value assignment = assigned.parent();
    if (writer == field.owner()
        || assignment == null
        || !writer.lineage().contains(field.owner())) {
      return false;
    }
    Value target = assignment.child(0);
    ClassDef reader =
        object.is(Kind.METHOD) ? object.frame().method().owner() : object.type().source();
    return (target.is(Kind.NAME) || target.child(0).is(Kind.THIS))
        && reader != null
        && !reader.isInterface()
        && !reader.lineage().contains(writer)
        && !writer.lineage().contains(reader);
  }

  List<Value> stored(Value holder, String property) {
    List<Value> values = new ArrayList<>();
    for (Value object : holder.origins()) {
      // The origin of what comes out of an Optional or a Mono has the wrapper's type.
      Field own = program.hierarchy.field(object.type(), property);
      Field field =
          own != null || object.is(Kind.NEW)
              ? own
              : program.hierarchy.field(holder.type(), property);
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
    List<Value> values = new ArrayList<>(1);
    for (Store store : stores.get(new State.Slot(object, field))) {
      if (store.by().equals(object) || store.by().mayPrecede(read)) {
        values.add(store.value());
      }
    }
    return values;
  }

  private List<Store> allStoresOn(Value object, Field field) {
    List<Store> found = new ArrayList<>();
    if (object.is(Kind.NEW)) {
      initialValues(object, field).forEach(value -> found.add(new Store(value, object)));
    }
    for (Value alias : field.isSettable() ? object.aliases() : List.<Value>of()) {
      Value use = alias.parent();
      if (use == null || use.node().child(0) != alias.node()) {
        continue;
      }
      Value assigned =
          use.is(Kind.FIELD) && use.name().equals(field.name()) ? FieldUses.assignedTo(use) : null;
      if (assigned != null) {
        found.add(new Store(assigned, assigned));
      } else if (use.is(Kind.CALL) && mayStore(use.method(), field, MAX_SETTER_DEPTH)) {
        storedBy(use, field, MAX_SETTER_DEPTH).forEach(value -> found.add(new Store(value, use)));
      }
    }
    return found;
  }

  private List<Value> initialValues(Value creation, Field field) {
    List<Value> values = storedBy(creation, field, MAX_SETTER_DEPTH);
    Method initializer = field.initializer();
    if (initializer != null
        && (values.isEmpty() || !values.stream().allMatch(Heap::isUnconditional))) {
      Method enclosing = initializer.enclosing();
      values.addAll(
          new Frame(
                  initializer,
                  creation,
                  enclosing == null ? null : creation.frame().lexical(enclosing),
                  Frame.Entry.CALL)
              .returns());
    }
    return values;
  }

  /**
   * What a call, and the methods that it calls on the same object, assign to that object's field.
   */
  private List<Value> storedBy(Value call, Field field, int depth) {
    List<Value> values = new ArrayList<>();
    for (Frame callee : call.callees()) {
      for (Node node :
          callee.entry() == Frame.Entry.CALL ? callee.method().ownEffects() : List.<Node>of()) {
        if (assigns(callee.at(node), field)) {
          values.add(callee.at(node.child(1)));
        } else if (depth > 0
            && node.is(Kind.CALL)
            && mayStore(callee.at(node).method(), field, depth - 1)) {
          values.addAll(storedBy(callee.at(node), field, depth - 1));
        }
      }
    }
    return values;
  }

  /** A quick test that needs no frame. What an abstract method does depends on its receiver. */
  private boolean mayStore(@Nullable Method method, Field field, int depth) {
    if (method == null || !method.hasBody()) {
      return method != null;
    }
    return !method.ownEffects().isEmpty() && storing.get(new Setter(method, field, depth));
  }

  private boolean stores(Setter setter) {
    for (Value effect : Values.of(setter.method().frame(), setter.method().ownEffects())) {
      if (assigns(effect, setter.field())
          || (setter.depth() > 0
              && effect.is(Kind.CALL)
              && mayStore(effect.method(), setter.field(), setter.depth() - 1))) {
        return true;
      }
    }
    return false;
  }

  private static boolean assigns(Value effect, Field field) {
    return effect.is(Kind.ASSIGN)
        && effect.child(0).name().equals(field.name())
        && effect.child(0).field() == field;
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
