package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.program.Budget;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Memo;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Resolution;
import dev.faultline.program.Value;
import dev.faultline.program.Visited;
import dev.faultline.program.calls.Compositions;
import dev.faultline.program.calls.Exceptions;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a value forward, to every expression that is the same object. */
public final class Aliases {

  private final Program program;

  /** How many answers have been given that were not whole. */
  int cuts;

  private final Memo<Value, Closure> aliases =
      new Memo<>(this::closure, key -> new Closure(List.of(), false));
  private final Memo<Slot, List<Value>> objectReads =
      new Memo<>(slot -> readsOnObject(slot.creation(), slot.field()), key -> List.of());

  private final Memo<Method, Boolean> handingOnThis =
      Memo.ofSummaries(method -> !usesOfThis(method.frame()).isEmpty(), key -> false);

  private record Closure(List<Value> values, boolean isCutShort) {}

  public Aliases(Program program) {
    this.program = program;
  }

  /** The nearest come first, and are all that is given where the steps run out. */
  public List<Value> of(Value start) {
    Closure found = aliases.get(start);
    cuts += found.isCutShort() ? 1 : 0;
    return found.values();
  }

  public boolean isCutShort(Value start) {
    return aliases.get(start).isCutShort();
  }

  /** Whether a call is a link in a fluent chain. */
  public boolean returnsReceiver(Value call) {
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

  private Closure closure(Value start) {
    Visited found = new Visited(start);
    boolean whole = program.budget.allowsShare(Budget.shareAt(start) / 2, () -> extend(found));
    return new Closure(List.copyOf(found.inOrder()), !whole);
  }

  private void extend(Visited found) {
    Field field = found.get(0).field();
    if (field != null) {
      found.addAll(otherReads(found.get(0), field));
    }
    for (int i = 0; i < found.size(); i++) {
      program.budget.step();
      found.addAll(next(found.get(i)));
    }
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

  public List<Value> next(Value value) {
    if (value.is(Kind.PARAMETER) || value.is(Kind.VARIABLE)) {
      return reads(value);
    }
    if (value.is(Kind.METHOD)) {
      return usesOfThis(value.frame());
    }
    List<Value> next =
        new ArrayList<>(
            value.is(Kind.ASSIGN)
                ? assigned(value)
                : value.is(Kind.NAME) ? reads(value) : List.of());
    if (value.is(Kind.NEW)) {
      next.addAll(selves(value));
      next.addAll(initialisersOf(value));
    }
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
        case THROW ->
            Stream.ofNullable(Exceptions.handlerOf(value))
                .forEach(handler -> next.add(handler.child(0)));
        case SWITCH -> next.addAll(first ? patternVariables(parent) : List.of());
        case CALL, NEW -> next.addAll(passed(value, parent));
        default -> {}
      }
      next.addAll(program.containers.readsOf(value));
    }
    return next;
  }

