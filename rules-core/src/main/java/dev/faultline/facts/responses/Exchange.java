package dev.faultline.facts.responses;

import dev.faultline.program.ClassDef;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One request in one chain of calls, with all that becomes of its response there. */
final class Exchange {
  /** How many callers up a field that is returned is followed. */
  private static final int MAX_FIELD_RETURNS = 2;

  final Toolkit tools;
  final Sender sender;
  final Value call;
  final Answer answer;
  final Trail trail;
  final Checks checks;
  final List<FileUse> fileUses;
  private @Nullable List<Decoding> decodings;
  private @Nullable Boolean readsFlag;
  private @Nullable List<ClassDef> boundClasses;

  Exchange(Sender sender, Value call, Toolkit tools) {
    this.tools = tools;
    this.sender = sender;
    this.call = call;
    this.answer = new Answer(call, tools.requests());
    this.trail = Trail.ofRequest(call, sender.request(), tools.requests(), tools.vocabulary());
    this.checks = new Checks(trail, tools.gates(), tools.vocabulary());
    this.fileUses = FileUse.on(trail);
  }

  void add(Object fact) {
    tools.observations().add(fact);
  }

  Usage usage(Piece piece, Value at, String action) {
    return new Usage(answer, piece, at, piece.site(at, helper -> false), action);
  }

  /** Adds the first of the signals that holds before a use: one is all that a rule needs. */
  void addCheck(Usage usage, Piece piece, Value at, List<Signal> signals) {
    Signal signal = checks.firstOf(signals, piece, at);
    if (signal != null) {
      add(new ResponseFacts.CheckedBefore(usage, signal));
    }
    if (signal == Signal.UNSEEN) {
      tools
          .observations()
          .undecided(usage.place(), "Code that is out of sight may check this response.");
    }
  }

  boolean readsFlag() {
    if (readsFlag == null) {
      readsFlag =
          trail.pieces().stream()
              .anyMatch(
                  piece -> tools.vocabulary().isFlag(piece.form().subject()) && isOfSuccess(piece));
    }
    return readsFlag;
  }

  /** The classes in the sources that the body of a success is bound to. */
  List<ClassDef> boundClasses() {
    if (boundClasses == null) {
      boundClasses =
          Stream.concat(
                  decodings().map(Decoding::target),
                  parsed(Form.Part.DOCUMENT)
                      .map(piece -> Decoding.carried(piece.value().type(), call.program())))
              .map(Type::source)
              .filter(Objects::nonNull)
              .distinct()
              .toList();
    }
    return boundClasses;
  }

  /** The decodings of a success. What an error's body is read as says nothing about the answer. */
  Stream<Decoding> decodings() {
    if (decodings == null) {
      decodings =
          trail.parses().stream()
              .filter(parse -> !checks.holds(Signal.FAILURE, parse, parse.value()))
              .map(parse -> Objects.requireNonNull(parse.decoding()))
              .toList();
    }
    return decodings.stream();
  }

  /** The documents or fields that come from the {@link #decodings} of a success. */
  Stream<Piece> parsed(Form.Part part) {
    return trail.pieces(part).filter(this::isOfSuccess);
  }

  boolean isOfSuccess(Piece piece) {
    return piece.decoding() != null && decodings().anyMatch(piece.decoding()::equals);
  }

  Optional<Envelopes.Shape> envelope() {
    return boundClasses().stream()
        .flatMap(type -> tools.envelopes().shapeOf(type).stream())
        .findFirst();
  }

  /** Whether a caller of the outermost method gets a part that matters, or picks its class. */
  boolean travelsToCaller() {
    return trail.escaping().stream().anyMatch(this::mattersToCaller) || awaitsClass();
  }

  /** Whether a caller gets the body of an error status with no test of it on the way. */
  boolean leaksErrors() {
    return sender.deliversErrors()
        && trail.escaping().stream()
            .filter(piece -> piece.decoding() == null)
            .filter(
                piece ->
                    piece.form().content().is(Form.Part.BODY)
                        || piece.form().content().is(Form.Part.RESPONSE))
            .anyMatch(
                piece ->
                    checks.firstOf(List.of(Signal.PARSED, Signal.STATUS), piece, piece.value())
                        == null);
  }

  private boolean mattersToCaller(Piece escaping) {
    Form form = escaping.form().content();
    return switch (form.part()) {
      case RESPONSE -> escaping.decoding() == null || mayBeMisread();
      case BODY -> !readsFlag() || !escaping.hasBeenText();
      case DOCUMENT -> mayBeMisread();
      case FIELD -> mayBeMisread() && returnsOfField(escaping) < MAX_FIELD_RETURNS;
      default -> false;
    };
  }

  /** Whether the document can have a flag or a message, and nobody has read a flag yet. */
  private boolean mayBeMisread() {
    return !readsFlag()
        && (envelope().isPresent()
            || decodings()
                .anyMatch(decoding -> decoding.isUntyped() || !decoding.target().isKnown())
            || boundClasses().stream()
                .flatMap(type -> Envelopes.fieldsOf(type).stream())
                .anyMatch(field -> tools.vocabulary().isMessage(Vocabulary.nameOf(field))));
  }

  private long returnsOfField(Piece escaping) {
    return escaping.path().stream()
            .filter(piece -> piece.form().content().is(Form.Part.FIELD))
            .map(piece -> piece.value().frame())
            .filter(frame -> call.frame().isWithin(frame))
            .distinct()
            .count()
        - 1;
  }

  /** Only the address tells whether a body that is parsed or saved here is a file. */
  boolean dependsOnAddress() {
    return !fileUses.isEmpty() || hasParseOfAnyType();
  }

  boolean hasParseOfAnyType() {
    return tools.isOn("json-on-binary")
        && trail.parses().stream()
            .anyMatch(
                parse ->
                    checks.firstOf(List.of(Signal.TYPE, Signal.FAILURE), parse, parse.value())
                        == null);
  }

  private boolean awaitsClass() {
    return trail.pieces().stream()
        .map(Piece::value)
        .filter(value -> value.equals(call) || value.is("http-response") || value.is("json-parse"))
        .anyMatch(Decoding::awaitsClass);
  }
}
