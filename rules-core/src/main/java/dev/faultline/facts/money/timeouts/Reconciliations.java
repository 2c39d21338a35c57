package dev.faultline.facts.money.timeouts;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.money.states.Choice;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Reach;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.source.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The scheduled jobs that ask a provider about the rows in some state. */
final class Reconciliations {
  private final Observations observations;
  private final Map<String, Optional<Place>> known = new HashMap<>();
  private @Nullable List<Frame> jobs;

  private Reconciliations(Observations observations) {
    this.observations = observations;
  }

  static Reconciliations in(Observations observations) {
    return observations.shared(Reconciliations.class, Reconciliations::new);
  }

  /** Where such a job picks its rows by a state. */
  Optional<Place> of(String state) {
    return known.computeIfAbsent(
        state,
        key -> jobs().stream().flatMap(job -> picks(job, state)).map(Value::place).findFirst());
  }

  private List<Frame> jobs() {
    if (jobs == null) {
      Program program = observations.program();
      Requests requests = Requests.in(observations);
      jobs =
          Stream.concat(
                  program.methods("scheduled").stream().filter(Method::hasBody).map(Method::frame),
                  program.calls("schedules").stream().flatMap(call -> call.callees().stream()))
              .filter(
                  job ->
                      requests.reachedFrom(job.body()).stream()
                          .map(requests::describe)
                          .anyMatch(
                              request ->
                                  requests.intent(request) == HttpCall.Intent.READ
                                      || new Business(request, job).cancels()))
              .toList();
    }
    return jobs;
  }

  /** The queries of a job that name the state, in their arguments or in their statement. */
  private Stream<Value> picks(Frame job, String state) {
    Database database = Database.in(observations);
    return new Reach(call -> database.isAccess(call) && !database.isWrite(call))
        .from(job).stream().filter(query -> names(query, state));
  }

  private static boolean names(Value query, String state) {
    Method declared = query.method();
    Stream<String> statements =
        declared == null
            ? Stream.empty()
            : declared.annotations().stream().flatMap(each -> each.texts("value").stream());
    return Stream.concat(statements, Stream.of(query.name()))
            .anyMatch(text -> Words.has(text, state))
        || query.select(List.of("receiver", "arguments")).stream()
            .flatMap(operand -> Stream.concat(Stream.of(operand), operand.shapingCalls().stream()))
            .flatMap(operand -> operand.subtree().stream())
            .flatMap(part -> Stream.concat(Stream.of(part), part.contents().stream()))
            .flatMap(part -> Choice.namesOf(part).stream())
            .anyMatch(text -> Words.has(text, state));
  }
}
