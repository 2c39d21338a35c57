package dev.faultline.facts.responses.checks;

import dev.faultline.facts.responses.flow.Form;
import dev.faultline.facts.responses.flow.Positions;
import dev.faultline.facts.responses.flow.ResponseTrail;
import dev.faultline.facts.responses.flow.ResponseValue;
import dev.faultline.facts.responses.flow.ResponseWords;
import dev.faultline.parse.Kind;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.program.paths.LostOutcome;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what has been found out about a response by the time that a piece of it is used. */
public final class ResponseChecks {

  private final ResponseTrail trail;
  private final ResponseWords vocabulary;
  private final List<Inspection> tests;
  private final Map<Signal, List<Inspection>> testsBySignal;

  public ResponseChecks(ResponseTrail trail, ResponseWords vocabulary) {
    this.trail = trail;
    this.vocabulary = vocabulary;
    this.tests = trail.pieces().stream().flatMap(ResponseChecks::testOf).distinct().toList();
    this.testsBySignal =
        tests.stream().collect(Collectors.groupingBy(test -> test.signal(vocabulary)));
  }

  private static Stream<Inspection> testOf(ResponseValue piece) {
    return Stream.ofNullable(Inspection.of(piece)).filter(test -> !piece.isOfEarlierAnswer());
  }

  public List<Inspection> tests() {
    return tests;
  }

  public Stream<Inspection> tests(Signal signal) {
    return testsBySignal.getOrDefault(signal, List.of()).stream();
  }

  /** The first of these signals that holds where {@code use} is given the piece, or null. */
  public @Nullable Signal firstOf(List<Signal> signals, ResponseValue piece, Value use) {
    List<Value> way = signals.isEmpty() ? List.of() : way(piece, use);
    return signals.stream().filter(signal -> holds(signal, way, use)).findFirst().orElse(null);
  }

  public boolean holds(Signal signal, ResponseValue piece, Value use) {
    return holds(signal, way(piece, use), use);
  }

  private boolean holds(Signal signal, List<Value> way, Value use) {
    boolean implied =
        switch (signal) {
          case STATUS -> isDeclared(use) || way.stream().anyMatch(step -> step.is("status-bound"));
          case FAILURE -> new FailureWays(trail, tests(Signal.STATUS).toList()).include(way);
          case CONTENT -> followsFailedDecode(use);
          case KIND -> new RequestedKinds(trail, vocabulary).decide(use);
          case PARSED ->
              trail.parses().stream().anyMatch(parse -> Positions.dominates(parse.value(), use));

          default -> false;
        };
    return implied || tests(signal).anyMatch(test -> test.guards(way));
  }

  /** A declarative client decodes its method's result only from a success. */
  private boolean isDeclared(Value use) {
    return use.equals(trail.start()) && use.method() != null;
  }

  /** The expressions that must all run for the piece to arrive, ending in its use. */
  private static List<Value> way(ResponseValue piece, Value use) {
    return Stream.concat(
            piece.path().stream()
                .map(ResponseValue::value)
                .filter(value -> value.parent() != null && !value.is(Kind.VARIABLE)),
            Stream.of(use))
        .toList();
  }

  /** Whether the use lies in the catch of a try that decodes the body as an image or as JSON. */
  private boolean followsFailedDecode(Value use) {
    return use.surroundings().stream()
        .filter(around -> around.is(Kind.CATCH))
        .map(handler -> Objects.requireNonNull(handler.parent()).child(0))
        .anyMatch(
            attempt ->
                trail
                    .pieces(Form.Part.BODY)
                    .map(ResponseValue::call)
                    .filter(
                        call -> call != null && (call.is("image-decode") || call.is("json-parse")))
                    .anyMatch(call -> call.isWithin(attempt)));
  }

  /** The code out of sight that has had the response before a use, and may have tested anything. */
  public List<Gap> gapsBefore(ResponseValue piece, Value use) {
    List<Value> way = way(piece, use);
    Stream<Value> given =
        trail.handedOut().stream()
            .filter(each -> isTransport(each.form().content()))
            .map(ResponseValue::call)
            .filter(call -> call != null && isUnknown(call) && Positions.precedes(call, use));
    Stream<Value> asked = tests(Signal.OTHER).filter(test -> test.guards(way)).map(Inspection::at);
    return Stream.concat(given, asked)
        .map(
            at ->
                at.isCall()
                    ? Gap.noSource(at)
                    : Gap.unknownValue(at, "what this test asks of the response"))
        .toList();
  }

  /** Where the status is read and may decide on a use, in a way that cannot be followed. */
  public List<Gap> lostStatusBefore(Value use) {
    return Stream.ofNullable(
            LostOutcome.between(
                FailureWays.readsAt(FailureWays.SUCCESS, trail),
                FailureWays.readsAt(FailureWays.FAILURES.get(0), trail),
                use))
        .toList();
  }

  private static boolean isTransport(Form form) {
    return form.is(Form.Part.RESPONSE) || form.is(Form.Part.STATUS) || form.is(Form.Part.TYPE);
  }

  private boolean isUnknown(Value call) {
    String owner = call.ownerType().name();
    return !owner.startsWith("java.")
        && !call.program().models().knows(owner)
        && !vocabulary.occursIn("inert-word", call.name());
  }
}
