package dev.faultline.facts.retries;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Code that runs round and round: a loop, or a method that calls itself.
 *
 * @param region the loop, or the method's body
 * @param turns the recursive calls; none for a loop
 */
record Cycle(Value region, List<Value> turns) implements Placed {
  private static final int MAX_CALLS_BETWEEN = 3;

  static Cycle ofLoop(Value loop) {
    return new Cycle(loop, List.of());
  }

  /** The recursion of a frame's method through calls in its own file, or null if it has none. */
  static @Nullable Cycle ofRecursion(Frame frame) {
    List<Value> turns = new ArrayList<>();
    if (!frame.method().isLambda()) {
      findTurns(frame, frame.method(), MAX_CALLS_BETWEEN, turns);
    }
    return turns.isEmpty() ? null : new Cycle(frame.body(), turns);
  }

  boolean isLoop() {
    return turns.isEmpty();
  }

  String name() {
    return isLoop() ? "the loop" : "the recursive call";
  }

  @Override
  public Place place() {
    return isLoop()
        ? region.place()
        : Objects.requireNonNull(turns.get(0).seenFrom(region.frame())).place();
  }

  Cycle movedWith(Value narrow, Value widened) {
    return new Cycle(
        region.movedWith(narrow, widened),
        turns.stream().map(turn -> turn.movedWith(narrow, widened)).toList());
  }

  /** Whether a value is evaluated in every round. A loop's initializers run only once. */
  boolean repeats(Value value) {
    return value.isWithin(region) && !(isLoop() && value.isWithin(region.child(0)));
  }

  /** The region, and the calls that lead from it to a value. */
  List<Node> wayTo(Value value) {
    List<Node> way = new ArrayList<>(List.of(region.node()));
    for (Value step = value; step != null && step.isWithin(region); step = step.frame().caller()) {
      way.add(step.node());
    }
    return way;
  }

  /** Whether a value is reached only by way of a recursive call, or by entering the cycle anew. */
  boolean isInLaterRound(Value value) {
    if (isLoop()) {
      return value.surroundings().stream()
          .anyMatch(
              around ->
                  around.node() == region.node()
                      && around.frame().depth() > region.frame().depth());
    }
    Value own = value.seenFrom(region.frame());
    // In a mutual recursion, the round belongs to the method that sends and then calls the other.
    boolean behindTurn =
        own != null
            && own.method() != null
            && turns.stream().anyMatch(turn -> own.equals(turn.seenFrom(region.frame())));
    return behindTurn
        || turns.stream()
            .anyMatch(turn -> value.isWithin(turn) && !value.frame().equals(turn.frame()));
  }

  /** Whether a value steps a variable that outlives the round, as {@code attempt++} does. */
  boolean counts(Value value) {
    if (value.is(Kind.PARAMETER)) {
      return isNumber(value) && !nextValues(value).isEmpty();
    }
    if (value.is(Kind.INDEX)) {
      return isNumber(value)
          && value.frame().values(Kind.ASSIGN).stream()
              .anyMatch(step -> isStep(step) && repeats(step) && isSameArray(step.child(0), value));
    }
    Field field = value.field();
    if (field != null) {
      return !field.is(Modifier.FINAL)
          && isNumber(value)
          && field.assignedValues().stream()
              .map(Value::parent)
              .anyMatch(each -> each != null && isStep(each));
    }
    return isStep(value) && repeats(value) && isCarriedOver(value.child(0));
  }

  /** What the recursive calls pass for one of the method's parameters, other than itself. */
  List<Value> nextValues(Value parameter) {
    int index = isLoop() ? -1 : region.frame().parameters().indexOf(parameter);
    return turns.stream()
        .flatMap(turn -> index < 0 ? Stream.empty() : Stream.ofNullable(turn.argument(index)))
        .filter(
            argument ->
                !argument.lineage().values().contains(parameter)
                    || !argument.origins().stream()
                        .allMatch(
                            origin ->
                                parameter.origins().contains(origin) || isEmptyDefault(origin)))
        .toList();
  }

  /** As in {@code if (values == null) values = new HashMap<>()}, which changes no request. */
  private static boolean isEmptyDefault(Value origin) {
    return origin.is(Kind.NEW)
        && origin.arguments().isEmpty()
        && origin.aliases().stream().noneMatch(alias -> alias.is(Kind.VARIABLE));
  }

  /** Whether a value is the element that this round takes from a collection. */
  boolean takesElement(Value value) {
    if (value.is(Kind.VARIABLE)) {
      return region.is(Kind.FOR_EACH) && value.equals(region.child(1));
    }
    Value from = value.is("takes-next") ? value.receiver() : null;
    if (from != null) {
      return repeats(value)
          && (from.field() != null || from.origins().stream().noneMatch(this::repeats));
    }
    boolean loads = value.is("loads");
    if (!(loads || value.is(Kind.INDEX)) || !repeats(value)) {
      return false;
    }
    Value index = loads ? value.argument(0) : value.child(1);
    return index != null && Nearby.dependsOn(index, this::counts);
  }

  private boolean isCarriedOver(Value variable) {
    return !Nearby.dependsOn(
        variable,
        source ->
            source.is(Kind.VARIABLE) && source.name().equals(variable.name()) && repeats(source));
  }

  private static boolean isSameArray(Value target, Value read) {
    return target.is(Kind.INDEX) && target.child(0).name().equals(read.child(0).name());
  }

  private static boolean isStep(Value value) {
    return value.is(Kind.ASSIGN)
        && value.child(1).is(Kind.BINARY)
        && isNumber(value.child(0))
        && value.child(1).children().stream()
            .anyMatch(operand -> operand.name().equals(value.child(0).name()));
  }

  static boolean isNumber(Value value) {
    return value.program().isSubtype(value.type().boxed(), "java.lang.Number");
  }

  private static void findTurns(Frame frame, Method head, int depth, List<Value> turns) {
    for (Value call : frame.values(Kind.CALL)) {
      Method called = call.method();
      if (called == head || call.resubmits(head)) {
        turns.add(call);
      } else if (depth > 0 && (called == null ? takesFunction(call) : isNear(called, head))) {
        call.callees().stream()
            .filter(callee -> isNear(callee.method(), head))
            .forEach(callee -> findTurns(callee, head, depth - 1, turns));
      }
    }
  }

  private static boolean takesFunction(Value call) {
    return call.arguments().stream()
        .anyMatch(argument -> argument.is(Kind.LAMBDA) || argument.node().declaration() != null);
  }

  private static boolean isNear(Method method, Method head) {
    return !method.isGenerated() && method.owner().file().equals(head.owner().file());
  }
}
