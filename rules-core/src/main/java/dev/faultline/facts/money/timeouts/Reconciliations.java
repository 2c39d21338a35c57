package dev.faultline.facts.money.timeouts;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.money.states.Choice;
import dev.faultline.facts.money.states.Meaning;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.calls.Reach;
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
        key ->
            jobs().stream()
                .flatMap(this::queriesOf)
                .filter(query -> textsOf(query).anyMatch(text -> Words.has(text, state)))
                .map(Value::place)
                .findFirst());
  }

  /** Where such a job picks its rows by a state that a setting or a mapper's file names. */
  Stream<Gap> unreadQueries() {
    Database database = Database.in(observations);
    return jobs().stream()
        .flatMap(this::queriesOf)
        .filter(
            query ->
                query.method() != null
                    && textsOf(query)
                        .allMatch(text -> Meaning.of(query.program(), text) == Meaning.OTHER))
        .filter(
            query ->
                database.describe(query).conditions().stream()
                    .anyMatch(
                        condition -> CallbackWords.isState(query.program(), condition.column())))
        .map(query -> Gap.unknownValue(query, "the states that this job checks"));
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

  private Stream<Value> queriesOf(Frame job) {
    Database database = Database.in(observations);
    return new Reach(call -> database.isAccess(call) && !database.isWrite(call))
        .search(job.body()).items().stream();
  }

  /** A query's name and statement, and the constants that it is given. */
  private static Stream<String> textsOf(Value query) {
    Stream<String> declared =
        Stream.ofNullable(query.method())
            .flatMap(method -> method.annotations().stream())
            .flatMap(annotation -> annotation.texts("value").stream());
    Stream<String> given =
        query.select(List.of("receiver", "arguments")).stream()
            .flatMap(operand -> Stream.concat(Stream.of(operand), operand.shapingCalls().stream()))
            .flatMap(operand -> operand.subtree().stream())
            .flatMap(part -> Stream.concat(Stream.of(part), part.contents().stream()))
            .flatMap(part -> Choice.namesOf(part).stream());
    return Stream.of(Stream.of(query.name()), declared, given).flatMap(texts -> texts);
  }
}
