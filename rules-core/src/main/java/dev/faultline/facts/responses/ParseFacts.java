package dev.faultline.facts.responses;

import dev.faultline.facts.responses.checks.Signal;
import dev.faultline.facts.responses.files.FileUse;
import dev.faultline.facts.responses.flow.Form;
import dev.faultline.facts.responses.flow.Positions;
import dev.faultline.facts.responses.flow.ResponseTrail;
import dev.faultline.facts.responses.flow.ResponseValue;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import dev.faultline.source.Place;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Observes where an answer is parsed as JSON, and what stands before and around each parse. */
final class ParseFacts {
  private static final List<Signal> TRANSPORT =
      List.of(Signal.STATUS, Signal.TYPE, Signal.PARSED, Signal.CONTENT);
  private static final List<Signal> GUARDS =
      List.of(
          Signal.TYPE, Signal.CONTENT, Signal.LENGTH, Signal.PARSED, Signal.FAILURE, Signal.KIND);

  private final Exchange exchange;
  private final ResponseTrail trail;

  ParseFacts(Exchange exchange) {
    this.exchange = exchange;
    this.trail = exchange.trail;
  }

  /**
   * Adds the facts of each parse.
   *
   * @param fetcher the innermost frame that shows a sign of a file, or null if there is no sign
   */
  void observe(@Nullable Frame fetcher) {
    if (trail.parses().isEmpty()) {
      return;
    }
    boolean asksForFile = fetcher != null && exchange.tools.isOn("json-on-binary");
    boolean takesErrors =
        exchange.tools.isOn("json-unchecked-response") && exchange.sender.deliversErrors();
    if (!asksForFile && !takesErrors) {
      return;
    }
    for (ResponseValue parse : trail.parses()) {
      Value at = parse.value();
      Value site = parse.site(at, this::readsFields);
      Usage usage = exchange.usage(parse, at, site, "parsed as JSON");
      exchange.addUse(
          new ResponseFacts.JsonParse(
              exchange.answer, usage, fetch(site, fetcher), takesErrors, parse.hasBeenUnpacked()));
      exchange.addCheckOrGaps(usage, parse, at, takesErrors ? TRANSPORT : List.of());
      exchange.addCheckOrGaps(usage, parse, at, asksForFile ? GUARDS : List.of());
      observeRecovery(usage, parse);
    }
  }

  /** A helper that reads fields knows this API. One that does not is just a JSON utility. */
  private boolean readsFields(Frame helper) {
    return trail.pieces(Form.Part.FIELD).anyMatch(piece -> piece.value().frame().equals(helper));
  }

  /** The outermost call between the fetcher and the parse that enters shared code. */
  private static Place fetch(Value parse, @Nullable Frame fetcher) {
    Method declared = parse.method();
    if (declared != null && !declared.hasBody() && declared.annotationIn("http-mapping") != null) {
      return declared.place();
    }
    Deque<Frame> entered = new ArrayDeque<>();
    Frame frame = parse.frame();
    while (fetcher != null && frame.isWithin(fetcher) && !frame.equals(fetcher)) {
      entered.addFirst(frame);
      frame = Objects.requireNonNull(frame.caller()).frame();
    }
    return entered.stream()
        .filter(each -> each.method().callers().size() > 1)
        .findFirst()
        .map(Frame::caller)
        .orElse(parse)
        .place();
  }

  private void observeRecovery(Usage usage, ResponseValue parse) {
    Value at = parse.value();
    if (at.surroundings().stream()
        .noneMatch(around -> around.is(Kind.TRY) && around.children().size() > 2)) {
      return;
    }
    List<Value> bodies = keptBodies().filter(body -> Positions.precedes(at, body)).toList();
    List<Value> statuses = keptStatuses().filter(status -> Positions.precedes(at, status)).toList();
    Optional<Frame> top =
        Stream.concat(bodies.stream(), statuses.stream())
            .map(kept -> Positions.common(at, kept))
            .min(Comparator.comparingInt(Frame::depth));
    if (top.isEmpty()) {
      return;
    }
    Run run =
        new Scenario()
            .withoutOtherFailures()
            .after(List.of(at))
            .watch(bodies)
            .watch(statuses)
            .failing(at, Instance.of(Objects.requireNonNull(parse.decoding()).failure()))
            .run(top.get());
    Predicate<Value> follows = value -> run.reachesAfter(at, value);
    exchange.add(
        new ResponseFacts.ParseRecovery(
            usage, bodies.stream().anyMatch(follows), statuses.stream().anyMatch(follows)));
  }

  /** Where the unparsed body is put to use: as a file, a result or a field, or by some library. */
  private Stream<Value> keptBodies() {
    return Stream.of(
            exchange.fileUses.stream().filter(FileUse::isOfBody).map(FileUse::piece),
            trail.pieces(Form.Part.BODY).filter(ParseFacts::isKept),
            trail.handedOut().stream()
                .filter(piece -> piece.is(Form.Part.BODY) && !piece.hasBeenText()))
        .flatMap(pieces -> pieces.map(ResponseValue::value));
  }

  private static boolean isKept(ResponseValue piece) {
    Value value = piece.value();
    Value parent = value.parent();
    return (value.is(Kind.ASSIGN) && value.child(0).field() != null)
        || (parent != null && parent.is(Kind.RETURN));
  }

  private Stream<Value> keptStatuses() {
    return trail.pieces().stream()
        .filter(piece -> piece.form().content().is(Form.Part.STATUS) || isThrownWhole(piece))
        .map(ResponseValue::value)
        .filter(value -> value.parent() != null);
  }

  /** The text of a response object shows its status. */
  private static boolean isThrownWhole(ResponseValue piece) {
    Value value = piece.value();
    Value use = value.parent();
    if (!piece.is(Form.Part.RESPONSE) || use == null) {
      return false;
    }
    boolean isWhole =
        use.isCall()
            ? !value.equals(use.receiver()) || use.name().equals("toString")
            : use.is(Kind.BINARY) && use.name().equals("+") && !value.is("http-response");
    return isWhole && use.surroundings().stream().anyMatch(around -> around.is(Kind.THROW));
  }
}
