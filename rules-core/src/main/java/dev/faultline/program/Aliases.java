package dev.faultline.program;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a value forward, to every expression that is the same object. */
final class Aliases {
  private static final int MAX_VALUES = 2000;

  private final Program program;
  private final Memo<Value, List<Value>> aliases = new Memo<>(this::closure, key -> List.of());
  private final Memo<State.Slot, List<Value>> objectReads =
      new Memo<>(
          slot -> readsOnObject(Objects.requireNonNull(slot.creation()), slot.field()),
          key -> List.of());

  Aliases(Program program) {
    this.program = program;
  }

  List<Value> of(Value start) {
    return aliases.get(start);
  }

  /** Whether a call is a link in a fluent chain. */
  boolean returnsReceiver(Value call) {
    Resolution known = Resolution.of(call.node(), program);
    if (known.returnsReceiver == null) {
      known.returnsReceiver = isFluent(call);
    }
    return known.returnsReceiver;
  }

  private boolean isFluent(Value call) {
    Method method = call.method();
    if (method == null) {
      return program.modelTypes.returnsThis(call.ownerType(), call.name());
    }
    Node body = method.code().last();
    if (!body.mayHold("this") || method.is(Modifier.STATIC)) {
      return false;
    }
    Node last = body.children().isEmpty() ? body : body.last();
    return last.is(Kind.RETURN)
        && (last.child(0).is(Kind.THIS)
            || (last.child(0).is(Kind.CAST) && last.child(0).child(0).is(Kind.THIS)));
  }

  static @Nullable Node switchOf(Node yield) {
    Node node = yield;
    while (node != null && !(node.is(Kind.SWITCH) && !node.text().isEmpty())) {
      node = node.parent();
    }
    return node;
  }

  private List<Value> closure(Value start) {
    Visited found = new Visited(start);
    Field field = start.field();
    if (field != null) {
      found.addAll(otherReads(start, field));
    }
    for (int i = 0; i < found.size(); i++) {
      program.budget.step();
      if (found.size() > MAX_VALUES) {
        program.limitReached(start, "its value goes to more than " + MAX_VALUES + " places");
        break;
      }
      found.addAll(next(found.get(i)));
    }
    return List.copyOf(found.inOrder());
  }

  /**
   * The other reads of a field: all of them for one of {@code this}, else those on the same object.
   */
  private List<Value> otherReads(Value read, Field field) {
    Value owner = FieldUses.owner(read, field);
    return owner == null || owner.is(Kind.METHOD) || owner.is(Kind.THIS)
        ? fieldReads(field, read)
        : readsOn(owner, field);
  }

  List<Value> next(Value value) {
    if (value.is(Kind.PARAMETER) || value.is(Kind.VARIABLE)) {
      return reads(value);
    }
    List<Value> next = new ArrayList<>(value.is(Kind.ASSIGN) ? assigned(value) : List.of());
    Value parent = value.parent();
    if (parent != null) {
      boolean first = parent.node().child(0) == value.node();
      switch (parent.kind()) {
        case VARIABLE, CAST -> next.add(parent);
        case ASSIGN, CONDITIONAL -> next.addAll(first ? List.of() : List.of(parent));
        case INSTANCE_OF -> parent.children().stream().skip(1).limit(1).forEach(next::add);
        case YIELD ->
            Stream.ofNullable(switchOf(parent.node())).map(value.frame()::at).forEach(next::add);
        case RETURN -> next.addAll(returned(value));
        case CALL, NEW -> next.addAll(passed(value, parent));
        default -> {}
      }
    }
    return next;
  }

  private List<Value> reads(Value definition) {
    List<Value> reads = new ArrayList<>();
    for (Node read : definition.frame().method().locals().reads(definition.node())) {
      reads.add(definition.frame().sharing(read));
    }
    return reads;
  }

  private List<Value> assigned(Value assignment) {
    Value target = assignment.child(0);
    Field field = target.field();
    return field == null
        ? reads(assignment)
        : stored(field, FieldUses.owner(target, field), assignment);
  }

  private List<Value> stored(Field field, @Nullable Value owner, Value at) {
    List<Value> reads = new ArrayList<>(fieldReads(field, at));
    if (owner != null
        && (at.frame().caller() != null || !(owner.is(Kind.METHOD) || owner.is(Kind.THIS)))) {
      reads.addAll(readsOn(owner, field));
    }
    return reads;
  }

  private List<Value> fieldReads(Field field, Value near) {
    List<Value> reads = new ArrayList<>();
    for (Value read : program.fieldUses.reads(field)) {
      if (!read.frame().method().isGenerated()) {
        reads.add(Heap.onStack(read, near));
      }
    }
    return reads;
  }

  /** The reads of a field on one object: from outside, and in the methods that are called on it. */
  private List<Value> readsOn(Value owner, Field field) {
    List<Value> reads = new ArrayList<>();
    for (Value object : owner.origins()) {
      if (!object.is(Kind.METHOD) && !object.is(Kind.LITERAL)) {
        reads.addAll(objectReads.get(new State.Slot(object, field)));
      }
    }
    return reads;
  }

  private List<Value> readsOnObject(Value object, Field field) {
    List<Value> inside = program.fieldUses.reads(field);
    Set<String> readers =
        inside.stream().map(read -> read.frame().method().name()).collect(Collectors.toSet());
    List<Value> reads = new ArrayList<>();
    for (Value alias : object.aliases()) {
      program.budget.step();
      Value use = alias.parent();
      if (use == null
          || !(use.is(Kind.FIELD) || use.is(Kind.CALL))
          || use.node().child(0) != alias.node()) {
        continue;
      }
      if (use.field() == field) {
        reads.add(use);
      } else if (readers.contains(use.name()) && use.field() == null && use.method() != null) {
        for (Frame callee : use.callees()) {
          inside.stream()
              .filter(read -> read.frame().method() == callee.method())
              .forEach(read -> reads.add(callee.at(read.node())));
        }
      }
    }
    return reads;
  }

  private List<Value> returned(Value value) {
    Frame frame = value.frame();
    Field field = frame.method().initializedField();
    Value call = frame.caller();
    if (field != null) {
      return stored(field, field.is(Modifier.STATIC) ? null : frame.self(), value);
    }
    Model same = call != null && frame.entry() == Frame.Entry.CALLBACK ? call.model("same") : null;
    return call != null
            && (frame.entry() == Frame.Entry.CALL
                || (same != null && same.list("from").contains("lambda")))
        ? List.of(call)
        : List.of();
  }

  private List<Value> passed(Value value, Value call) {
    List<Value> next = new ArrayList<>();
    boolean isReceiver = value.equals(call.receiver());
    int index = call.arguments().indexOf(value);
    Model same = call.model("same");
    if (same != null
        ? (same.list("from").isEmpty()
            ? isReceiver
            : !value.is(Kind.LAMBDA) && call.select(same.list("from")).contains(value))
        : isReceiver && returnsReceiver(call)) {
      next.add(call);
    }
    for (Frame callee :
        index >= 0 || (isReceiver && call.is("feeds")) ? call.callees() : List.<Frame>of()) {
      List<Value> parameters = callee.parameters();
      if (!parameters.isEmpty() && (callee.entry() == Frame.Entry.CALLBACK) == isReceiver) {
        next.add(parameters.get(Math.max(0, Math.min(index, parameters.size() - 1))));
      }
    }
    return next;
  }
}
