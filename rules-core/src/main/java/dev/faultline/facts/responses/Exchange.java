package dev.faultline.facts.responses;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** One request in one chain of calls, with all that becomes of its response there. */
final class Exchange {
  /** How many callers up a field that is returned is followed. */
  private static final int MAX_FIELD_RETURNS = 2;

  final Toolkit tools;
  final HttpCall request;
  final Answer answer;
  final Trail trail;
  final Checks checks;
  final List<FileUse> fileUses;

  Exchange(Value call, Toolkit tools) {
    this.tools = tools;
    this.request = tools.requests().describe(call);
    this.answer = new Answer(request, tools);
    this.trail = Trail.ofRequest(request, tools.requests(), tools.vocabulary());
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
    return trail.pieces().stream()
        .anyMatch(piece -> tools.vocabulary().isFlag(piece.form().subject()));
  }

  /** The classes in the sources that the body is bound to. */
  List<ClassDef> boundClasses() {
    Program program = request.call().program();
    return Stream.concat(
            decodings().map(Decoding::target),
            trail
                .pieces(Form.Part.DOCUMENT)
                .map(piece -> Decoding.carried(piece.value().type(), program)))
        .map(Type::source)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  Stream<Decoding> decodings() {
    return trail.parses().stream().map(parse -> Objects.requireNonNull(parse.decoding()));
  }

  Optional<Envelopes.Shape> envelope() {
    return boundClasses().stream()
        .flatMap(type -> tools.envelopes().shapeOf(type).stream())
        .findFirst();
  }

  /** Whether the callers of the outermost method could change what the rules find. */
  boolean needsCaller() {
    return trail.isWhole()
        && (trail.escaping().stream().anyMatch(this::mattersToCaller)
            || awaitsAddress()
            || awaitsClass());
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
            .filter(frame -> request.call().frame().isWithin(frame))
            .distinct()
            .count()
        - 1;
  }

  /** Only the address tells whether a body that is parsed or saved here is a file. */
  private boolean awaitsAddress() {
    return request.needsCaller()
        && (!fileUses.isEmpty()
            || (tools.isOn("json-on-binary")
                && trail.parses().stream()
                    .anyMatch(parse -> !checks.holds(Signal.TYPE, parse, parse.value()))));
  }

  private boolean awaitsClass() {
    return trail.pieces().stream()
        .map(Piece::value)
        .filter(
            value ->
                value.equals(request.call()) || value.is("http-response") || value.is("json-parse"))
        .anyMatch(Decoding::awaitsClass);
  }
}
