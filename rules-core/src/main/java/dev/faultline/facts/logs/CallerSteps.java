package dev.faultline.facts.logs;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Contexts;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import java.util.List;
import java.util.Objects;

/** Steps from a value that is passed in to what each caller passes. */
final class CallerSteps {
  private static final int MAX_CALLERS = 4;

  private final Vocabulary vocabulary;
  private final Shapes shapes;
  private final LogStatements statements;

  CallerSteps(Vocabulary vocabulary, Shapes shapes, LogStatements statements) {
    this.vocabulary = vocabulary;
    this.shapes = shapes;
    this.statements = statements;
  }

  /** Goes on in each caller where that can matter, and says whether there was any. */
  boolean intoCallers(Route route, Search search) {
    Value value = route.value;
    if (!Contexts.isPassedIn(value) && !isSuppliedByCaller(value)) {
      return route.callers < MAX_CALLERS
          && isCarriedIn(value)
          && follow(route, carriersOf(value), search);
    }
    Method method = value.frame().method();
    if (method.model("log") != null) {
      return true;
    }
    if (method == route.site.frame().root().method() && statements.isWrapper(method)) {
      List<Value> calls = value.inCallers();
      calls.forEach(
          each ->
              search.handOver(
                  route.inWrapperCall(each, Objects.requireNonNull(each.frame().caller()))));
      return !calls.isEmpty();
    }
    boolean unlikely =
        vocabulary.isHarmless(value.name()) || shapes.of(route.view.type()) == Shape.EXCEPTION;
    return route.callers < MAX_CALLERS
        && (!unlikely || method.is(Modifier.PRIVATE))
        && follow(route, value.inCallers(), search);
  }

  /** Whether a value is the result of a supplier that is passed in. */
  private static boolean isSuppliedByCaller(Value value) {
    Value supplier = value.arguments().isEmpty() && value.is("function") ? value.receiver() : null;
    return supplier != null && supplier.origins().stream().anyMatch(Contexts::isPassedIn);
  }

  private static boolean follow(Route route, List<Value> widened, Search search) {
    widened.forEach(each -> search.follow(route.inCaller(each)));
    return !widened.isEmpty();
  }

  /** Whether a value is a field that is named like a carrier of text, such as {@code payload}. */
  private boolean isCarriedIn(Value value) {
    Field field = value.field();
    return field != null
        && vocabulary.endsWith(field.name(), "carrier-word")
        && vocabulary.label(field.name()) == null;
  }

  /**
   * The read in each caller that passes the object in, or what this object's constructor stores.
   */
  private static List<Value> carriersOf(Value read) {
    Value object = read.container();
    List<Value> origins = object == null ? List.of() : object.origins();
    if (origins.stream().anyMatch(Contexts::isPassedIn)) {
      return read.inCallers();
    }
    boolean own =
        origins.stream().anyMatch(origin -> origin.is(Kind.METHOD))
            && read.frame().caller() == null;
    return own
        ? Objects.requireNonNull(read.field()).assignedValues().stream()
            .filter(each -> each.frame().method().isConstructor())
            .toList()
        : List.of();
  }
}
