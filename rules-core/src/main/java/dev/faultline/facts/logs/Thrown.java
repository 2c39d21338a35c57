package dev.faultline.facts.logs;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.program.Exceptions;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.source.Outline;
import dev.faultline.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the exceptions that the sources throw into a catch clause with a message that is not
 * constant.
 *
 * <p>Most catch clauses log their exception, and most messages are constant. So each method is
 * first asked, once and apart from its callers, whether it is worth entering.
 */
final class Thrown {
  private static final int MAX_CALLS = 4;
  private static final int MAX_FILES = 2;
  private static final int MAX_IMPLEMENTATIONS = 4;

  private final Map<Scope, Boolean> promising = new HashMap<>();
  private final Map<Value, List<Value>> byHandler = new HashMap<>();
  private final Set<SourceFile> throwing;

  /** A method, with how many more calls may be followed from it, and how many into other files. */
  private record Scope(Method method, int calls, int files) {
    Scope into(Method callee) {
      return new Scope(
          callee, calls - 1, callee.owner().file() == method.owner().file() ? files : files - 1);
    }
  }

  Thrown(Program program) {
    this.throwing = program.filesMentioning("throw");
  }

  List<Value> into(Value handler) {
    return byHandler.computeIfAbsent(handler, this::find);
  }

  private List<Value> find(Value handler) {
    Value attempt = Objects.requireNonNull(handler.parent());

    List<Value> thrown = new ArrayList<>();
    collect(
        attempt.child(0).subtree(),
        new Scope(attempt.frame().method(), MAX_CALLS, MAX_FILES),
        thrown);
    return thrown.stream()
        .filter(exception -> handler.equals(Exceptions.handlerOf(exception)))
        .toList();
  }

  private void collect(List<Value> region, Scope scope, List<Value> thrown) {
    for (Value value : region) {
      thrownBy(value).filter(Thrown::mayHoldData).forEach(thrown::add);
      if (value.is(Kind.CALL) && leadsToThrow(value, scope)) {
        for (Frame callee : value.callees()) {
          Scope inner = scope.into(callee.method());
          if (isPromising(inner)) {
            collect(callee.values(), inner, thrown);
          }
        }
      }
    }
  }

  /** What a {@code throw} throws, or the supplier of a call such as {@code orElseThrow} makes. */
  private static Stream<Value> thrownBy(Value value) {
    if (value.is(Kind.THROW)) {
      return Stream.of(value.child(0));
    }
    return value.is(Kind.CALL) && value.node().last().is(Kind.LAMBDA) && value.is("requires")
        ? value.select(List.of("lambda")).stream().filter(Value::isThrowable)
        : Stream.empty();
  }

  private boolean isPromising(Scope scope) {
    Boolean known = promising.get(scope);
    if (known == null) {
      known =
          mayThrow(scope)
              && scope.method().frame().values().stream()
                  .anyMatch(
                      each ->
                          thrownBy(each).anyMatch(Thrown::mayHoldData)
                              || (each.is(Kind.CALL) && leadsToThrow(each, scope)));
      promising.put(scope, known);
    }
    return known;
  }

  /** Goes by the words of the method and its file, so that no body is parsed for it. */
  private boolean mayThrow(Scope scope) {
    Method method = scope.method();
    if (method.isGenerated() || scope.files() < 0) {
      return false;
    }
    if (scope.calls() == 0) {
      return method.code().last().mayHold("throw");
    }
    return scope.files() > 0 || throwing.contains(method.owner().file());
  }

  private boolean leadsToThrow(Value call, Scope scope) {
    if (scope.calls() == 0 || (scope.files() == 0 && !call.child(0).is(Kind.THIS))) {
      return false;
    }
    Method named = call.method();
    if (named == null) {
      return call.arguments().stream()
          .anyMatch(each -> each.is(Kind.LAMBDA) && throwsItself(each.node()));
    }
    // The index tells that a type has many heirs without any of them being parsed.
    if (!named.is(Modifier.STATIC)
        && !call.child(0).is(Kind.THIS)
        && call.program().sources().mentioning(Outline.inherited(named.owner().simpleName())).size()
            > MAX_IMPLEMENTATIONS) {
      return false;
    }
    List<Method> callees = named.hasBody() ? List.of(named) : named.implementations();
    return callees.size() <= MAX_IMPLEMENTATIONS
        && callees.stream().anyMatch(callee -> isPromising(scope.into(callee)));
  }

  private static boolean throwsItself(Node lambda) {
    List<Kind> kinds = new ArrayList<>();
    lambda.last().forEach(node -> kinds.add(node.kind()));
    return kinds.contains(Kind.THROW);
  }

  private static boolean mayHoldData(Value exception) {
    return !exception.isCall()
        || exception.arguments().stream().anyMatch(argument -> !isConstant(argument));
  }

  /** A literal, or a constant by the look of its name. */
  private static boolean isConstant(Value argument) {
    return argument.is(Kind.LITERAL)
        || (Code.isRead(argument)
            && argument.name().equals(argument.name().toUpperCase(Locale.ROOT)));
  }
}
