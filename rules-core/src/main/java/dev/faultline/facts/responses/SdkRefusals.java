package dev.faultline.facts.responses;

import dev.faultline.facts.Observations;
import dev.faultline.facts.responses.checks.ResponseChecks;
import dev.faultline.facts.responses.checks.Signal;
import dev.faultline.facts.responses.flow.Form;
import dev.faultline.facts.responses.flow.ResponseTrail;
import dev.faultline.facts.responses.flow.ResponseValue;
import dev.faultline.program.Found;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Observes what is read from the results of SDK calls that return a refusal and do not throw it.
 */
final class SdkRefusals {
  private static final String ROLE = "returns-refusal";

  private final ResponseTools tools;
  private final List<String> flags;
  private final Map<Value, ResponseTrail> trails = new HashMap<>();

  private SdkRefusals(Value site, ResponseTools tools) {
    this.tools = tools;
    this.flags = Objects.requireNonNull(site.model(ROLE)).list("flag");
  }

  static void observe(ResponseTools tools) {
    Observations observations = tools.observations();
    observations.examine(
        List.of("response-success-ignored"),
        observations.program().calls(ROLE),
        site -> new SdkRefusals(site, tools).follow(site));
  }

  private void follow(Value site) {
    Found<Value> contexts =
        Contexts.search(
            site,
            call -> readsFlag(trailOf(call)) || !holdsResult(trailOf(call).escaping()),
            call -> List.of());
    contexts.items().forEach(this::observe);
    tools.leaveOpen(site, contexts.gaps());
  }

  private void observe(Value call) {
    ResponseTrail trail = trailOf(call);
    ReceivedResponse answer = new ReceivedResponse(call, tools.requests());
    List<ResponseValue> results = trail.pieces(Form.Part.DOCUMENT).toList();
    ResponseValue last =
        results.stream()
            .filter(piece -> piece.value().isCall() && call.isWithin(piece.value()))
            .min(Comparator.comparingInt(piece -> piece.value().frame().depth()))
            .orElseThrow();
    add(
        new ResponseFacts.RemoteEnvelope(
            answer,
            "result",
            flags.get(0),
            new Usage(answer, last, last.value(), last.value(), "dropped")));
    add(new ResponseFacts.AnswerToWrite(answer));
    if (readsFlag(trail)) {
      add(new ResponseFacts.FlagRead(answer));
    }
    if (holdsResult(trail.escaping()) || holdsResult(trail.handedOut())) {
      add(new ResponseFacts.EnvelopePassedOn(answer));
    }
    trail
        .pieces(Form.Part.FIELD)
        .findFirst()
        .ifPresent(
            read ->
                add(
                    new ResponseFacts.PayloadUse(
                        answer, new Usage(answer, read, read.value(), read.value(), "unwrapped"))));
    if (new ResponseChecks(trail, tools.vocabulary())
        .tests(Signal.PRESENCE)
        .anyMatch(
            test ->
                test.form().subject().isTopField() && test.hasFailurePath(tools.vocabulary()))) {
      add(new ResponseFacts.PayloadNullTest(answer));
    }
  }

  private ResponseTrail trailOf(Value call) {
    return trails.computeIfAbsent(
        call,
        key -> ResponseTrail.ofRead(key, Form.DOCUMENT, tools.requests(), tools.vocabulary()));
  }

  private boolean readsFlag(ResponseTrail trail) {
    return trail.pieces().stream()
        .filter(piece -> piece.form().isParsed())
        .map(piece -> piece.value().parent())
        .anyMatch(read -> read != null && flags.contains(read.name()));
  }

  private static boolean holdsResult(List<ResponseValue> pieces) {
    return pieces.stream().anyMatch(piece -> piece.form().content().is(Form.Part.DOCUMENT));
  }

  private void add(Object fact) {
    tools.observations().add(fact);
  }
}
