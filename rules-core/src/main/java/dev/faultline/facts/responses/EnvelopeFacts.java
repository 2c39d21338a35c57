package dev.faultline.facts.responses;

import dev.faultline.facts.responses.checks.Inspection;
import dev.faultline.facts.responses.flow.Decoding;
import dev.faultline.facts.responses.flow.Form;
import dev.faultline.facts.responses.flow.ResponseTrail;
import dev.faultline.facts.responses.flow.ResponseValue;
import dev.faultline.facts.responses.flow.ResponseWords;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Observes what is read from an answer's envelope: its flag and its payload. */
final class EnvelopeFacts {
  private final Exchange exchange;
  private final ResponseTrail trail;
  private final ReceivedResponse answer;
  private final ResponseWords vocabulary;

  EnvelopeFacts(Exchange exchange) {
    this.exchange = exchange;
    this.trail = exchange.trail;
    this.answer = exchange.answer;
    this.vocabulary = exchange.tools.vocabulary();
  }

  void observe() {
    Optional<Envelopes.Shape> shape = exchange.envelope().or(this::ofKnownEndpoint);
    if (shape.isPresent()) {
      exchange.add(
          new ResponseFacts.RemoteEnvelope(
              answer, shape.get().name(), shape.get().flag(), arrival()));
      observeUse(shape.get());
    } else if (exchange.decodings().allMatch(Decoding::isUntyped)) {
      observeTree();
    }
  }

  /** Some endpoints answer with an envelope whatever the code makes of it, unless it is a file. */
  private Optional<Envelopes.Shape> ofKnownEndpoint() {
    if (trail.pieces().isEmpty()
        || exchange.readsFlag()
        || isPassedOn()
        || !exchange.fileUses.isEmpty()
        || looksIntoBody()) {
      return Optional.empty();
    }
    List<String> urls = answer.urls();
    return exchange.call.program().models().role("refusing-endpoint").stream()
        .filter(model -> urls.stream().anyMatch(url -> url.contains("://" + model.signature())))
        .findFirst()
        .map(model -> new Envelopes.Shape("answer", model.text("flag", ""), List.of()));
  }

  /** Whether the body is used as text, or judged by its message: a flag may be found that way. */
  private boolean looksIntoBody() {
    return exchange.checks.tests().stream()
            .map(test -> test.form().subject())
            .anyMatch(form -> form.is(Form.Part.FIELD) && vocabulary.isBookkeeping(form.name()))
        || trail.pieces(Form.Part.COMPUTED).anyMatch(EnvelopeFacts::mayReadBody)
        || trail.handedOut().stream()
            .anyMatch(piece -> piece.form().content().is(Form.Part.BODY) && !isPrinted(piece));
  }

  /**
   * A method of the response that no model describes may give the body, or hand it to a function.
   */
  private static boolean mayReadBody(ResponseValue computed) {
    Value value = computed.value();
    Form subject = computed.form().subject();
    boolean isUsed = !value.type().name().equals("void") && !isStatement(value);
    return subject.is(Form.Part.RESPONSE)
        ? isUsed || !value.arguments().isEmpty()
        : isUsed && subject.is(Form.Part.BODY);
  }

  private static boolean isStatement(Value value) {
    Value parent = value.parent();
    return parent == null || parent.is(Kind.BLOCK);
  }

  private static boolean isPrinted(ResponseValue piece) {
    Value call = piece.call();
    return call != null && call.ownerType().name().equals("java.io.PrintStream");
  }

  /** A tree has no class to show its flag, so all that is known is which keys are read. */
  private void observeTree() {
    List<ResponseValue> reads =
        exchange.parsed(Form.Part.FIELD).filter(piece -> piece.form().isTopField()).toList();
    Optional<ResponseValue> payload =
        reads.stream()
            .filter(read -> vocabulary.lists("payload-field", read.form().name()))
            .findFirst();
    if (payload.isEmpty()) {
      return;
    }
    String key = payload.get().form().name();
    String flag =
        reads.stream()
            .map(read -> read.form().name())
            .filter(vocabulary::isFlag)
            .findFirst()
            .orElse("");
    Set<String> hosts = answer.hosts();
    Set<Object> api = new HashSet<>(hosts);
    api.add(payload.get().place().file().path());
    if (hosts.isEmpty()) {
      api.add(exchange.sender.site());
    }
    boolean message =
        reads.stream()
            .anyMatch(read -> vocabulary.lists("error-message-field", read.form().name()));
    exchange.add(new ResponseFacts.RemoteTree(answer, api, key, flag, message, arrival()));
    observeUse(new Envelopes.Shape("", flag, List.of(key)));
  }

