package dev.faultline.facts.logs.routes;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Scenario;
import java.util.stream.Stream;

/** Looks into a method's code without following any value. */
public final class TestedCode {
  private TestedCode() {}

  public static Stream<Value> conditionsIn(Frame frame) {
    return frame.values().stream()
        .filter(value -> value.is(Kind.IF) || value.is(Kind.CONDITIONAL) || value.is(Kind.SWITCH))
        .map(value -> value.child(0));
  }

  public static boolean isRead(Value value) {
    return value.is(Kind.NAME) || value.is(Kind.FIELD);
  }

  /** A scenario that enters only the helpers whose answer a test can go by. */
  public static Scenario scenarioOfTests() {
    return new Scenario()
        .skipping(
            call ->
                !call.program().is(call.type().boxed(), "scalar-type")
                    || call.type().name().equals("void"));
  }
}
