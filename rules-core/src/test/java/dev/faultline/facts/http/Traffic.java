package dev.faultline.facts.http;

import dev.faultline.facts.Observations;
import dev.faultline.program.Program;
import dev.faultline.program.calls.Contexts;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Puts into words what the analysis sees of the requests in some sources. */
final class Traffic {
  private final Observations observations;
  private final Requests requests;

  Traffic(Path folder, String... sources) {
    observations = new Project(folder).java(sources).observations();
    requests = Requests.in(observations);
  }

  Requests requests() {
    return requests;
  }

  List<HttpCall> calls() {
    return requests.sites().stream()
        .flatMap(
            site -> Contexts.widen(site, call -> !requests.describe(call).needsCaller()).stream())
        .map(requests::describe)
        .sorted(Comparator.comparingInt(Traffic::outermostLine))
        .toList();
  }

  /**
   * Each request as "POST /orders [its fields] throws", once for each caller that it depends on.
   */
  List<String> sent() {
    return calls().stream().map(Traffic::describe).distinct().toList();
  }

  List<HttpCall.Intent> intents() {
    return calls().stream().map(requests::intent).toList();
  }

  /** The parts that are read from the response of a request in sight. */
  Set<String> read() {
    Program program = observations.program();
    return program.methodsIn(program.sources().java()).stream()
        .flatMap(method -> method.frame().values().stream())
        .flatMap(value -> ResponseRead.at(value, requests).stream())
        .filter(
            read ->
                read.request() != null
                    && !Set.of("response", "entity", "headers").contains(read.part()))
        .map(ResponseRead::part)
        .collect(Collectors.toSet());
  }

  private static String describe(HttpCall request) {
    Set<String> fields = new TreeSet<>();
    request.fields().forEach(entry -> fields.add(String.valueOf(entry.name())));
    return request.describe()
        + (fields.isEmpty() ? "" : " " + fields)
        + (request.throwsOnErrorStatus() ? " throws" : "")
        + (request.unseen().isEmpty() ? "" : " unseen");
  }

  private static int outermostLine(HttpCall request) {
    return request.call().seenFrom(request.call().frame().root()).place().span().line();
  }
}
