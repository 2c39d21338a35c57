package dev.faultline.facts.team;

import dev.faultline.facts.Observations;
import dev.faultline.facts.Trace;
import dev.faultline.facts.logs.LogStatements;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.TypeDecl;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Lineage;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Selector;
import dev.faultline.ruleset.TeamRule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Observes, for one {@code flow} rule, what arrives at its sinks. It searches backwards from each.
 */
final class Arrivals {
  private static final int MAX_VALUES = 1500;

  /** Without jars, a receiver of unknown type shows by these that it is text. */
  private static final Set<String> TEXT_METHODS =
      Arrays.stream(String.class.getMethods())
          .filter(method -> !method.getReturnType().isPrimitive())
          .map(method -> method.getName())
          .collect(Collectors.toUnmodifiableSet());

  private final Observations observations;
  private final Selection selection;
  private final Candidates candidates;
  private final TeamRule.Flow rule;
  private final Set<Value> reached = new HashSet<>();

  /** A value that ends up in the sink, whole or as a part, and the way from it to the sink. */
  private record Lead(Value value, boolean stopped, List<Value> onward) {}

  Arrivals(
      Observations observations, Selection selection, Candidates candidates, TeamRule.Flow rule) {
    this.observations = observations;
    this.selection = selection;
    this.candidates = candidates;
    this.rule = rule;
  }

  void observe() {
    // What a sink does inside is the sink's business: the finding stands at the call of it.
    Selector wrappers = rule.to().where(Selector.Clause::canPickCalls);
    List<Value> sinks =
        candidates.calls(rule.to()).stream()
            .filter(call -> !selection.picks(wrappers, call.frame().method().declared()))
            .toList();
    observations.examine(
        "rule " + rule.id(),
        sinks,
        site ->
            selection.perCaller(rule.to(), site).stream()
                .filter(call -> selection.ofCall(rule.to(), call) == Match.YES)
                .forEach(this::search));
  }

  /** The search is breadth first, and ends at the nearest source that arrives unstopped. */
  private void search(Value sink) {
    Set<List<Object>> seen = new HashSet<>();
    Deque<Lead> open = new ArrayDeque<>();
    (LogStatements.isLog(sink) ? LogStatements.written(sink) : sink.arguments())
        .forEach(argument -> open.add(new Lead(argument, false, List.of())));
    while (!open.isEmpty() && !reached.contains(sink)) {
      Lead lead = open.poll();
      if (seen.size() > MAX_VALUES) {
        observations
            .program()
            .limitReached(sink, "its arguments have more than " + MAX_VALUES + " sources");
        return;
      }
      if (seen.add(List.of(lead.value(), lead.stopped()))) {
        open.addAll(follow(lead, sink));
      }
    }
  }

  private List<Lead> follow(Lead lead, Value sink) {
    List<Lead> next = new ArrayList<>();
    Lineage lineage = new Lineage(lead.value(), true, value -> isSource(value) || isStop(value));
    for (Value origin : lineage.origins()) {
      List<Value> path =
          Stream.concat(lineage.pathFrom(origin).stream(), lead.onward().stream()).toList();
      if (isStop(origin)) {
        origin
            .select(List.of("receiver", "arguments"))
            .forEach(operand -> next.add(new Lead(operand, true, path)));
      } else if (isSource(origin)) {
        arrive(Wording.of(origin), path, lead.stopped(), sink);
      } else {
        heldSources(origin).forEach(field -> arrive(field.toString(), path, lead.stopped(), sink));
        parts(origin, lineage).forEach(part -> next.add(new Lead(part, lead.stopped(), path)));
      }
    }
    return next;
  }

  private boolean isSource(Value value) {
    return selection.picksValue(rule.from(), value);
  }

  private boolean isStop(Value value) {
    return selection.ofCall(rule.stop(), value) == Match.YES;
  }

  /** The selected fields of an object that is made out of sight and handed over whole. */
  private List<Field> heldSources(Value origin) {
    ClassDef type = origin.type().source();
    if (type == null || origin.is(Kind.NEW) || !showsItsFields(type)) {
      return List.of();
    }
    return fields(type)
        .filter(field -> field.annotationIn("to-string-exclude") == null && isSource(field, type))
        .toList();
  }

