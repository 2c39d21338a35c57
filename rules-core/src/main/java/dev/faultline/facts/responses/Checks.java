package dev.faultline.facts.responses;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeDecl;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Decisions;
import dev.faultline.program.Frame;
import dev.faultline.program.Run;
import dev.faultline.program.Scenario;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what has been found out about a response by the time that a piece of it is used. */
final class Checks {
  private static final long SUCCESS = 200;
  private static final List<Long> FAILURES = List.of(500L, 400L, 401L, 404L, 429L);

  private final Trail trail;
  private final Gates gates;
  private final Vocabulary vocabulary;
  private final List<Inspection> tests;
  private final Map<Signal, List<Inspection>> testsBySignal;

  Checks(Trail trail, Gates gates, Vocabulary vocabulary) {
    this.trail = trail;
    this.gates = gates;
    this.vocabulary = vocabulary;
    this.tests =
        trail.pieces().stream().map(Inspection::of).filter(Objects::nonNull).distinct().toList();
    this.testsBySignal =
        tests.stream().collect(Collectors.groupingBy(test -> test.signal(vocabulary)));
  }

  List<Inspection> tests() {
    return tests;
  }

  Stream<Inspection> tests(Signal signal) {
    return testsBySignal.getOrDefault(signal, List.of()).stream();
  }

  /** The first of these signals that holds where {@code use} is given the piece, or null. */
  @Nullable Signal firstOf(List<Signal> signals, Piece piece, Value use) {
    List<Value> way = signals.isEmpty() ? List.of() : way(piece, use);
    return signals.stream().filter(signal -> holds(signal, way, use)).findFirst().orElse(null);
  }

  boolean holds(Signal signal, Piece piece, Value use) {
    return holds(signal, way(piece, use), use);
  }

  private boolean holds(Signal signal, List<Value> way, Value use) {
    boolean implied =
        switch (signal) {
          case STATUS -> isDeclared(use) || way.stream().anyMatch(step -> step.is("status-bound"));
          case FAILURE -> followsFailure(way);
          case CONTENT -> followsFailedDecode(use);
          case KIND -> followsRequestedKind(use);
          case PARSED ->
              trail.parses().stream().anyMatch(parse -> Gates.dominates(parse.value(), use));
          case UNSEEN -> followsUnseenCode(use);
          default -> false;
        };
    return implied || tests(signal).anyMatch(test -> guards(test, way));
  }

  /** Whether a test can end the work that follows it, even if that is after the use. */
  boolean canAbort(Inspection test) {
    Value statement = test.statement();
    List<Node> jumps = new ArrayList<>();
    if (statement != null) {
      statement.node().forEach(jumps::add);
    }
    return test.style() == Inspection.Style.ASSERTION
        || jumps.stream().anyMatch(node -> node.is(Kind.THROW) || node.is(Kind.RETURN));
  }

  /** A declarative client decodes its method's result only from a success. */
  private boolean isDeclared(Value use) {
    return use.equals(trail.start()) && use.method() != null;
  }

  private boolean guards(Inspection test, List<Value> way) {
    return test.style() == Inspection.Style.BRANCH
        ? gates.decides(test.at(), way)
        : Gates.precedes(test.at(), way.get(way.size() - 1));
  }

  /** The expressions that must all run for the piece to arrive, ending in its use. */
  private static List<Value> way(Piece piece, Value use) {
    return Stream.concat(
            piece.path().stream()
                .map(Piece::value)
                .filter(value -> value.parent() != null && !value.is(Kind.VARIABLE)),
            Stream.of(use))
        .toList();
  }

  private boolean followsFailure(List<Value> way) {
    if (way.stream().anyMatch(ResponseSteps::isFailureOnly)) {
      return true;
    }
    return tests(Signal.STATUS).findAny().isPresent()
        && gates.once(way, top(way), () -> isClosedToSuccess(way));
  }

  private boolean isClosedToSuccess(List<Value> way) {
    // If no status closes the way, the test is one that cannot be evaluated, and may be either.
    return tests(Signal.STATUS).anyMatch(test -> guards(test, way))
        && (!isOpenAt(SUCCESS, way) || FAILURES.stream().allMatch(status -> isOpenAt(status, way)));
  }

  /** The innermost frame that holds a whole way. */
  private Frame top(List<Value> way) {
    return way.stream()
        .map(step -> Gates.common(step, trail.start()))
        .min(Comparator.comparingInt(Frame::depth))
        .orElseThrow();
  }

  private boolean isOpenAt(long status, List<Value> way) {
    Map<Value, Object> reads = new HashMap<>();
    trail
        .pieces(Form.Part.STATUS)
        .forEach(
            read ->
                reads.put(
                    read.value(),
                    read.form().equals(Form.SUCCESSFUL) ? (Object) (status == SUCCESS) : status));
    Run run =
        new Scenario()
            .withoutOtherFailures()
            .helperDepth(2)
            .assume(reads::get)
            .watch(way)
            .watch(tests(Signal.STATUS).map(Inspection::at).toList())
            .run(top(way));
    return way.stream()
        .allMatch(
            step -> run.reaches(step) || step.surroundings().stream().anyMatch(Checks::isCatch));
  }

  private static boolean isCatch(Value value) {
    return value.is(Kind.CATCH);
  }

  /** Whether the use lies in the catch of a try that decodes the body as an image or as JSON. */
  private boolean followsFailedDecode(Value use) {
    return use.surroundings().stream()
        .filter(Checks::isCatch)
        .map(handler -> Objects.requireNonNull(handler.parent()).child(0))
        .anyMatch(
            attempt ->
                trail
                    .pieces(Form.Part.BODY)
                    .map(Piece::call)
                    .filter(
                        call -> call != null && (call.is("image-decode") || call.is("json-parse")))
                    .anyMatch(call -> call.isWithin(attempt)));
  }

  /** Whether a caller's argument picks between this use and another, or rules this one out. */
  private boolean followsRequestedKind(Value use) {
    Set<Value> ofResponse = trail.pieces().stream().map(Piece::value).collect(Collectors.toSet());
    Decisions decisions = new Decisions(use.frame().root(), List.of(use));
    return !decisions.run().reaches(use)
        || decisions.run().tests().stream()
            .map(test -> test.is(Kind.CASE) ? Objects.requireNonNull(test.parent()).child(0) : test)
            .filter(test -> !ofResponse.contains(test) && Gates.precedes(trail.start(), test))
            .filter(test -> Gates.precedes(test, use) && asksForKind(test))
            .anyMatch(test -> gates.decides(test, List.of(use)));
  }

  private boolean asksForKind(Value test) {
    return !test.dependsOn(value -> Words.has(value.name(), "content-type"))
        && test.dependsOn(value -> value.is(Kind.PARAMETER) && namesKind(value));
  }

  private boolean namesKind(Value parameter) {
    Type type = parameter.type();
    ClassDef declared = type.source();
    return type.boxed().simpleName().equals("Boolean")
        || (declared != null && declared.form() == TypeDecl.Form.ENUM)
        || parameter.program().is(type, "class-type")
        || vocabulary.occursIn("kind-word", parameter.name());
  }

  private boolean followsUnseenCode(Value use) {
    return trail.handedOut().stream()
        .filter(piece -> isTransport(piece.form().content()))
        .map(Piece::call)
        .anyMatch(call -> call != null && isUnknown(call) && Gates.precedes(call, use));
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
