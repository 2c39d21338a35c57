package dev.faultline.program.paths;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Program;
import dev.faultline.program.Resolution;
import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Backflow;
import dev.faultline.program.flow.Fillings;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a call outside the sources does in a {@link Scenario}, as far as the models say. */
final class LibraryCalls {
  private final Interpreter machine;
  private final Evaluator evaluator;
  private final FutureStages futures;

  LibraryCalls(Interpreter machine, Evaluator evaluator) {
    this.machine = machine;
    this.evaluator = evaluator;
    this.futures = new FutureStages(machine, evaluator);
  }

  static Possible isInstance(Possible operand, Type type, Program program) {
    return operand.map(
        value -> {
          if (!(value instanceof Instance instance)) {
            return value.equals(Symbol.NULL) ? (Object) false : null;
          }
          return program.isSubtype(instance.type(), type.name())
              ? (Object) true
              : program.hierarchy.isFullyKnown(instance.type()) ? (Object) false : null;
        });
  }

  /**
   * Whether a call branches on its receiver's presence, as {@code ifPresent} and {@code
   * orElseThrow} do.
   */
  boolean testsReceiver(Value call) {
    if (!affectsControl(call)) {
      return false;
    }
    Model required = call.model("requires");
    return call.is("when-present")
        || call.is("when-absent")
        || (required != null && required.list("value").contains("receiver"));
  }

  Possible evaluate(
      Value call, Possible receiver, List<Possible> arguments, List<Frame> callbacks) {
    if (callbacks.isEmpty() && !affectsControl(call)) {
      return call.name().equals("toUpperCase") || call.name().equals("toLowerCase")
          ? inCase(call, receiver)
          : Possible.UNKNOWN;
    }
    Possible future = futures.evaluate(call, receiver, arguments, callbacks);
    if (future != null) {
      return future;
    } else if (Backflow.appliesIdentity(call)) {
      return arguments.get(0);
    } else if (call.is("loads")) {
      callbacks.stream()
          .filter(evaluator::enters)
          .forEach(function -> mayRun(function, List.of(), false));
      return Optionals.as(call.type(), evaluator.held.load(call, receiver));
    }
    Possible made = evaluator.held.fill(call, receiver, call.arguments(), arguments);
    if (call.is("steps-counter")) {
      return made;
    }
    Possible result = follow(call, FutureStages.valueOf(receiver), arguments, callbacks);
    // An Optional as a stream is still empty or not.
    return !made.isKnown()
        ? result
        : call.ownerType().name().equals("java.util.Optional") ? receiver : made;
  }

  private Possible follow(
      Value call, Possible receiver, List<Possible> arguments, List<Frame> callbacks) {
    Model required = call.model("requires");
    if (required != null) {
      require(call, required, operands(required.list("value"), receiver, arguments), callbacks);
    }
    Possible returned =
        required != null ? Possible.UNKNOWN : runCallbacks(call, receiver, callbacks);
    Model same = call.model("same");
    if (same != null && call.is("when-absent")) {
      Possible fallback = callbacks.isEmpty() && !arguments.isEmpty() ? arguments.get(0) : returned;
      return Optionals.as(
          call.type(),
          receiver.flatMap(value -> value.equals(Symbol.NULL) ? fallback : Possible.of(value)));
    }
    if (same != null && call.is("filters")) {
      Possible dropped =
          returned.mayBe(false) || receiver.mayBe(false)
              ? Possible.of(Symbol.NULL)
              : Possible.NOTHING;
      return returned.mayBe(true) && receiver.mayBe(true)
          ? Optionals.wrap(Optionals.content(receiver)).or(dropped)
          : Possible.of(Symbol.NULL);
    }
    if (same != null) {
      Possible value =
          Backflow.passesReceiverOn(call)
              ? receiver
              : same.list("from").contains("lambda")
                  ? (same.list("from").contains("receiver")
                      ? receiver
                      : same.list("from").size() == 1 ? returned : Possible.UNKNOWN)
                  : operands(same.listOr("from", "receiver"), receiver, arguments).stream()
                      .reduce(Possible::or)
                      .orElse(Possible.UNKNOWN);
      return Optionals.takesContent(call)
          ? Optionals.content(value)
          : Optionals.as(call.type(), value);
    }
    return compute(call, receiver, arguments);
  }