  private boolean isSource(Field field, ClassDef owner) {
    return selection.picksDeclaration(rule.from(), field.name(), field, owner)
        || owner.methods().stream()
            .anyMatch(
                getter ->
                    isGetter(getter, field)
                        && selection.picks(rule.from().where(Selector.Clause::needsCall), getter));
  }

  private static boolean isGetter(Method method, Field field) {
    return method.parameterCount() == 0
        && (method.name().equals(field.name())
            || method.name().equalsIgnoreCase("get" + field.name()));
  }

  /** Whether its text is generated from all its fields. Of any other object that is not known. */
  private static boolean showsItsFields(ClassDef type) {
    List<Annotation> generators =
        type.annotations().stream().filter(each -> each.model("to-string") != null).toList();
    return (type.form() == TypeDecl.Form.RECORD || !generators.isEmpty())
        && generators.stream().allMatch(generator -> generator.members().isEmpty())
        && type.methods("toString").stream().allMatch(Method::isGenerated);
  }

  private static Stream<Field> fields(ClassDef type) {
    return type.lineage().stream()
        .flatMap(each -> each.fields().stream())
        .filter(field -> !field.is(Modifier.STATIC));
  }

  /** What a value is built from, is filled with, or is an element of. */
  private static List<Value> parts(Value origin, Lineage lineage) {
    List<Value> parts = new ArrayList<>(lineage.contentsOf(origin));
    Value container = origin.container();
    ClassDef type = origin.type().source();
    if (container != null && origin.property() == null) {
      parts.add(container);
    } else if (origin.is(Kind.LAMBDA)) {
      origin.functions("get").forEach(function -> parts.addAll(function.returns()));
    } else if (origin.is(Kind.NEW) && type != null) {
      fields(type).forEach(field -> parts.addAll(origin.stored(field.name())));
    } else if (origin.isCall() && origin.method() == null && !isNumberOrFlag(origin.type())) {
      origin.callees().forEach(function -> parts.addAll(function.returns()));
      parts.addAll(convertedBy(origin));
    }
    return parts;
  }

  /**
   * A library's factories, helpers and text methods are taken to keep what they are given, since
   * {@code stop} is there to name those that do not. A call on any other object is a lookup.
   */
  private static List<Value> convertedBy(Value call) {
    Value receiver = call.receiver();
    if (receiver == null) {
      return call.arguments();
    }
    boolean converts =
        receiver.type().equals(Type.STRING)
            || call.name().equals("toString")
            || (!receiver.type().isKnown() && TEXT_METHODS.contains(call.name()))
            || isFluent(receiver);
    return converts ? call.select(List.of("receiver", "arguments")) : List.of();
  }

  private static boolean isFluent(Value value) {
    Value receiver = value.receiver();
    return value.isCall() && value.method() == null && (receiver == null || isFluent(receiver));
  }

  private static boolean isNumberOrFlag(Type type) {
    return !type.boxed().equals(type) || type.name().matches("java\\.lang\\.(Boolean|Integer)");
  }

  private void arrive(String source, List<Value> path, boolean stopped, Value sink) {
    if (!stopped && !reached.add(sink)) {
      return;
    }
    Value origin = path.get(0);
    Trace trace = Trace.of(origin.place(), source + " comes from here");
    for (Value step : path.subList(1, path.size())) {
      Value call = step.frame().caller();
      if (step.is(Kind.PARAMETER) && call != null && !step.frame().method().isLambda()) {
        trace = trace.then(call.place(), "is passed to " + step.frame().method());
      } else if (step.is(Kind.VARIABLE) || step.field() != null) {
        trace = trace.then(step.place(), "is held in " + Wording.of(step));
      }
    }
    String name = Wording.of(sink);
    observations.add(
        new FlowArrival(
            rule.id(),
            sink.place(),
            source,
            name,
            stopped,
            trace.then(sink.place(), "reaches " + name)));
  }
}
