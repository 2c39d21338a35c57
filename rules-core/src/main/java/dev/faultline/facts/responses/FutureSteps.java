package dev.faultline.facts.responses;

import dev.faultline.program.Value;

/** The steps of a {@link Trail} into futures and publishers, and through their operators. */
final class FutureSteps {
  private final Trail trail;
  private final ObjectSteps objects;

  FutureSteps(Trail trail, ObjectSteps objects) {
    this.trail = trail;
    this.objects = objects;
  }

  /** Follows a piece into a library's call, and says whether that is all there is to the call. */
  boolean follow(Piece piece, Value call) {
    Value receiver = call.receiver();
    if (receiver == null) {
      return false;
    }
    if (call.is("completes") && piece.value().equals(call.argument(0))) {
      objects.fill(receiver, piece.form(), piece);
      return true;
    }
    if (piece.value().equals(receiver) && isCarrier(receiver) && takesOutOfSight(call)) {
      trail.handOut(piece);
    }
    return false;
  }

  /** An operator that the models do not describe may do anything with the value. */
  private static boolean takesOutOfSight(Value operator) {
    return operator.is("feeds")
        ? !operator.arguments().isEmpty() && operator.callees().isEmpty()
        : !operator.is("discards-value") && !operator.is("computes");
  }

  private static boolean isCarrier(Value value) {
    return value.program().is(value.type(), "body-carrier")
        && !value.program().is(value.type(), "http-response-type");
  }
}
