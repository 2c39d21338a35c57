package dev.faultline.facts.callbacks.answers;

import dev.faultline.facts.callbacks.answers.Replies.Given;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Lineage;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The step of a reactive chain, such as {@code onErrorResume}, that takes every failure of a site.
 */
record Recovery(Value call, Value site) {
  /** Null unless the first such step takes every failure, and the handler returns it as it is. */
  static @Nullable Recovery after(Value site) {
    return stepsAfter(site)
        .filter(step -> step.is("replaces-failure"))
        .findFirst()
        .filter(step -> step.arguments().size() == 1 && isAnswer(step))
        .map(step -> new Recovery(step, site))
        .orElse(null);
  }

  /** What the sender is told in place of the failure. */
  List<Given> answers(Work work) {
    List<Value> given =
        call.callees().isEmpty()
            ? call.arguments()
            : call.callees().stream().flatMap(function -> function.returns().stream()).toList();
    Method handler = work.endpoint().method();
    return given.stream()
        .flatMap(
            value ->
                new Lineage(value, false, each -> ReplyBodies.tracking(handler).apply(each) != null)
                    .origins().stream())
        .flatMap(origin -> ReplyBodies.ofOrigin(origin, handler, work.decisions().run()).stream())
        .map(reply -> new Given(reply, call, false))
        .toList();
  }

  /** The functions that run once the site has failed. */
  List<Frame> functions() {
    return stepsAfter(site)
        .filter(step -> step.is("on-failure"))
        .flatMap(step -> step.callees().stream())
        .toList();
  }

  private static Stream<Value> stepsAfter(Value site) {
    return site.surroundings().stream()
        .filter(
            step ->
                step.receiver() != null && site.isWithin(Objects.requireNonNull(step.receiver())));
  }

  private static boolean isAnswer(Value step) {
    Value use = step.parent();
    return use != null && use.is(Kind.RETURN) && step.frame().caller() == null;
  }
}
