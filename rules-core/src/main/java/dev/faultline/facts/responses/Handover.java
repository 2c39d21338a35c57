package dev.faultline.facts.responses;

import dev.faultline.facts.responses.checks.Signal;
import dev.faultline.facts.responses.flow.Decoding;
import dev.faultline.facts.responses.flow.Form;
import dev.faultline.facts.responses.flow.ResponseValue;
import dev.faultline.parse.Node;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a method's callers can tell of a response. Two responses with equal handovers lead to the
 * same findings in those callers.
 *
 * @param entry the call in that method that leads to the request
 * @param returned the forms in which the response reaches the callers
 * @param savedAt the calls that treat the body as a file, each of which is reported on its own
 */
record Handover(
    Node entry,
    Set<String> verbs,
    List<String> paths,
    Set<Form> returned,
    Set<Type> decodedAs,
    Set<Node> savedAt,
    Set<Signal> tested,
    boolean leaksErrors,
    boolean parsesAnyType,
    boolean readsFlag) {

  static Handover of(Exchange exchange, Value entry) {
    OpenQuestions open = new OpenQuestions(exchange);
    return new Handover(
        entry.node(),
        exchange.answer.request().verbs(),
        exchange.answer.request().paths(),
        setOf(exchange.trail.escaping().stream().map(ResponseValue::form)),
        setOf(exchange.decodings().map(Decoding::target)),
        setOf(exchange.fileUses.stream().map(use -> use.at().node())),
        setOf(
            exchange.checks.tests().stream()
                .map(test -> test.signal(exchange.tools.vocabulary()))
                .filter(signal -> signal != Signal.PRESENCE)),
        open.leaksErrors(),
        open.hasParseOfAnyType(),
        exchange.readsFlag());
  }

  private static <T> Set<T> setOf(Stream<T> items) {
    return items.collect(Collectors.toSet());
  }
}
