package dev.faultline.program.resolve;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Member;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks the overload that fits a call's arguments best, as far as their types are known. */
final class Overloads {
  private static final int MISMATCH = -100;

  private final Program program;
  private final List<Node> arguments;
  private final Method in;

  Overloads(Program program, List<Node> arguments, Method in) {
    this.program = program;
    this.arguments = arguments;
    this.in = in;
  }

  /** Of equally good ones the first, which is the one declared nearest to the receiver's type. */
  @Nullable Member best(List<Member> members) {
    List<Member> fitting = new ArrayList<>(1);
    for (Member member : members) {
      if (member.accepts(arguments.size())) {
        fitting.add(member);
      }
    }
    Member best = fitting.isEmpty() ? null : fitting.get(0);
    int bestScore = Integer.MIN_VALUE;
    for (Member member : fitting.size() > 1 ? fitting : List.<Member>of()) {
      int score = score(member);
      if (score > bestScore) {
        best = member;
        bestScore = score;
      }
    }
    return best;
  }

  private int score(Member member) {
    int score = member.varargs() ? -1 : 0;
    for (int i = 0; i < arguments.size(); i++) {
      int fit = fit(arguments.get(i), member.parameter(i));
      boolean wholeArray = member.varargs() && i == member.parameters().size() - 1;
      score += wholeArray ? Math.max(fit, fit(arguments.get(i), member.parameters().get(i))) : fit;
    }
    return score;
  }

  private int fit(Node argument, Type parameter) {
    if (argument.is(Kind.LAMBDA)) {
      return lambdaFit(argument, parameter);
    }
    Type given = program.typer.of(argument, in).bound();
    Type wanted = parameter.bound();
    if (!given.isKnown() || !wanted.isKnown() || wanted.equals(Type.OBJECT)) {
      return 0;
    }
    if (given.boxed().toString().equals(wanted.boxed().toString())) {
      return 4;
    }
    if (!wanted.isArray() && program.isSubtype(given, wanted.name())) {
      return 2;
    }
    boolean widened =
        Type.isPrimitive(wanted.name())
            && program.isSubtype(given, "java.lang.Number")
            && program.isSubtype(wanted, "java.lang.Number");
    if (widened
        || (given.isArray() && wanted.isArray() && wanted.argument(0).equals(Type.OBJECT))) {
      return 0;
    }
    boolean closed =
        wanted.isArray()
            || wanted.source() != null
            || wanted.equals(Type.STRING)
            || Type.isPrimitive(wanted.name());
    return closed || program.hierarchy.isFullyKnown(given) ? MISMATCH : 0;
  }

  private int lambdaFit(Node lambda, Type parameter) {
    Member function = program.hierarchy.functionalMember(parameter);
    if (function == null) {
      return program.hierarchy.isFullyKnown(parameter) ? MISMATCH : 0;
    }
    if (!lambda.text().isEmpty()) {
      return 2;
    }
    boolean yields =
        program.declarations.methodOf(lambda).nodes().stream()
            .anyMatch(node -> node.is(Kind.RETURN) && !node.child(0).is(Kind.NONE));
    return function.parameters().size() != lambda.children().size() - 1
        ? MISMATCH
        : yields == function.result().name().equals("void") ? 1 : 2;
  }
}