  private List<Value> reads(Value definition) {
    List<Value> reads = new ArrayList<>();
    for (Node read : definition.frame().method().locals().reads(definition.node())) {
      Value value = definition.frame().sharing(read);
      if (value.frame().equals(definition.frame())) {
        reads.add(value);
      } else {
        reads.addAll(program.callers.whereRun(value, definition.frame()));
      }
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

  /** A read that is seen on the object itself stands for the same read on any object. */
  private List<Value> stored(Field field, @Nullable Value owner, Value at) {
    boolean inSight =
        owner != null
            && (at.frame().caller() != null || !(owner.is(Kind.METHOD) || owner.is(Kind.THIS)));
    List<Value> onObject = owner != null && inSight ? readsOn(owner, field) : List.of();
    Set<Node> seen = onObject.stream().map(Value::node).collect(Collectors.toSet());
    List<Value> reads = new ArrayList<>(fieldReads(field, at));
    reads.removeIf(read -> read.frame().caller() == null && seen.contains(read.node()));
    reads.addAll(onObject);
    for (Value object : owner != null && inSight ? owner.origins() : List.<Value>of()) {
      if (object.is(Kind.NEW) && Heap.isShared(object) && !Heap.isShared(at)) {
        reads.addAll(readsOnShared(object, field, at));
      }
    }
    return reads;
  }

  private List<Value> fieldReads(Field field, Value near) {
    List<Value> reads = new ArrayList<>();
    for (Value read : program.fieldUses.reads(field)) {
      if (!read.frame().method().isGenerated()) {
        reads.add(Heap.onStack(read, near));
        if (field.is(Modifier.STATIC) && near.is(Kind.ASSIGN)) {
          reads.addAll(Heap.besideChain(read, near, near::mayPrecede));
        }
      }
    }
    return reads;
  }

  /** The reads of a field on one object: from outside, and in the methods that are called on it. */
  private List<Value> readsOn(Value owner, Field field) {
    List<Value> reads = new ArrayList<>();
    for (Value object : owner.origins()) {
      if (!object.is(Kind.METHOD) && !object.is(Kind.LITERAL)) {
        reads.addAll(objectReads.get(new Slot(object, field)));
      }
    }
    return reads;
  }

  private List<Value> readsOnObject(Value object, Field field) {

    List<Value> reads =
        new ArrayList<>(
            object.is(Kind.NEW) && field.initializer() != null
                ? program.ownFields.reads(object, object, field)
                : List.of());
    for (Value alias : object.aliases()) {
      program.budget.step();
      Value use = alias.parent();
      if (use != null
          && (use.is(Kind.FIELD) || use.is(Kind.CALL))
          && use.node().child(0) == alias.node()) {
        reads.addAll(readsBy(use, object, field));
      }
      if (use != null && use.isCall() && use.method() == null) {
        reads.addAll(program.ownFields.readsByTask(use, object, field));
      }
    }
    return reads;
  }

  private List<Value> readsBy(Value use, Value object, Field field) {
    return use.field() == field
        ? List.of(use)
        : use.is(Kind.CALL) && use.field() == null
            ? program.ownFields.reads(use, object, field)
            : List.of();
  }

  /**
   * Any code can get hold of a shared object, but only its reads in the chain of a store are known
   * to follow that.
   */
  private List<Value> readsOnShared(Value object, Field field, Value store) {
    List<Value> reads = new ArrayList<>();
    for (Value at = store; at != null; at = at.frame().caller()) {
      for (Value use : at.frame().values()) {
        Value owner = use.is(Kind.FIELD) ? use.child(0) : use.receiver();
        if (owner != null
            && program.isSubtype(owner.type(), field.owner().name())
            && FieldUses.assignedTo(use) == null
            && store.mayPrecede(use)
            && owner.origins().contains(object)) {
          reads.addAll(readsBy(use, object, field));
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
    List<Frame> sequence = call == null ? List.of() : Compositions.sequenceAt(call);
    int next = sequence.indexOf(frame) + 1;
    if (next > 0 && next < sequence.size()) {
      return Value.ifPresent(sequence.get(next).onlyParameter());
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
        ? ((same.list("from").isEmpty() || Backflow.passesReceiverOn(call))
            ? isReceiver
            : call.select(same.list("from")).contains(value))
        : isReceiver && returnsReceiver(call)) {
      next.add(call);
    }
    if ((index == 0 && Backflow.appliesIdentity(call)) || Compositions.isOne(call)) {
      next.add(call);
    }
    Value future = index == 0 && call.is("completes") ? call.receiver() : null;
    if (future != null) {
      future.lineage().values().stream().filter(Backflow::isFuture).forEach(next::add);
    }
    if (isReceiver) {
      next.addAll(selves(call));
    }
    for (Frame callee :
        index >= 0 || (isReceiver && call.is("feeds")) ? call.callees() : List.<Frame>of()) {
      List<Value> parameters = callee.parameters();
      if (callee.entry() == Frame.Entry.CALLBACK) {
        for (int i = 0; i < parameters.size(); i++) {
          if (Backflow.fedTo(callee, i, call).contains(value)) {
            next.add(parameters.get(i));
          }
        }
      } else if (!isReceiver
          && !parameters.isEmpty()
          && Compositions.sequenceAt(call).indexOf(callee) <= 0) {
        Value parameter = parameters.get(Math.max(0, Math.min(index, parameters.size() - 1)));
        next.add(parameter);
        next.addAll(program.containers.readsOfSpread(value, parameter));
      }
    }
    return next;
  }

  /** The {@code this} of the methods that a call runs, where one of them hands it on. */
  private List<Value> selves(Value call) {
    Method method = call.method();
    if (method == null
        || method.isGenerated()
        || (method.hasBody() && !handingOnThis.get(method))) {
      return List.of();
    }
    List<Value> selves = new ArrayList<>(0);
    for (Frame callee : call.callees()) {
      if (callee.entry() == Frame.Entry.CALL
          && !callee.method().isLambda()
          && handingOnThis.get(callee.method())) {
        selves.add(callee.self());
      }
    }
    return selves;
  }

  /**
   * The {@code this} in the blocks of an anonymous class, as in {@code new HashMap<>() {{ put(k,
   * v); }}}.
   */
  private static List<Value> initialisersOf(Value creation) {
    ClassDef type = creation.node().declaration() == null ? null : creation.type().source();
    return type == null
        ? List.of()
        : type.methods(MethodDecl.INITIALIZER).stream()
            .map(block -> creation.frame().inner(block).self())
            .toList();
  }

  /** Fields are followed apart, so {@code this} counts only where it goes on as a whole. */
  private List<Value> usesOfThis(Frame frame) {
    boolean inheritsContainer = inheritsContainer(frame.method().owner());
    if (!inheritsContainer && !frame.method().code().last().mayHold("this")) {
      return List.of();
    }
    return frame.values().stream()
        .filter(value -> value.is(Kind.THIS) || value.is(Kind.SUPER))
        .filter(
            self -> {
              Value user = self.parent();
              return user != null
                  && ((user.is(Kind.CALL) && user.node().child(0) == self.node())
                      ? inheritsContainer
                      : !user.is(Kind.FIELD) && !user.is(Kind.RETURN));
            })
        .toList();
  }

  private boolean inheritsContainer(ClassDef type) {
    return program.ancestors(type.type()).stream()
        .anyMatch(
            each ->
                each.name().startsWith("java.util.")
                    || each.name().equals("java.lang.ThreadLocal"));
  }

  private static List<Value> patternVariables(Value choice) {
    return choice.children().stream()
        .filter(entry -> entry.is(Kind.CASE) && entry.node().child(0).is(Kind.VARIABLE))
        .map(entry -> entry.child(0))
        .toList();
  }
}
