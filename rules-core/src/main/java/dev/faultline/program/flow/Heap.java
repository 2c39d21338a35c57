package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Memo;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.Visited;
import dev.faultline.program.calls.Callers;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Says what a field or a constant map key holds, per object where the object's creation is in
 * sight.
 */
public final class Heap {

  private final Program program;

  private final Memo<Slot, List<Store>> stores =
      new Memo<>(slot -> allStoresOn(slot.creation(), slot.field()), key -> List.of());

  /** A value that is put into a field {@code by} a creation, a call or an assignment. */
  public record Store(Value value, Value by) {}

  public Heap(Program program) {
    this.program = program;
  }

  /** Whether a stored value is simply what a setter or constructor was given. */
  public static boolean isHandedIn(Value stored) {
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
    List<Value> prepared = owner == null ? List.of() : PreparedFields.valuesAt(read, owner, field);
    if (!prepared.isEmpty()) {
      return Backflow.Step.of(prepared);
    }
    Set<Value> values = new LinkedHashSet<>();
    boolean unknownObject = owner == null;
    boolean shared = false;
    for (Value object : owner == null ? List.<Value>of() : owner.origins()) {
      unknownObject |= !object.is(Kind.NEW) && !object.is(Kind.LITERAL);
      shared |= object.is(Kind.NEW) && isShared(object);
      if (!object.is(Kind.METHOD) && !object.is(Kind.LITERAL)) {
        values.addAll(storesOn(object, field, read));
      }
    }
    boolean open = false;
    if (unknownObject || (shared && field.isSettable())) {
      for (Value assigned : field.assignedValues()) {
        if ((!unknownObject && !mayComeLater(assigned))
            || (owner != null && isSetBySibling(assigned, field, owner))) {
          continue;
        }
        Value value = onStack(assigned, read);
        boolean handedIn = isHandedIn(value);
        open |= handedIn;
        if (!handedIn || value.frame().caller() != null) {
          values.add(value);
        } else {
          values.addAll(
              besideChain(
                  assigned,
                  read,
                  call -> call.mayPrecede(read) && (owner == null || isOnSame(call, owner))));
        }
      }
      List<Value> own =
          !unknownObject || owner == null
              ? values.stream()
                  .filter(value -> value.frame().root().equals(read.frame().root()))
                  .toList()
              : List.of();
      if (own.stream().anyMatch(value -> Order.surelyPrecedes(value, read))) {
        // What this chain has surely put into shared state has taken the place of what others have.
        return Backflow.Step.of(own);
      }
      open =
          open
              || (!field.is(Modifier.FINAL)
                  && (!field.annotations().isEmpty()
                      || field.is(Modifier.PUBLIC)
                      || isFilledOutOfSight(owner)));
    }
    return new Backflow.Step(List.copyOf(values), open || values.isEmpty());
  }

  /** Whether a static field is given an object, so that any code may get hold of it. */
  static boolean isShared(Value creation) {
    Field holder = creation.frame().root().method().initializedField();
    return holder != null && holder.is(Modifier.STATIC);
  }

  /** Whether an assignment can run once its object has been made. */
  private static boolean mayComeLater(Value assigned) {
    Method method = assigned.frame().method();
    return !method.isConstructor()
        && method.initializedField() == null
        && (!isHandedIn(assigned) || !method.callers().isEmpty());
  }

  private static boolean isOnSame(Value call, Value object) {
    Value receiver = call.receiver();
    return receiver != null
        && receiver.origins().stream()
            .anyMatch(
                origin ->
                    origin.is(Kind.NEW) && isShared(origin) && object.origins().contains(origin));
  }

