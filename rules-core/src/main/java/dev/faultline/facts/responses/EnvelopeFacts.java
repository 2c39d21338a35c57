package dev.faultline.facts.responses;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Observes what is read from an answer's envelope: its flag, its message and its payload. */
final class EnvelopeFacts {
  private final Exchange exchange;
  private final Trail trail;
  private final Answer answer;
  private final Vocabulary vocabulary;

  EnvelopeFacts(Exchange exchange) {
    this.exchange = exchange;
    this.trail = exchange.trail;
    this.answer = exchange.answer;
    this.vocabulary = exchange.tools.vocabulary();
  }

  void observeFlag() {
    exchange.envelope().or(this::treeEnvelope).ifPresent(this::observeFlag);
  }

  private void observeFlag(Envelopes.Shape shape) {
    exchange.add(new ResponseFacts.RemoteEnvelope(answer, shape.name(), shape.flag(), arrival()));
    // Working out the request is costly, and it matters only if nothing is read from its answer.
    if (!exchange.readsFlag() && answer.isOfWrite()) {
      exchange.add(new ResponseFacts.AnswerToWrite(answer));
    }
    if (exchange.readsFlag()
        || (exchange.call.method() != null
            && exchange.tools.envelopes().isCheckedByDecoder(shape))) {
      exchange.add(new ResponseFacts.FlagRead(answer));
    }
    exchange
        .parsed(Form.Part.FIELD)
        .filter(piece -> isPayload(piece.form(), shape))
        .findFirst()
        .ifPresent(
            read ->
                exchange.add(
                    new ResponseFacts.PayloadUse(
                        answer, exchange.usage(read, read.value(), "unwrapped"))));
    if (exchange.checks.tests().stream().anyMatch(test -> isNullTest(test, shape))
        || trail.escaping().stream().anyMatch(piece -> isPresence(piece.form(), shape))) {
      exchange.add(new ResponseFacts.PayloadNullTest(answer));
    }
    if (!trail.isWhole()
        || Stream.concat(trail.escaping().stream(), trail.handedOut().stream())
            .anyMatch(EnvelopeFacts::isWhole)
        || trail.pieces().stream().anyMatch(this::goesIntoUnknownMethod)) {
      exchange.add(new ResponseFacts.EnvelopePassedOn(answer));
    }
  }

  /** A tree has no class to show its flag, but code that reads "errmsg" and "data" knows of one. */
  private Optional<Envelopes.Shape> treeEnvelope() {
    List<String> read =
        exchange
            .parsed(Form.Part.FIELD)
            .map(Piece::form)
            .filter(Form::isTopField)
            .map(Form::name)
            .distinct()
            .toList();
    List<String> payload =
        read.stream().filter(name -> vocabulary.lists("payload-field", name)).toList();
    boolean wraps =
        exchange.decodings().allMatch(Decoding::isUntyped)
            && !payload.isEmpty()
            && read.stream().anyMatch(name -> vocabulary.lists("error-message-field", name))
            && exchange.checks.tests().stream()
                .noneMatch(test -> test.form().subject().isTopField());
    return wraps ? Optional.of(new Envelopes.Shape("envelope", "code", payload)) : Optional.empty();
  }

