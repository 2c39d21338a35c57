package dev.faultline.program.resolve;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeRef;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Member;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Target;
import dev.faultline.program.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;

/** Infers the types in one call: its result, and the parameters of the lambdas that it is given. */
final class CallTypes {
  private final Program program;
  private final Method in;
  private final Node call;
  private final Target target;

  CallTypes(Program program, Node call, Method in) {
    this.program = program;
    this.call = call;
    this.in = in;
    this.target = program.targets.of(call, in);
  }

  Type result() {
    Member member = target.member();
    ClassDef owner = target.owner().source();
    if (owner != null
        && owner.isEnum()
        && target.method() == null
        && target.name().matches("values|valueOf")) {
      return target.name().equals("values") ? Type.of(TypeRef.ARRAY, owner.type()) : owner.type();
    }
    // The models come before class files, so that a check gives the same with and without jars.
    Type modelled = target.method() != null ? null : modelledResult();
    Type declared =
        member == null || (modelled != null && isComplete(modelled)) ? null : member.result();
    if (member != null && declared != null) {
      Type inferred = isComplete(declared) ? declared : declared.substitute(inferred(member, true));
      return modelled == null || inferred.name().equals(modelled.name()) || modelled.isVariable()
          ? inferred
          : modelled;
    }
    return Objects.requireNonNullElse(
        modelled != null
            ? modelled
            : program.modelTypes.result(target.owner(), ModelTypes.ANY_MEMBER, this::namedClass),
        Type.UNKNOWN);
  }

  private @Nullable Type modelledResult() {
    ModelTypes models = program.modelTypes;
    Type ofOverload =
        target.arguments().isEmpty()
            ? models.result(target.owner(), target.name() + "()", this::namedClass)
            : null;
    return ofOverload != null
        ? ofOverload
        : models.result(target.owner(), target.name(), this::namedClass);
  }

  Type lambdaParameter(Node lambda, int index) {
    Type modelled =
        program.modelTypes.lambdaParameter(target.owner(), target.name(), index, this::namedClass);
    Member member = target.member();
    int position = target.arguments().indexOf(lambda);
    if (member == null || position < 0 || (modelled != null && target.method() == null)) {
      return Objects.requireNonNullElse(modelled, Type.UNKNOWN);
    }
    return program.typer.functionParameter(
        member.parameter(position).substitute(inferred(member, false)), index);
  }

  private Type namedClass() {
    return target.arguments().stream()
        .map(argument -> program.typer.namedClass(argument, in))
        .filter(Type::isKnown)
        .findFirst()
        .orElse(Type.UNKNOWN);
  }

  private Map<String, Type> inferred(Member member, boolean fromLambdas) {
    Map<String, Type> bindings = new HashMap<>();
    if (member.result().name().equals(Collector.class.getName())) {
      unify(member.result().argument(0), collectedElement(), bindings);
    }
    for (int i = 0; i < target.arguments().size(); i++) {
      Node argument = target.arguments().get(i);
      Type parameter = member.parameter(i);
      if (isComplete(parameter)) {
        continue;
      }
      Member function =
          argument.is(Kind.LAMBDA) && fromLambdas
              ? program.hierarchy.functionalMember(parameter)
              : null;
      if (function != null) {
        Method lambda = program.declarations.methodOf(argument);
        lambda.nodes().stream()
            .filter(node -> node.is(Kind.RETURN))
            .forEach(
                exit ->
                    unify(function.result(), program.typer.of(exit.child(0), lambda), bindings));
      } else if (!argument.is(Kind.LAMBDA)) {
        unify(parameter, program.typer.of(argument, in), bindings);
      }
    }
    return bindings;
  }

  private void unify(Type pattern, Type actual, Map<String, Type> bindings) {
    if (pattern.isVariable() && actual.isKnown()) {
      bindings.putIfAbsent(pattern.name(), actual.boxed());
      return;
    }
    Type same = program.hierarchy.as(actual, pattern.name());
    for (int i = 0; same != null && i < pattern.arguments().size(); i++) {
      unify(pattern.argument(i), same.argument(i), bindings);
    }
  }

  private static boolean isComplete(Type type) {
    return type.isKnown()
        && !type.isVariable()
        && type.arguments().stream().allMatch(CallTypes::isComplete);
  }

  /**
   * A collector's elements have the type of the stream's that it is given to, or of an outer
   * collector's.
   */
  private Type collectedElement() {
    Node outer = call.parent();
    while (outer != null
        && outer.is(Kind.CALL)
        && outer.text().matches("(grouping|partitioning)By|filtering|collectingAndThen")) {
      outer = outer.parent();
    }
    Type stream =
        outer != null
                && outer.is(Kind.CALL)
                && outer.text().equals("collect")
                && outer.child(0) != call
            ? program.typer.of(outer.child(0), in)
            : Type.UNKNOWN;
    return stream.argument(0);
  }
}