  /**
   * A library that loads or parses an object fills its fields, and its parts' fields, without any
   * setter.
   */
  private static boolean isFilledOutOfSight(@Nullable Value owner) {
    if (owner == null) {
      return false;
    }
    Visited wholes = new Visited(owner);
    for (int i = 0; i < wholes.size(); i++) {
      for (Value object : wholes.get(i).origins()) {
        if (isWholeResult(object)) {
          return true;
        }
        wholes.addAll(Value.ifPresent(object.container()));
      }
    }
    return false;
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

  public List<Value> stored(Value holder, String property) {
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

  /** All that is ever put into a field of the object that is made, or enters the chain, here. */
  public List<Store> stores(Value object, Field field) {
    return stores.get(new Slot(object, field));
  }

  private List<Value> storesOn(Value object, Field field, Value read) {
    List<Store> live = new ArrayList<>(1);
    for (Store store : stores(object, field)) {
      if (store.by().equals(object) || store.by().mayPrecede(read)) {
        if (!live.isEmpty() && isOnlyOn(object, store)) {
          live.removeIf(earlier -> Order.overwrites(store.value(), earlier.by(), object, read));
        }
        live.add(store);
      }
    }
    List<Value> values = new ArrayList<>(live.size());
    live.forEach(store -> values.add(store.value()));
    return values;
  }

  private static boolean isOnlyOn(Value object, Store store) {
    Value assignment = store.value().parent();
    Value owner =
        assignment == null || !assignment.is(Kind.ASSIGN) ? null : assignment.child(0).container();
    return owner != null && !store.by().equals(object) && owner.origins().equals(List.of(object));
  }

  private List<Store> allStoresOn(Value object, Field field) {
    List<Store> found = new ArrayList<>();
    if (object.is(Kind.NEW)) {
      initialValues(object, field).forEach(value -> found.add(new Store(value, object)));
    }
    addCopied(object, object, field, found);
    for (Value alias :
        field.isSettable() || isBesideCopy(object, field) ? object.aliases() : List.<Value>of()) {
      Value use = alias.parent();
      if (use != null) {
        addCopied(use, alias, field, found);
      }
      if (use == null || use.node().child(0) != alias.node()) {
        continue;
      }
      Value assigned =
          use.is(Kind.FIELD) && use.name().equals(field.name()) ? FieldUses.assignedTo(use) : null;
      if (assigned != null) {
        found.add(new Store(assigned, assigned));
      } else if (use.is(Kind.CALL)) {
        storedBy(use, object, field).forEach(value -> found.add(new Store(value, use)));
      }
    }
    return found;
  }

  /**
   * Adds what a call gives a field of {@code target} by copying another object's property of that
   * name.
   */
  private void addCopied(Value call, Value target, Field field, List<Store> found) {
    Model copy = call.model("copies-properties");
    if (copy != null && call.select(copy.list("to")).contains(target)) {
      call.select(copy.list("from"))
          .forEach(
              source ->
                  stored(source, field.name()).forEach(value -> found.add(new Store(value, call))));
    }
  }

  /** A copy calls setters that the sources never name. */
  private static boolean isBesideCopy(Value object, Field field) {
    return object.is(Kind.NEW)
        && !field.is(Modifier.FINAL)
        && object.frame().values(Kind.CALL).stream().anyMatch(call -> call.is("copies-properties"));
  }

  private List<Value> initialValues(Value creation, Field field) {
    List<Value> values = new ArrayList<>(storedBy(creation, creation, field));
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
  private List<Value> storedBy(Value call, Value object, Field field) {
    List<Value> assignments = program.ownFields.assignments(call, object, field);
    return assignments.isEmpty()
        ? assignments
        : assignments.stream().map(each -> each.child(1)).toList();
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

  /**
   * The same, moved to each frame in which a call in the reader's chain runs that method, as one
   * does a setter.
   */
  static List<Value> besideChain(Value value, Value reader, Predicate<Value> counts) {
    Frame own = value.frame().root();
    List<Value> moved = new ArrayList<>(0);
    for (Value at = reader; at != null; at = at.frame().caller()) {
      for (Node node : at.frame().method().nodes()) {
        Value call =
            node.is(Kind.CALL) && node.text().equals(own.method().name())
                ? at.frame().at(node)
                : null;
        if (call != null && counts.test(call)) {
          call.callees().stream()
              .filter(callee -> callee.method() == own.method())
              .forEach(callee -> moved.add(Callers.move(value, own, callee)));
        }
      }
    }
    return moved;
  }
}
