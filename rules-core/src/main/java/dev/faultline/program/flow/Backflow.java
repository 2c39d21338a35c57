package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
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
import dev.faultline.program.calls.Compositions;
import dev.faultline.program.calls.Contexts;
import dev.faultline.program.calls.Dispatch;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Says, one step at a time, what a value is a copy of. */
public final class Backflow {
  private static final int MAX_HALVINGS = 4;

  private final Program program;
  private final Memo<Value, Step> steps =
      new Memo<>(this::compute, key -> new Step(List.of(), false));
  private final Memo<Value, Lineage> lineages =
      new Memo<>(
          start -> new Lineage(start, false, each -> false),
          start -> new Lineage(start, false, each -> true));

  /**
   * The values that one is a copy of.
   *
   * @param open whether it may also come from somewhere out of sight, which makes it an origin
   * @param cut whether that is because the steps ran out
   */
  public record Step(List<Value> from, boolean open, boolean cut) {
    static final Step ORIGIN = new Step(List.of(), true);
    static final Step CUT = new Step(List.of(), true, true);

    public Step(List<Value> from, boolean open) {
      this(from, open, false);
    }

    static Step of(List<Value> from) {
      return from.isEmpty() ? ORIGIN : new Step(List.copyOf(from), false);
    }
  }

  public Backflow(Program program) {
    this.program = program;
  }

  public Lineage lineage(Value value) {
    return lineages.get(value);
  }

  public Step step(Value value) {
    program.budget.step();
    return isWrittenOut(value) ? compute(value) : steps.get(value);
  }

  /** Most steps can be read off the code, which is quicker than to look them up. */
  private static boolean isWrittenOut(Value value) {
    return switch (value.kind()) {
      case LITERAL, ASSIGN, CAST, BINARY, UNARY, LAMBDA -> true;
      case NAME -> value.field() == null;
      case VARIABLE -> !value.node().child(0).is(Kind.NONE);
      case PARAMETER ->
          value.parent() == null
              && value.frame().entry() == Frame.Entry.CALL
              && !value.frame().method().isLambda();
      default -> false;
    };
  }

  /**
   * Where an origin may come from beyond its chain of calls: callers, setters and bean definitions.
   */
  List<Value> elsewhere(Value origin) {
    List<Value> from = new ArrayList<>();
    Field field = origin.field();
    if (Contexts.isPassedIn(origin)) {
      from.addAll(origin.inCallers());
    } else if (field != null) {
      field.assignedValues().stream().filter(Heap::isHandedIn).forEach(from::add);
    }
    if (from.isEmpty() && (field != null || Contexts.isPassedIn(origin))) {
      from.addAll(program.beans.injectedAt(origin, field != null ? field : origin.annotated()));
    }
    return from;
  }

  /**
   * Finding a store can lead all over the program, so it has a share of its own. The share shrinks
   * each time that one expression overruns it for one rule, since its other frames will mostly do
   * the same.
   */
  private Step throughHeap(Value value, Supplier<Step> search) {
    Resolution known = Resolution.of(value.node(), program);
    if (!program.budget.account().equals(known.overrunBy)) {
      known.overrunBy = program.budget.account();
      known.overruns = 0;
    }
    List<Step> found = new ArrayList<>(1);
    int cutsBefore = program.aliases.cuts;
    if (!program.budget.allowsShare(
        Budget.STEPS_PER_QUESTION >> known.overruns, () -> found.add(search.get()))) {
      known.overruns = Math.min(known.overruns + 1, MAX_HALVINGS);
      return Step.CUT;
    }
    return program.aliases.cuts == cutsBefore
        ? found.get(0)
        : new Step(found.get(0).from(), true, true);
  }

  private Step compute(Value value) {
    Field field = value.field();
    if (field != null) {
      return throughHeap(value, () -> program.heap.read(value, field));
    }
    if (Containers.containerOf(value) != null) {
      return throughHeap(
          value, () -> program.containers.read(Objects.requireNonNull(Containers.loadAt(value))));
    }
    return switch (value.kind()) {
      case NEW -> value.is("same") ? result(value) : Step.of(completions(value));
      case NAME -> Step.of(definitions(value));
      case VARIABLE -> variable(value);
      case PARAMETER -> parameter(value);
      case ASSIGN -> Step.of(List.of(value.child(1)));
      case CAST -> Step.of(List.of(value.child(0)));
      case CONDITIONAL ->
          Step.of(
              Stream.of(value.child(1), value.child(2))
                  .filter(each -> !DeadCases.isInDeadBranch(each, value))
                  .toList());
      case SWITCH -> Step.of(yields(value));
      case THIS, SUPER -> Step.of(List.of(self(value)));
      case METHOD -> receiver(value.frame());
      case CALL -> result(value);
      default -> Step.ORIGIN;
    };
  }

  private List<Value> definitions(Value read) {
    Collection<Node> definitions = read.frame().method().locals().definitions(read.node());
    List<Value> values = new ArrayList<>(definitions.size());
    for (Node node : definitions) {
      if (definitions.size() == 1 || !isBare(node)) {
        values.add(read.frame().sharing(node));
      }
    }
    return values;
  }

  private static boolean isBare(Node definition) {
    return definition.is(Kind.VARIABLE)
        && definition.child(0).is(Kind.NONE)
        && definition.parent() != null
        && definition.parent().is(Kind.BLOCK);
  }