  private void observeUse(Envelopes.Shape shape) {
    boolean flagRead =
        exchange.readsFlag()
            || exchange.parsed(Form.Part.FIELD).anyMatch(this::isFailureFlag)
            || (exchange.call.method() != null
                && exchange.tools.envelopes().isCheckedByDecoder(shape));
    if (flagRead) {
      exchange.add(new ResponseFacts.FlagRead(answer));
    }
    boolean passedOn = isPassedOn();
    if (passedOn) {
      exchange.add(new ResponseFacts.EnvelopePassedOn(answer));
    }
    Optional<ResponseValue> payload =
        exchange
            .parsed(Form.Part.FIELD)
            .filter(piece -> isPayload(piece.form(), shape))
            .findFirst();
    payload.ifPresent(
        read ->
            exchange.add(
                new ResponseFacts.PayloadUse(
                    answer, exchange.usage(read, read.value(), "unwrapped"))));
    if (exchange.checks.tests().stream().anyMatch(test -> isNullTest(test, shape))
        || trail.escaping().stream().anyMatch(piece -> isPresence(piece.form(), shape))) {
      exchange.add(new ResponseFacts.PayloadNullTest(answer));
    }
    // Working out the request is costly, and it matters only if its answer is dropped.
    if (!flagRead && !passedOn && payload.isEmpty() && answer.isOfWrite()) {
      exchange.add(new ResponseFacts.AnswerToWrite(answer));
    }
  }

  /** Only a boolean is one: a number or a list named {@code failed} tells of single items. */
  private boolean isFailureFlag(ResponseValue read) {
    return read.form().isTopField()
        && vocabulary.lists("failure-flag", read.form().name())
        && read.value().type().isBoolean();
  }

  private boolean isPassedOn() {
    return Stream.concat(trail.escaping().stream(), trail.handedOut().stream())
            .anyMatch(EnvelopeFacts::isWhole)
        || trail.escaping().stream()
            .map(piece -> piece.form().content())
            .anyMatch(
                form ->
                    form.is(Form.Part.BODY)
                        || (form.is(Form.Part.RESPONSE) && trail.parses().isEmpty()))
        || trail.pieces().stream().anyMatch(this::goesIntoUnknownMethod);
  }

  /**
   * The last place where a call gives the envelope to one of the methods that led to the request.
   */
  private Usage arrival() {
    ResponseValue last =
        trail.parses().stream()
            .filter(exchange::isOfSuccess)
            .findFirst()
            .orElseGet(() -> trail.pieces().get(0));
    for (ResponseValue piece : trail.pieces()) {
      Frame frame = piece.value().frame();
      if ((isWhole(piece) || (last.decoding() == null && piece.is(Form.Part.BODY)))
          && piece.value().isCall()
          && frame.depth() < last.value().frame().depth()) {
        last = piece;
      }
    }
    return exchange.usage(last, last.value(), "dropped");
  }

  private boolean isPayload(Form form, Envelopes.Shape shape) {
    return form.isTopField()
        && (shape.payload().isEmpty()
            ? vocabulary.isPayload(form)
            : shape.payload().contains(form.name()));
  }

  private boolean isNullTest(Inspection test, Envelopes.Shape shape) {
    return isPresence(test.form(), shape) && test.hasFailurePath(vocabulary);
  }

  private boolean isPresence(Form form, Envelopes.Shape shape) {
    return form.is(Form.Part.PRESENCE) && isPayload(form.subject(), shape);
  }

  private static boolean isWhole(ResponseValue piece) {
    Form form = piece.form().content();
    return piece.decoding() != null && (form.is(Form.Part.DOCUMENT) || form.is(Form.Part.RESPONSE));
  }

  /** A method that the envelope inherits from a class outside the sources may check the flag. */
  private boolean goesIntoUnknownMethod(ResponseValue piece) {
    Value call = piece.call();
    return piece.is(Form.Part.DOCUMENT)
        && call != null
        && piece.value().equals(call.receiver())
        && call.method() == null
        && call.property() == null
        && call.ownerType().source() != null
        && !call.is("derives");
  }
}
