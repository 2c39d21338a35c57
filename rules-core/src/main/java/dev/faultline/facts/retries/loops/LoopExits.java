package dev.faultline.facts.retries.loops;

import dev.faultline.facts.retries.simulation.Comparisons;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Field;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Exceptions;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Says whether what ends a loop or a recursion can go by how one of its calls came out. */
final class LoopExits {
  private final Value loop;
  private final List<Value> tested;

  LoopExits(Value loop) {
    this.loop = loop;
    this.tested =
        loop.subtree().stream()
            .filter(each -> each.is(Kind.LOOP) || each.is(Kind.IF) || each.is(Kind.SWITCH))
            .flatMap(branch -> branch.child(branch.is(Kind.LOOP) ? 1 : 0).subtree().stream())
            .filter(read -> read.is(Kind.NAME) || read.is(Kind.FIELD) || read.is(Kind.CALL))
            .toList();
  }

  /** An outcome arrives as a result, as a caught exception, or in an object that the loop tests. */
  boolean mayGoBy(Value call) {
    Value use = call.parent();
    return use == null
        || !use.is(Kind.BLOCK)
        || Exceptions.clausesAround(call).stream().anyMatch(clause -> clause.isWithin(loop))
        || tested.stream().anyMatch(read -> mayChange(call, read));
  }

  private static boolean mayChange(Value call, Value read) {
    Field field = read.field();
    if (field != null && !field.is(Modifier.FINAL) && call.assigns(field)) {
      return true;
    }
    Value object = read.container() != null ? read.container() : read.receiver();
    return object != null
        && Comparisons.operands(call).stream()
            .flatMap(LoopExits::withCaptured)
            .anyMatch(operand -> isSame(operand, object, read));
  }

  private static Stream<Value> withCaptured(Value operand) {
    return operand.is(Kind.LAMBDA)
        ? operand.functions("").stream().flatMap(body -> body.values(Kind.NAME).stream())
        : Stream.of(operand);
  }

  /** A field of {@code this} has been asked about by itself. */
  private static boolean isSame(Value operand, Value object, Value read) {
    boolean ownField = read.field() != null && (object.is(Kind.METHOD) || object.is(Kind.THIS));
    return !ownField
        && (operand.is(Kind.THIS)
            ? object.field() != null || object.is(Kind.THIS)
            : !Collections.disjoint(operand.origins(), object.origins()));
  }
}