  private static Step variable(Value variable) {
    Value parent = variable.parent();
    if (!variable.node().child(0).is(Kind.NONE)) {
      return Step.of(List.of(variable.child(0)));
    }
    Value tested =
        parent == null
            ? null
            : parent.is(Kind.INSTANCE_OF) ? parent : parent.is(Kind.CASE) ? parent.parent() : null;
    return tested == null ? Step.ORIGIN : Step.of(List.of(tested.child(0)));
  }

  private Step parameter(Value parameter) {
    Frame frame = parameter.frame();
    Value parent = parameter.parent();
    Value call = frame.caller();
    if (parent != null) {
      return program.exceptions.caughtBy(parent);
    }
    int index = frame.method().code().children().indexOf(parameter.node());
    if (call == null) {
      return Step.ORIGIN;
    }
    List<Frame> sequence =
        frame.entry() == Frame.Entry.CALL ? Compositions.sequenceAt(call) : List.of();
    if (sequence.indexOf(frame) > 0) {
      return Step.of(sequence.get(sequence.indexOf(frame) - 1).returns());
    }
    return switch (frame.entry()) {
      case CALL ->
          Step.of(
              frame.method().is(Modifier.VARARGS) && index == frame.method().parameterCount() - 1
                  ? call.argumentsFrom(index)
                  : Value.ifPresent(call.argument(index)));
      case EVENT -> Step.of(Value.ifPresent(call.argument(-1)));
      case CALLBACK -> Step.of(fedTo(frame, index, call));
      default ->
          Step.of(
              program.callers.invocations(frame).stream()
                  .map(invoked -> invoked.at(parameter.node()))
                  .toList());
    };
  }

  /**
   * What a call passes to a parameter of its function. Of several, as in {@code subscribe(onNext,
   * onError)}, the first gets it.
   */
  static List<Value> fedTo(Frame callback, int index, Value call) {
    Model model = call.model("feeds");
    if (model == null
        || index > 1
        || call.arguments().stream()
            .filter(argument -> argument.is(Kind.LAMBDA))
            .skip(1)
            .anyMatch(later -> later.node() == callback.method().code())) {
      return List.of();
    }
    return call.select(index == 0 ? model.listOr("first", "receiver") : model.list("second"));
  }

  private static List<Value> yields(Value choice) {
    List<Value> results = new ArrayList<>();
    choice
        .node()
        .forEach(
            node -> {
              if (node.is(Kind.YIELD) && Aliases.switchOf(node) == choice.node()) {
                results.add(choice.frame().at(node.child(0)));
              }
            });
    return results;
  }

  private Value self(Value self) {
    Value call = self.parent();
    ClassDef owner =
        self.name().isEmpty() && self.is(Kind.THIS) && call != null
            ? call.ownerType().source()
            : self.type().source();
    return owner == null ? self.frame().self() : self.frame().selfOf(owner);
  }

  private static Step receiver(Frame frame) {
    Value call = frame.caller();
    if (call == null || frame.entry() == Frame.Entry.EVENT) {
      return Step.ORIGIN;
    }
    if (frame.entry() == Frame.Entry.CALLBACK) {
      return Step.of(
          Stream.concat(call.arguments().stream(), Dispatch.tasksOf(call).stream())
              .filter(
                  argument ->
                      argument.origins().stream()
                          .anyMatch(
                              origin ->
                                  origin.type().source() != null
                                      && origin
                                          .type()
                                          .source()
                                          .lineage()
                                          .contains(frame.method().owner())))
              .toList());
    }
    return Step.of(call.is(Kind.NEW) ? List.of(call) : Value.ifPresent(call.receiver()));
  }

  private Step result(Value call) {
    Model same = call.model("same");
    Value receiver = call.receiver();
    if (same != null) {
      return Step.of(
          passesReceiverOn(call)
              ? Value.ifPresent(receiver)
              : call.select(same.listOr("from", "receiver")));
    }
    if (receiver != null && program.aliases.returnsReceiver(call)) {
      return Step.of(List.of(receiver));
    }

    Method method = call.method();
    if (appliesIdentity(call)) {
      return Step.of(call.arguments());
    } else if (method != null && method.hasBody() && call.callees().isEmpty()) {
      // A further round of a recursion gives nothing that the earlier ones have not.
      return new Step(List.of(), false);
    }
    List<Frame> sequence = Compositions.sequenceAt(call);
    if (!sequence.isEmpty()) {
      return Step.of(sequence.get(sequence.size() - 1).returns());
    }
    List<Value> results = new ArrayList<>();
    for (Frame callee : call.callees()) {
      if (callee.entry() == Frame.Entry.CALL) {
        callee.returns().stream().filter(each -> !DeadCases.hold(each)).forEach(results::add);
      }
    }
    return Step.of(results);
  }

  /** Whether the function that a call applies to its receiver's value is the identity. */
  public static boolean passesReceiverOn(Value call) {
    Value function = call.argument(0);
    return function != null && function.is("identity");
  }

  /** What a future that the sources make is completed with. */
  private List<Value> completions(Value creation) {
    if (!isFuture(creation)) {
      return List.of();
    }
    return creation.uses().stream()
        .filter(use -> use.is("completes"))
        .flatMap(use -> use.arguments().stream())
        .toList();
  }

  static boolean isFuture(Value creation) {
    return creation.is(Kind.NEW)
        && creation.program().isSubtype(creation.type(), "java.util.concurrent.CompletionStage");
  }

  public static boolean appliesIdentity(Value call) {
    Value function = call.is("function") ? call.receiver() : null;
    return function != null
        && function.origins().stream().allMatch(origin -> origin.is("identity"));
  }
}
