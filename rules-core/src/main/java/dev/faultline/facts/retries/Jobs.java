package dev.faultline.facts.retries;

import dev.faultline.facts.Observations;
import dev.faultline.parse.Kind;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The code that leads to a request, and that a scheduler or a polling thread runs again and again.
 */
public final class Jobs {
  /** The tasks that are handed to a scheduler, each with the call that does so. */
  public final Map<Frame, Value> handedOver = new LinkedHashMap<>();

  /** All jobs, and the methods that they call. */
  public final Set<Method> methods = new HashSet<>();

  /** Those of them that a scheduler runs. A thread's method may be run only once. */
  public final Set<Method> scheduled = new HashSet<>();

  /** Those of them that are run again after they have thrown. */
  public final Set<Method> outlivingFailure = new HashSet<>();

  /** The classes in which the scheduled tasks are written. */
  public final Set<ClassDef> classes = new HashSet<>();

  private Jobs(Observations observations) {
    Senders senders = Senders.in(observations);
    senders.frames.keySet().stream()
        .map(Frame::method)
        .filter(method -> method.model("scheduled") != null)
        .forEach(outlivingFailure::add);
    for (Value call :
        senders.frames.isEmpty() ? List.<Value>of() : observations.program().calls("schedules")) {
      Model model = Objects.requireNonNull(call.model("schedules"));
      call.select(model.list("task")).stream()
          .flatMap(task -> task.functions("run").stream())
          .forEach(
              task -> {
                handedOver.put(task, call);
                (model.flag("ends-on-failure") ? scheduled : outlivingFailure).add(task.method());
              });
    }
    senders.loops.stream()
        .filter(
            loop ->
                loop.is(Kind.LOOP)
                    && loop.frame().method().model("function") != null
                    && loop.subtree().stream()
                        .anyMatch(step -> step.is("wait") || step.is("message-lease")))
        .forEach(loop -> methods.add(loop.frame().method()));
    scheduled.addAll(outlivingFailure);
    methods.addAll(scheduled);
    scheduled.forEach(
        task ->
            Stream.iterate(task.owner(), Objects::nonNull, ClassDef::outer).forEach(classes::add));
    Stream.of(methods, scheduled, outlivingFailure)
        .forEach(jobs -> jobs.addAll(senders.graph.calledFrom(jobs::contains)));
  }

  public static Jobs in(Observations observations) {
    return observations.shared(Jobs.class, Jobs::new);
  }
}
