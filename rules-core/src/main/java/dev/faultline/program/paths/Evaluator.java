package dev.faultline.program.paths;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Compositions;
import dev.faultline.program.flow.Constants;
import dev.faultline.program.flow.Fillings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Evaluates the expressions of a {@link Scenario}, and enters its calls. */
final class Evaluator {

  /**
   * A helper that takes longer than this is doing work, not deciding, so its own helpers are
   * skipped.
   */
  private static final int STEPS_PER_HELPER = 400;

  private final Interpreter machine;
  private final Pipelines pipelines;
  private final Operators operators;
  private final Preparations preparations;
  final LibraryCalls library;
  final HeldValues held;
  final Variables variables;

  private final Map<Value, Long> presumedNumbers = new HashMap<>();
  private int helperDepth;
  private int helperStart;

  /** The innermost frame of the running chain that leads to a watched value. */
  private Frame leading;

  Evaluator(Interpreter machine, Value start) {
    this.leading = start.frame();
    this.preparations = new Preparations(machine, start);
    this.machine = machine;
    this.held = new HeldValues(machine);
    this.variables = new Variables(machine, held);
    this.operators = new Operators(machine);
    this.pipelines = new Pipelines(machine, this);
    this.library = new LibraryCalls(machine, this);
  }

  Possible evaluate(Value value) {
    return switch (value.kind()) {
      case LITERAL, CLASS_LITERAL -> Possible.of(Constants.direct(value));
      case NAME, FIELD -> orPresumed(value, assumedOr(value, variables.read(value)));
      case THIS, SUPER -> variables.self(value);
      case VARIABLE -> variables.store(value, machine.execute(value.child(0)));
      case ASSIGN -> variables.assign(value);
      case CAST -> Operators.cast(machine.execute(value.child(0)), value);
      case UNARY ->
          value.name().equals("!")
              ? machine.test(value.child(0)).not()
              : machine
                  .execute(value.child(0))
                  .map(operand -> Constants.apply(value.name(), 0L, operand));
      case BINARY -> operators.binary(value);
      case INSTANCE_OF -> instanceOf(value);
      case CALL, NEW -> call(value);
      case LAMBDA -> detached(value);
      case ARRAY ->
          held.fill(
              value,
              Possible.UNKNOWN,
              value.children(),
              value.children().stream().map(machine::execute).toList());
      case INDEX -> {
        Possible array = machine.execute(value.child(0));
        machine.execute(value.child(1));
        yield held.load(value, array);
      }
      default -> {
        value.children().forEach(machine::execute);
        yield Possible.UNKNOWN;
      }
    };
  }

  /** A returned boolean is a test too, since its caller will branch on it. */
  Possible operandOfJump(Value jump) {
    Value operand = jump.child(0);
    Possible result = operand.type().isBoolean() ? machine.test(operand) : machine.execute(operand);
    Value caller = jump.frame().caller();
    if (caller != null
        && jump.frame().entry() == Frame.Entry.CALLBACK
        && (Fillings.makesOne(caller) || caller.is("stores"))) {
      held.note(operand, result);
    }
    boolean typed =
        jump.is(Kind.THROW) && !result.isKnown() && operand.isCall() && operand.type().isKnown();
    return typed ? Possible.of(Instance.of(operand.type())) : result;
  }

  /** Runs a frame's body, and returns what it returns. */
  Possible invoke(Frame callee, Possible receiver, List<Possible> arguments) {
    if (machine.state == null) {
      return Possible.NOTHING;
    }
    int mark = machine.jumps.size();
    int outerDepth = helperDepth;
    Frame outer = leading;
    boolean leads = machine.scenario.focus.contains(callee);
    leading = leads ? callee : outer;
    helperDepth =
        leads
            ? 0
            : helperDepth + (callee.method().isGenerated() || callee.method().isLambda() ? 0 : 1);
    if (outerDepth == 0 && helperDepth > 0) {
      machine.helperTryDepth = machine.tryDepth;
    }
    variables.enter(callee, receiver);
    List<Value> parameters = callee.parameters();
    int fixed = parameters.size() - (callee.method().is(Modifier.VARARGS) ? 1 : 0);
    for (int i = 0; i < Math.min(fixed, arguments.size()); i++) {
      variables.store(parameters.get(i), arguments.get(i));
    }
    machine.execute(callee.body());
    Possible result = machine.state == null ? Possible.NOTHING : Possible.UNKNOWN;
    result = result.or(machine.land(mark, jump -> jump.kind() == Kind.RETURN));
    if (machine.state != null
        && !machine.scenario.closures.contains(callee)
        && !holdsClosure(result, callee)) {
      machine.state =
          machine.state.without(key -> key instanceof Value local && local.frame().equals(callee));
    }
    helperDepth = outerDepth;
    leading = outer;
    return result;
  }