  /**
   * The last place where a call gives the envelope to one of the methods that led to the request.
   */
  private Usage arrival() {
    Piece last = trail.parses().stream().filter(exchange::isOfSuccess).findFirst().orElseThrow();
    for (Piece piece : trail.pieces()) {
      Frame frame = piece.value().frame();
      if (isWhole(piece)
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
    return isPresence(test.form(), shape)
        && (test.style() == Inspection.Style.ASSERTION || test.statement() != null);
  }

  private boolean isPresence(Form form, Envelopes.Shape shape) {
    return form.is(Form.Part.PRESENCE) && isPayload(form.subject(), shape);
  }

  private static boolean isWhole(Piece piece) {
    Form form = piece.form().content();
    return piece.decoding() != null && (form.is(Form.Part.DOCUMENT) || form.is(Form.Part.RESPONSE));
  }

  /** A method that the envelope inherits from a class outside the sources may check the flag. */
  private boolean goesIntoUnknownMethod(Piece piece) {
    Value call = piece.call();
    return piece.is(Form.Part.DOCUMENT)
        && call != null
        && call.method() == null
        && call.property() == null
        && call.ownerType().source() != null
        && !call.is("derives");
  }

  void observeMessages() {
    for (Piece piece : trail.pieces()) {
      Value use = piece.value().parent();
      String field = piece.form().name();
      if (use != null
          && piece.form().isTopField()
          && vocabulary.isMessage(field)
          && judges(piece, use)) {
        Usage usage = new Usage(answer, piece, use, use, "judged by its " + field);
        exchange.add(new ResponseFacts.MessageComparison(answer, usage, field));
        if (followsFlagTest(use)) {
          exchange.add(new ResponseFacts.CheckedBefore(usage, Signal.FLAG));
        }
        exchange.addCheck(usage, piece, use, List.of(Signal.FAILURE));
      }
    }
  }

  /** A field called "message" may be any text, unless an envelope or the words show an outcome. */
  private boolean judges(Piece message, Value use) {
    List<String> texts =
        comparedWith(message, use).stream()
            .map(Value::constant)
            .filter(String.class::isInstance)
            .map(text -> text.toString().toLowerCase(Locale.ROOT))
            .filter(text -> !text.isBlank())
            .toList();
    return !texts.isEmpty()
        && steers(use)
        && (vocabulary.lists("error-message-field", message.form().name())
            || exchange.envelope().isPresent()
            || texts.stream().anyMatch(this::namesOutcome));
  }

  private boolean namesOutcome(String text) {
    // Chinese has no spaces to tell its words by.
    return vocabulary.entries("outcome-word").stream()
        .anyMatch(word -> word.matches("\\w+") ? Words.has(text, word) : text.contains(word));
  }

  private List<Value> comparedWith(Piece message, Value use) {
    if (use.is(Kind.SWITCH)) {
      return use.children().stream()
          .filter(child -> child.is(Kind.CASE))
          .flatMap(entry -> entry.children().stream())
          .filter(label -> !label.is(Kind.BLOCK))
          .toList();
    }
    List<Value> operands = List.of();
    if (use.is(Kind.BINARY) && List.of("==", "!=").contains(use.name())) {
      operands = use.children();
    } else if (use.is(Kind.CALL) && vocabulary.lists("text-comparison", use.name())) {
      operands = use.select(List.of("receiver", "arguments"));
    }
    return operands.stream().filter(operand -> !operand.equals(message.value())).toList();
  }

  /** Whether a comparison does more than pick the text to show or the line to log. */
  private static boolean steers(Value comparison) {
    Value condition = comparison;
    Value around = condition.parent();
    while (around != null && (around.is(Kind.BINARY) || around.is(Kind.UNARY))) {
      condition = around;
      around = around.parent();
    }
    if (around != null && around.is(Kind.CONDITIONAL) && around.child(0).equals(condition)) {
      return !around.type().equals(Type.STRING);
    }
    return around == null
        || !around.is(Kind.IF)
        || !around.children().stream().skip(1).allMatch(EnvelopeFacts::onlyLogs);
  }

  private static boolean onlyLogs(Value statement) {
    return statement.is(Kind.NONE)
        || statement.is("log")
        || (statement.is(Kind.BLOCK)
            && statement.children().stream().allMatch(EnvelopeFacts::onlyLogs));
  }

  private boolean followsFlagTest(Value comparison) {
    return exchange
            .checks
            .tests(Signal.FLAG)
            .anyMatch(test -> Gates.precedes(test.at(), comparison))
        || trail.pieces().stream()
            .filter(piece -> piece.form().isOutcome() && vocabulary.isFlag(piece.form().subject()))
            .anyMatch(piece -> comparison.isWithin(piece.value()));
  }
}