  /**
   * Runs a function that may or may not be called. What it throws later, on another thread, is
   * lost.
   */
  Possible mayRun(Frame function, List<Possible> arguments, boolean later) {
    State before = machine.state;
    int mark = machine.jumps.size();
    Possible result = evaluator.invoke(function, Possible.UNKNOWN, arguments);
    if (later) {
      machine.land(mark, jump -> true);
    }
    machine.state = State.join(before, machine.state);
    return result;
  }

  /** Most calls play none of the roles below, which is worth finding out only once. */
  boolean affectsControl(Value call) {
    Resolution known = Resolution.of(call.node(), call.program());
    if (known.affectsControl == null) {
      known.affectsControl =
          Stream.of(
                      "requires",
                      "when-present",
                      "when-absent",
                      "same",
                      "computes",
                      "future-stage",
                      "iterates",
                      "stores",
                      "loads",
                      "pairs")
                  .anyMatch(call::is)
              || Fillings.makesOne(call)
              || (call.is(Kind.NEW) && HeldValues.isCollection(call))
              || call.is("function")
              || (call.receiver() != null && call.program().aliases.returnsReceiver(call));
    }
    return known.affectsControl;
  }

  private void require(Value call, Model model, List<Possible> operands, List<Frame> callbacks) {
    boolean wanted = !model.flag("negated");
    if (operands.isEmpty()) {
      return;
    }
    State before = machine.state;
    if (operands.get(0).mayBe(!wanted)) {
      Possible thrown =
          callbacks.isEmpty()
              ? Possible.of(
                  Instance.of(Type.of(model.text("throws", "java.lang.IllegalArgumentException"))))
              : evaluator.invoke(callbacks.get(0), Possible.UNKNOWN, List.of());
      machine.jump(Kind.THROW, call, thrown);
    }
    machine.state = operands.get(0).mayBe(wanted) ? before : null;
  }

  private Possible runCallbacks(Value call, Possible receiver, List<Frame> callbacks) {
    boolean conditional = call.is("when-present");
    Possible result =
        conditional && receiver.mayBe(false) ? Possible.of(Symbol.NULL) : Possible.NOTHING;
    for (int i = 0; i < callbacks.size(); i++) {
      Frame callback = callbacks.get(i);
      boolean onAbsence = call.is("when-absent") || (conditional && i > 0);
      if ((conditional || onAbsence) && !receiver.mayBe(!onAbsence)) {
        continue;
      }
      List<Possible> given =
          feedsReceiver(call) && !onAbsence
              ? List.of(conditional ? Optionals.content(receiver) : receiver)
              : call.is("feeds-elements") && callback.onlyParameter() != null
                  ? List.of(evaluator.held.load(callback.parameters().get(0), receiver))
                  : List.of();
      boolean surely =
          call.is("runs") || ((conditional || onAbsence) && !receiver.mayBe(onAbsence));
      result =
          result.or(
              !evaluator.enters(callback)
                  ? Possible.UNKNOWN
                  : surely
                      ? evaluator.invoke(callback, Possible.UNKNOWN, given)
                      : mayRun(callback, given, call.is("async")));
    }
    return result.values().isEmpty() ? Possible.UNKNOWN : result;
  }

