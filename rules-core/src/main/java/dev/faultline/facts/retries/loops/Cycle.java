package dev.faultline.facts.retries.loops;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Flows;
import dev.faultline.program.paths.Pipelines;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Code that runs round and round: a loop, a stream, or a method that comes back to itself.
 *
 * @param region the loop, the last call of the stream, or the method's body
 * @param turns the recursive calls; none for a loop
 */
public record Cycle(Value region, List<Value> turns) implements Placed {

  public static Cycle ofLoop(Value loop) {
    return new Cycle(loop, List.of());
  }

  /** The recursion of a frame's method through the methods that pass the test, or null. */
  static @Nullable Cycle ofRecursion(Frame frame, Predicate<Method> mayLeadBack) {
    List<Value> turns = new ArrayList<>();
    Set<Method> entered = new HashSet<>();
    Deque<Frame> open = new ArrayDeque<>(List.of(frame));
    for (Frame next = open.poll(); next != null; next = open.poll()) {
      for (Value call : next.values(Kind.CALL)) {
        call.program().budget().step();
        if (call.reenters(frame.method()) || publishesTo(call, frame.method())) {
          turns.add(call);
          continue;
        }
        for (Frame callee : call.callees()) {
          // Each call in the method itself may be the one that follows a failure.
          if (callee.method() != frame.method()
              && mayLeadBack.test(callee.method())
              && (entered.add(callee.method()) || next.equals(frame))) {
            open.add(callee);
          }
        }
      }
    }
    return turns.isEmpty() ? null : new Cycle(frame.body(), turns);
  }

  private static boolean publishesTo(Value call, Method listener) {
    return call.is("event-publish")
        && call.callees().stream().anyMatch(callee -> callee.method() == listener);
  }

  boolean isStream() {
    return region.is(Kind.CALL) && isLoop();
  }

  /** What gives the elements, one a round; null if a condition or a call makes the rounds. */
  @Nullable Value source() {
    return isStream()
        ? Pipelines.stagesOf(region).get(0).receiver()
        : region.is(Kind.FOR_EACH) ? region.child(0) : null;
  }

  private boolean isElement(Value value) {
    if (!isStream()) {
      return region.is(Kind.FOR_EACH) && value.equals(region.child(1));
    }
    Value stage =
        value.is(Kind.PARAMETER) && value.parent() == null ? value.frame().caller() : null;
    return stage != null
        && Pipelines.stagesOf(region).stream()
            .filter(each -> !each.callees().isEmpty())
            .limit(1)
            .anyMatch(stage::equals);
  }

  /** Whether the elements only number the rounds, as those of {@code IntStream.range} do. */
  private boolean isOverNumbers() {
    Value source = source();
    return source != null && source.is("counts-up");
  }

  boolean isLoop() {
    return turns.isEmpty();
  }

  String name() {
    return isStream() ? "the stream" : isLoop() ? "the loop" : "the recursive call";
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
  public boolean repeats(Value value) {
    if (isStream()) {
      Value stage = value.seenFrom(region.frame());
      return !value.equals(stage)
          && Pipelines.stagesOf(region).stream().anyMatch(each -> each.equals(stage));
    }
    return value.isWithin(region) && !(isLoop() && value.isWithin(region.child(0)));
  }

  /** The region, and the calls that lead from it to a value. */
  public List<Node> wayTo(Value value) {
    List<Node> way = new ArrayList<>(List.of(region.node()));
    for (Value step = value; step != null && step.isWithin(region); step = step.frame().caller()) {
      way.add(step.node());
    }
    return way;
  }

  /** Whether a value is reached only by way of a recursive call, or by entering the cycle anew. */
  public boolean isInLaterRound(Value value) {
    if (isLoop()) {
      return value.surroundings().stream()
          .anyMatch(
              around ->
                  around.node() == region.node()
                      && around.frame().depth() > region.frame().depth());
    }
    return turns.stream().anyMatch(turn -> belongsToOther(value, turn))
        || turns.stream()
            .anyMatch(turn -> value.isWithin(turn) && !value.frame().equals(turn.frame()));
  }

  /** Whether a value steps a variable that outlives the round, as {@code attempt++} does. */
  boolean counts(Value value) {
    if (value.is(Kind.PARAMETER)) {
      return isElement(value) ? isOverNumbers() : isNumber(value) && !nextValues(value).isEmpty();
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
        .flatMap(
            turn ->
                index < 0 || turn.method() == null
                    ? Stream.empty()
                    : Stream.ofNullable(turn.argument(index)))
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

  /**
   * Whether a parameter is the same job in each round, though perhaps a copy that counts the
   * attempts.
   */
  boolean isCopiedOn(Value parameter) {
    if (!parameter.is(Kind.PARAMETER)
        || parameter.type().source() == null
        || isLoop()
        || !region.frame().parameters().contains(parameter)) {
      return false;
    }
    List<Value> next = nextValues(parameter);
    return next.isEmpty()
        ? turns.stream().anyMatch(turn -> turn.is("event-publish"))
        : next.stream().allMatch(each -> isCopy(each, parameter));
  }

  /**
   * Whether a value is a new object of another's class, made from that other with a number stepped.
   */
  static boolean isCopy(Value value, Value original) {
    ClassDef type = value.type().source();
    if (type == null
        || type != original.type().source()
        || !value.origins().stream().allMatch(origin -> origin.is(Kind.NEW))) {
      return false;
    }
    List<Value> parts =
        value.lineage().values().stream().flatMap(each -> each.subtree().stream()).toList();
    return parts.stream().anyMatch(part -> part.is(Kind.BINARY) && isNumber(part))
        && parts.stream()
            .anyMatch(part -> part.is(Kind.NAME) && part.lineage().values().contains(original));
  }

  /** Whether a value is the element that this round takes from a collection. */
  public boolean takesElement(Value value) {
    if (value.is(Kind.VARIABLE) || value.is(Kind.PARAMETER)) {
      return isElement(value) && !isOverNumbers();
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
    return index != null && Flows.dependsLocally(index, this::counts);
  }

  private boolean isCarriedOver(Value variable) {
    return !Flows.dependsLocally(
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

  public static boolean isNumber(Value value) {
    return value.program().isSubtype(value.type().boxed(), "java.lang.Number");
  }

  /** In a mutual recursion, the round belongs to the method that sends and then calls the other. */
  private boolean belongsToOther(Value value, Value turn) {
    Method head = region.frame().method();
    Frame shared = Frame.shared(value, turn);
    return shared != null
        && shared.method() != head
        && shared.method().declared() != head
        && Stream.of(value, turn)
            .flatMap(
                start ->
                    Stream.iterate(
                        start,
                        step -> step != null && !step.frame().equals(shared),
                        step -> step.frame().caller()))
            .noneMatch(step -> step.frame().method().enclosing() == head);
  }
}
