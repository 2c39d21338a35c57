package dev.faultline.facts.retries.polling;

import dev.faultline.facts.Observations;
import dev.faultline.facts.retries.RetryWords;
import dev.faultline.facts.retries.Senders;
import dev.faultline.facts.retries.loops.Cycle;
import dev.faultline.facts.retries.simulation.Experiment;
import dev.faultline.facts.retries.simulation.ReplyReads;
import dev.faultline.facts.retries.simulation.Sending;
import dev.faultline.facts.retries.simulation.Sendings;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Flows;
import dev.faultline.ruleset.Model;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Finds the loops and scheduled tasks that poll, and has each looked at for a refused token. */
public final class Polling {
  private final Observations observations;
  private final Senders senders;
  private final RefusalMentions refusals;

  /** A loop is met in many contexts, and one look at each way to a request is enough. */
  private final Set<List<Node>> examined = new HashSet<>();

  public Polling(Observations observations) {
    this.observations = observations;
    this.senders = Senders.in(observations);
    this.refusals = new RefusalMentions(RetryWords.in(observations));
  }

  public void observe() {
    Program program = observations.program();
    List<String> what = List.of("polling-after-auth-failure");
    observations.examine(what, senders.loops, this::examineLoop);
    List<Method> scheduled =
        senders.frames.keySet().stream()
            .map(Frame::method)
            .filter(method -> method.model("scheduled") != null)
            .distinct()
            .toList();
    observations.examine(what, scheduled, method -> examineTask(method.frame(), false));
    observations.examine(what, program.calls("schedules"), this::examineScheduling);
  }

  private void examineScheduling(Value call) {
    Model model = Objects.requireNonNull(call.model("schedules"));
    call.select(model.list("task")).stream()
        .flatMap(task -> task.functions("run").stream())
        .forEach(task -> examineTask(task, model.flag("ends-on-failure")));
  }

  private void examineTask(Frame task, boolean endsOnFailure) {

    for (List<Value> calls : Sendings.below(task.body(), requestsIn(task.body()), observations)) {
      new Poll(
              new ReplyReads(observations, Sending.of(calls)),
              task.body(),
              "the scheduled task",
              trial ->
                  new Experiment(
                      trial::scenario,
                      task.body(),
                      run ->
                          !endsOnFailure
                              || run.exits().stream()
                                  .anyMatch(
                                      exit ->
                                          !exit.thrown()
                                              && exit.mayFollow().contains(calls.get(0)))))
          .observe();
    }
  }

  /** A loop over a collection ends by itself, so it does not poll. */
  private void examineLoop(Value loop) {
    Cycle cycle = Cycle.ofLoop(loop);
    List<Value> reached = loop.is(Kind.LOOP) ? requestsIn(loop) : List.of();
    for (List<Value> calls : Sendings.below(loop, reached, observations)) {
      Value request = calls.get(0);
      if (cycle.repeats(request)
          && !cycle.isInLaterRound(request)
          && examined.add(cycle.wayTo(request))
          && !(loop.name().equals("for") && Flows.dependsLocally(request, cycle::takesElement))) {
        new Poll(
                new ReplyReads(observations, Sending.of(calls)),
                loop,
                "the loop",
                trial ->
                    new Experiment(
                        () -> trial.scenario().repeating(loop, request, 2),
                        loop.frame().body(),
                        run -> run.attempts() > 1))
            .observe();
      }
    }
  }

  private List<Value> requestsIn(Value region) {
    return senders.requestsBelow(region).stream().filter(refusals::lieOnWayTo).toList();
  }
}
