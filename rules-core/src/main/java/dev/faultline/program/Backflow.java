package dev.faultline.program;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says, one step at a time, what a value is a copy of. */
final class Backflow {
  private final Program program;
  private final Memo<Value, Step> steps =
      new Memo<>(this::compute, key -> new Step(List.of(), false));
  private final Memo<Value, Lineage> lineages =
      new Memo<>(
          start -> new Lineage(start, false, each -> false),
          start -> new Lineage(start, false, each -> true));
  private @Nullable List<Method> beans;

  /**
   * The values that one is a copy of.
   *
   * @param open whether it may also come from somewhere out of sight, which makes it an origin
   */
  record Step(List<Value> from, boolean open) {
    static final Step ORIGIN = new Step(List.of(), true);

    static Step of(List<Value> from) {
      return from.isEmpty() ? ORIGIN : new Step(List.copyOf(from), false);
    }
  }

  Backflow(Program program) {
    this.program = program;
  }

  Lineage lineage(Value value) {
    return lineages.get(value);
  }

  Step step(Value value) {
    program.budget.step();
    return value.is(Kind.LITERAL) ? Step.ORIGIN : steps.get(value);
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
      from.addAll(beansFor(origin, field != null ? field : origin.annotated()));
    }
    return from;
  }

  private Step compute(Value value) {
    Field field = value.field();
    if (field != null) {
      return program.heap.read(value, field);
    }
    return switch (value.kind()) {
      case NAME -> Step.of(definitions(value));
      case VARIABLE -> variable(value);
      case PARAMETER -> parameter(value);
      case ASSIGN -> Step.of(List.of(value.child(1)));
      case CAST -> Step.of(List.of(value.child(0)));
      case CONDITIONAL -> Step.of(List.of(value.child(1), value.child(2)));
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
      return new Step(Exceptions.caughtBy(parent), true);
    }
    int index = frame.method().code().children().indexOf(parameter.node());
    if (call == null) {
      return Step.ORIGIN;
    }
    return switch (frame.entry()) {
      case CALL ->
          Step.of(
              frame.method().is(Modifier.VARARGS) && index == frame.method().parameterCount() - 1
                  ? call.argumentsFrom(index)
                  : Value.ifPresent(call.argument(index)));
      case EVENT -> Step.of(Value.ifPresent(call.argument(-1)));
      case CALLBACK ->
          index == 0 && isFed(frame, call)
              ? Step.of(Value.ifPresent(call.receiver()))
              : Step.ORIGIN;
      default ->
          Step.of(
              program.callers.invocations(frame).stream()
                  .map(invoked -> invoked.at(parameter.node()))
                  .toList());
    };
  }

  /** Of several functions, as in {@code subscribe(onNext, onError)}, the first gets the value. */
  private static boolean isFed(Frame callback, Value call) {
    return call.is("feeds")
        && call.arguments().stream()
            .filter(argument -> argument.is(Kind.LAMBDA))
            .skip(1)
            .noneMatch(later -> later.node() == callback.method().code());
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
          call.arguments().stream()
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
      return Step.of(call.select(same.listOr("from", "receiver")));
    }
    if (receiver != null && program.aliases.returnsReceiver(call)) {
      return Step.of(List.of(receiver));
    }
    Model load = call.model("loads");
    if (load != null && receiver != null) {
      String key = call.property();
      return new Step(key == null ? List.of() : receiver.stored(key), true);
    }
    List<Value> results = new ArrayList<>();
    for (Frame callee : call.callees()) {
      if (callee.entry() == Frame.Entry.CALL) {
        results.addAll(callee.returns());
      }
    }
    return Step.of(results);
  }

  /** The results of the bean methods that can be injected at a field or parameter. */
  private List<Value> beansFor(Value injected, Annotated declaration) {
    Type type = injected.type();
    if (!type.isKnown() || type.name().startsWith("java.lang.") || Type.isPrimitive(type.name())) {
      return List.of();
    }
    if (beans == null) {
      beans = program.methods("bean");
    }
    List<Method> fitting =
        beans.stream()
            .filter(
                bean ->
                    program.isSubtype(bean.returnType(), type.name())
                        && bean.owner()
                            .file()
                            .applications()
                            .overlaps(injected.frame().applications())
                        && bean != injected.frame().method())
            .toList();
    Annotation qualifier = declaration.annotationIn("bean-qualifier");
    List<String> names = qualifier == null ? List.of() : qualifier.texts("value", "name");
    String wanted =
        names.isEmpty()
            ? Objects.requireNonNullElse(injected.property(), injected.name())
            : names.get(0);
    List<Method> named =
        fitting.stream()
            .filter(
                bean ->
                    bean.name().equals(wanted)
                        || bean.annotations().stream()
                            .anyMatch(
                                annotation -> annotation.texts("value", "name").contains(wanted)))
            .toList();
    List<Method> primary =
        fitting.stream().filter(bean -> bean.annotationIn("bean-primary") != null).toList();
    List<Method> chosen =
        !names.isEmpty()
            ? named
            : !primary.isEmpty() ? primary : !named.isEmpty() ? named : fitting;
    return chosen.stream().flatMap(bean -> bean.frame().returns().stream()).toList();
  }
}