  private Possible compute(Value call, Possible receiver, List<Possible> arguments) {
    Model model = call.model("computes");
    if (model == null) {
      return call.receiver() != null && call.program().aliases.returnsReceiver(call)
          ? receiver
          : Possible.UNKNOWN;
    }
    List<Possible> operands =
        call.receiver() == null
            ? arguments
            : Stream.concat(Stream.of(receiver), arguments.stream()).toList();
    Possible first = operands.isEmpty() ? Possible.UNKNOWN : operands.get(0);
    Possible second = operands.size() < 2 ? Possible.UNKNOWN : operands.get(1);
    Possible result =
        switch (model.text("as", "")) {
          case "equal" -> first.equalTo(second);
          case "equal-ignoring-case" -> lowerCase(first).equalTo(lowerCase(second));
          case "present" ->
              call.arguments().stream()
                      .anyMatch(each -> each.type().isBoolean() || !each.type().isKnown())
                  ? Optionals.presence(first)
                  : first.truth();
          case "filled" ->
              first.flatMap(
                  value ->
                      value instanceof Instance
                          ? evaluator.held.isFilled(Possible.of(value))
                          : Possible.of(
                              value.equals(Symbol.NULL)
                                  ? (Object) false
                                  : value instanceof String text
                                      ? (Object) !text.isBlank()
                                      : null));
          case "has-elements" -> evaluator.held.isFilled(first);
          case "size" ->
              evaluator
                  .held
                  .isFilled(first)
                  .map(filled -> filled.equals(true) ? Possible.POSITIVE : (Object) 0L);
          case "floor" ->
              first.map(
                  value ->
                      value instanceof Double number ? (Object) (long) Math.floor(number) : value);
          case "null" -> Possible.of(Symbol.NULL);
          case "cause" ->
              first.map(value -> value instanceof Instance instance ? instance.cause() : null);
          case "root-cause" -> first.map(value -> rootCause(value, call.program()));
          case "name" -> first.map(value -> value instanceof Instance ? null : value.toString());
          case "instance" ->
              isInstance(
                  second, Objects.requireNonNull(call.receiver()).namedClass(), call.program());
          case "in-range" ->
              first.map(
                  value ->
                      value instanceof Long number
                          ? (Object)
                              (number >= model.number("min", 0) && number <= model.number("max", 0))
                          : null);
          case "member" ->
              isMember(second, call.receiver() != null ? call.receiver() : call.argument(0));
          default -> Possible.UNKNOWN;
        };
    return model.flag("negated") ? result.not() : result;
  }

  private static Possible isMember(Possible element, @Nullable Value collection) {
    if (collection == null || element.equals(Possible.UNKNOWN) || collection.origins().size() > 1) {
      return Possible.UNKNOWN;
    }
    List<Value> members = collection.program().containers.elementsOf(collection).from();
    List<Possible> constants =
        members.stream().map(member -> Possible.of(member.constant())).toList();
    return constants.isEmpty()
        ? Possible.UNKNOWN
        : element.flatMap(
            value -> {
              Possible any =
                  constants.stream()
                      .map(Possible.of(value)::equalTo)
                      .reduce(Possible.NOTHING, Possible::or);
              return any.values().contains(true) ? Possible.of(true) : any;
            });
  }

  /** Where no cause is known, only an I/O failure is taken to have none. */
  private static @Nullable Instance rootCause(Object thrown, Program program) {
    if (!(thrown instanceof Instance failure)) {
      return null;
    }
    Instance cause = failure.cause();
    if (cause != null) {
      return rootCause(cause, program);
    }
    return program.isSubtype(failure.type(), "java.io.IOException") ? failure : null;
  }

  private static Possible inCase(Value conversion, Possible text) {
    return text.map(
        value ->
            !(value instanceof String known)
                ? null
                : conversion.name().equals("toUpperCase")
                    ? known.toUpperCase(Locale.ROOT)
                    : known.toLowerCase(Locale.ROOT));
  }

  private static Possible lowerCase(Possible text) {
    return text.map(
        value -> value instanceof String string ? string.toLowerCase(Locale.ROOT) : value);
  }

  private static List<Possible> operands(
      List<String> selectors, Possible receiver, List<Possible> arguments) {
    return selectors.stream()
        .flatMap(
            selector ->
                selector.equals("receiver")
                    ? Stream.of(receiver)
                    : selector.chars().allMatch(Character::isDigit)
                        ? arguments.stream().skip(Integer.parseInt(selector)).limit(1)
                        : arguments.stream())
        .toList();
  }

  private static boolean feedsReceiver(Value call) {
    Model model = call.model("feeds");
    return model != null && model.list("first").isEmpty();
  }
}