  /** Whether a result is a function that goes on seeing a frame's variables. */
  private static boolean holdsClosure(Possible result, Frame frame) {
    for (Object value : result.values()) {
      Value written = value instanceof Instance instance ? instance.creation() : null;
      if (written != null
          && written.frame().equals(frame)
          && (written.is(Kind.LAMBDA) || written.node().declaration() != null)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a callee is worth running. */
  boolean enters(Frame callee) {
    return machine.scenario.focus.contains(callee)
        || (!machine.isExhausted()
            && (callee.method().isGenerated() || callee.method().isLambda() || hasRoomForHelper()));
  }

  /** Whether the code that is running lies beside the calls that lead to watched values. */
  boolean isInHelper() {
    return helperDepth > 0;
  }

  private boolean hasRoomForHelper() {
    return helperDepth == 0 || machine.steps - helperStart < STEPS_PER_HELPER;
  }

  private Possible assumedOr(Value value, Possible computed) {
    Object assumed = firstOutcome(machine.scenario.assumptions, value);
    if (assumed != null) {
      return Possible.of(assumed);
    }
    Object presumed =
        computed.isKnown() ? null : firstOutcome(machine.scenario.presumptions, value);
    if (presumed instanceof Long number && value.is(Kind.CALL)) {
      presumedNumbers.put(value, number);
    }
    return presumed == null ? computed : computed.knownAs(presumed);
  }

  /**
   * A run loses a number in containers and objects through which value flow can still follow it.
   */
  private Possible orPresumed(Value read, Possible computed) {
    if (computed.isKnown() || presumedNumbers.isEmpty() || !isComparedInteger(read)) {
      return computed;
    }
    List<Long> numbers =
        read.origins().stream()
            .filter(
                origin ->
                    !origin.isNullLiteral()
                        && origin.program().backflow.step(origin).from().isEmpty())
            .map(presumedNumbers::get)
            .distinct()
            .toList();
    return numbers.size() == 1 && numbers.get(0) != null ? Possible.of(numbers.get(0)) : computed;
  }

  private static boolean isComparedInteger(Value read) {
    Value user = read.parent();
    return user != null
        && (user.is(Kind.SWITCH) || (user.is(Kind.BINARY) && user.type().isBoolean()))
        && read.type().boxed().name().equals("java.lang.Integer");
  }

  private static @Nullable Object firstOutcome(
      List<Function<Value, @Nullable Object>> functions, Value value) {
    Object outcome = null;
    for (int i = 0; outcome == null && i < functions.size(); i++) {
      outcome = functions.get(i).apply(value);
    }
    return outcome;
  }

  private Possible instanceOf(Value test) {
    Possible operand = machine.execute(test.child(0));
    if (test.node().children().size() == 2) {
      variables.store(test.child(1), operand);
    }
    return LibraryCalls.isInstance(
        operand,
        test.program()
            .names
            .resolve(Objects.requireNonNull(test.node().type()), test.frame().method()),
        test.program());
  }

  /** Runs the watched code of a lambda or anonymous class whose invocation is out of sight. */
  private Possible detached(Value written) {
    for (Frame frame : machine.scenario.detached.getOrDefault(written, List.of())) {
      library.mayRun(frame, List.of(), true);
    }
    return Possible.of(new Instance(Type.UNKNOWN, written, null));
  }

  private Possible call(Value call) {
    if (library.affectsControl(call) && Pipelines.endsOne(call)) {
      return assumedOr(call, pipelines.run(call));
    }
    Value receiverValue = call.receiver();
    Possible receiver =
        receiverValue == null
            ? Possible.UNKNOWN
            : library.testsReceiver(call)
                ? machine.test(receiverValue)
                : machine.execute(receiverValue);
    List<Node> given = call.target().arguments();
    List<Possible> arguments = new ArrayList<>(given.size());
    for (Node node : given) {
      Value argument = call.frame().at(node);
      arguments.add(
          argument.type().isBoolean() ? machine.test(argument) : machine.execute(argument));
    }
    if (receiverValue != null && isSurelyNull(receiverValue, receiver)) {
      Instance thrown = Instance.of(Type.of(NullPointerException.class.getName()));
      machine.jump(Kind.THROW, call, Possible.of(thrown));
    }
    machine.arrive(call);
    machine.mayFail();
    Instance failure = machine.scenario.failures.get(call);
    if (failure != null) {
      // A call that gives up on the function which it is given has started that function.
      call.callees().stream()
          .filter(
              callee ->
                  callee.entry() == Frame.Entry.CALLBACK && machine.scenario.focus.contains(callee))
          .forEach(callee -> library.mayRun(callee, List.of(), true));
      machine.jump(Kind.THROW, call, Possible.of(failure));
    }
    if (machine.state == null) {
      return Possible.NOTHING;
    }
    Field field = call.field();
    if (field != null) {
      return assumedOr(call, variables.load(call, field, receiver));
    }
    if (call.is(Kind.NEW)) {
      Possible created =
          Possible.of(
              new Instance(
                  call.type(),
                  call,
                  arguments.isEmpty() ? null : causeAmong(arguments, call.program())));
      if (call.method() == null || (!call.callees().isEmpty() && enters(call.callees().get(0)))) {
        variables.made(call);
      }
      dispatch(call, created, arguments);
      detached(call);
      return assumedOr(call, created);
    }
    return assumedOr(call, dispatch(call, receiver, arguments));
  }

  /**
   * Only a literal null that is handed on through variables counts: a field may be injected, and a
   * call's null may stand for an empty {@code Optional}.
   */
  private static boolean isSurelyNull(Value value, Possible possible) {
    return value.is(Kind.NAME)
        && possible.values().size() == 1
        && possible.values().contains(Symbol.NULL)
        && value.origins().stream().allMatch(origin -> Symbol.NULL.equals(origin.constant()))
        && value.lineage().values().stream()
            .noneMatch(copy -> copy.isCall() || copy.field() != null);
  }

  private Possible dispatch(Value call, Possible receiver, List<Possible> arguments) {
    if (helperDepth == 0) {
      helperStart = machine.steps;
    }
    Frame again = machine.rounds.reenteredBy(call);
    if (again != null) {
      return machine.rounds.recurse(
          () ->
              call.method() != null
                  ? invoke(again, receiver, arguments)
                  : invoke(again, Possible.UNKNOWN, List.of()));
    }
    Method method = call.method();
    if (method != null
        && (machine.scenario.skipped.test(call) || preparations.include(call, method, leading))) {
      return passOver(receiver, arguments);
    }
    boolean shallow =
        !hasRoomForHelper()
            && call.method() != null
            && !call.method().isGenerated()
            && !machine.scenario.focus.contains(call.frame());
    List<Frame> callees = shallow ? List.of() : call.callees();
    if (callees.isEmpty() || callees.get(0).entry() != Frame.Entry.CALL) {
      if (!library.affectsControl(call)) {
        passOver(
            call.is(Kind.NEW) && call.method() == null ? Possible.UNKNOWN : receiver, arguments);
      }
      return library.evaluate(call, receiver, arguments, callees);
    }
    Value composition = Compositions.runBy(call);
    if (composition != null) {
      return new ComposedFunctions(machine, this).run(composition, callees, arguments);
    }
    State before = machine.state;
    int stepsBefore = machine.steps;
    State after = null;
    Possible result = Possible.NOTHING;
    // The question is about the watched chain of calls, so another implementation does not count.
    List<Frame> focused = new ArrayList<>(callees);
    focused.retainAll(machine.scenario.focus);
    if (callees.size() > 1 && Collections.disjoint(runOn(receiver, callees), focused)) {
      focused.clear();
    }
    for (Frame callee :
        focused.isEmpty() || machine.scenario.allImplementations
            ? runOn(receiver, callees)
            : focused) {
      machine.state = before;
      boolean runs =
          focused.contains(callee)
              || (enters(callee)
                  && machine.steps - stepsBefore < 2 * STEPS_PER_HELPER
                  && (receiver.isKnown()
                      || !callee.method().isGenerated()
                      || callee.method().is(Modifier.STATIC)));
      result =
          result.or(runs ? invoke(callee, receiver, arguments) : passOver(receiver, arguments));
      after = State.join(after, machine.state);
    }
    machine.state = after;
    return result;
  }

  private static @Nullable Instance causeAmong(List<Possible> arguments, Program program) {
    return arguments.stream()
        .filter(argument -> argument.isKnown() && argument.values().size() == 1)
        .map(argument -> argument.values().iterator().next())
        .filter(value -> value instanceof Instance instance && program.isThrowable(instance.type()))
        .map(value -> (Instance) value)
        .map(
            cause ->
                cause.cause() != null && cause.cause().cause() != null
                    ? Instance.of(cause.type())
                    : cause)
        .findFirst()
        .orElse(null);
  }

  /** The implementations that a call has on the objects that the run has seen made. */
  private static List<Frame> runOn(Possible receiver, List<Frame> callees) {
    if (callees.size() < 2) {
      return callees;
    }
    List<Frame> exact = new ArrayList<>();
    for (Object each : receiver.values()) {
      Value call = Objects.requireNonNull(callees.get(0).caller());
      ClassDef named =
          each instanceof Symbol constant
              ? call.program().type(constant.type(), call.place().file()).source()
              : null;
      Value made =
          each instanceof Instance instance
              ? instance.creation()
              : named != null && named.isEnum() ? Variables.creationOf((Symbol) each, named) : null;
      if (made == null || !call.program().dispatch.addExact(call, made, exact)) {
        return callees;
      }
    }
    exact.retainAll(callees);
    return exact.isEmpty() ? callees : exact;
  }

  private Possible passOver(Possible receiver, List<Possible> arguments) {
    variables.escape(receiver);
    arguments.forEach(variables::escape);
    return Possible.UNKNOWN;
  }
}
