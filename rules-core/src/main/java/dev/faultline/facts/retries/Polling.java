package dev.faultline.facts.retries;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.Objects;

/** Finds the loops and scheduled tasks that poll, and has each looked at for a refused token. */
final class Polling {
  private final Observations observations;
  private final Requests requests;

  Polling(Observations observations) {
    this.observations = observations;
    this.requests = Requests.in(observations);
  }

  void observe() {
    Program program = observations.program();
    String what = "the polling rule";
    observations.examine(what, Senders.in(observations).loops, this::examineLoop);
    observations.examine(
        what, program.methods("scheduled"), method -> examineTask(method.frame(), false));
    observations.examine(what, program.calls("schedules"), this::examineScheduling);
  }

  private void examineScheduling(Value call) {
    Model model = Objects.requireNonNull(call.model("schedules"));
    call.select(model.list("task")).stream()
        .flatMap(task -> task.functions("run").stream())
        .forEach(task -> examineTask(task, model.flag("ends-on-failure")));
  }

  private void examineTask(Frame task, boolean endsOnFailure) {
    for (List<Value> calls : Sendings.group(requests.reachedFrom(task.body()), requests)) {
      new Poll(
              new Reply(observations, Sending.of(calls)),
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
    List<Value> reached = loop.is(Kind.LOOP) ? requests.reachedFrom(loop) : List.of();
    for (List<Value> calls : Sendings.group(reached, requests)) {
      Value request = calls.get(0);
      if (cycle.repeats(request)
          && !(loop.name().equals("for") && request.dependsOn(cycle::takesElement))) {
        new Poll(
                new Reply(observations, Sending.of(calls)),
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
}
