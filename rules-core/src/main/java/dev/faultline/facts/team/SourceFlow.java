package dev.faultline.facts.team;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.TypeDecl;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Edge;
import dev.faultline.program.flow.FlowSpec;
import dev.faultline.program.flow.Route;
import dev.faultline.ruleset.Selector;
import dev.faultline.ruleset.TeamRule;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Leads the shared search back from a sink to what a {@code flow} rule's {@code from} selects. The
 * state says whether the whole way is in sight.
 */
final class SourceFlow implements FlowSpec<Boolean> {
  /** Without jars, a receiver of unknown type shows by these that it is text. */
  private static final Set<String> TEXT_METHODS =
      Arrays.stream(String.class.getMethods())
          .filter(method -> !method.getReturnType().isPrimitive())
          .map(method -> method.getName())
          .collect(Collectors.toUnmodifiableSet());

  private final Selection selection;
  private final TeamRule.Flow rule;

  SourceFlow(Selection selection, TeamRule.Flow rule) {
    this.selection = selection;
    this.rule = rule;
  }

  @Override
  public @Nullable Boolean visit(Route<Boolean> route, Trail<Boolean> trail) {
    Value value = route.value();
    if (isStop(value)) {
      return null;
    }
    if (sourceAt(value) != null) {
      trail.found(route);
      return null;
    }
    if (value.is(Kind.LAMBDA)) {
      value
          .functions("get")
          .forEach(
              function ->
                  function.returns().forEach(result -> trail.follow(route, result, route.state())));
    }
    return route.state();
  }

  @Override
  public @Nullable Boolean step(Route<Boolean> route, Edge edge, Trail<Boolean> trail) {
    return switch (edge.via()) {
      case COPY, CALLER, DERIVE, STORE -> route.state();
      case LOAD -> (edge.key() == null || converts(edge)) ? route.state() : null;
      case COMPUTE, OPAQUE -> {
        if (converts(edge)) {
          yield route.state();
        }
        boolean mayPass =
            edge.via() == Edge.Via.OPAQUE
                && !isNumberOrFlag(edge.to().type())
                && !edge.from().equals(edge.to().receiver());
        yield mayPass ? Boolean.FALSE : null;
      }
    };
  }

  /** Names the source that a value is or shows; null if there is none. */
  @Nullable String sourceAt(Value value) {
    if (isSource(value)) {
      return CodeNames.of(value);
    }
    return heldSources(value).stream().findFirst().map(Field::toString).orElse(null);
  }

  private static boolean converts(Edge edge) {
    Value call = edge.to();
    return call.isCall()
        && call.method() == null
        && !isNumberOrFlag(call.type())
        && (!call.equals(edge.from().parent()) || convertedBy(call).contains(edge.from()));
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
    if (type == null || origin.is(Kind.NEW) || !showsItsFields(type) || !origin.isOrigin()) {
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
}
