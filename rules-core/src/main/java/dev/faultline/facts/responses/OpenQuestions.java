package dev.faultline.facts.responses;

import dev.faultline.facts.responses.checks.Signal;
import dev.faultline.facts.responses.flow.Decoding;
import dev.faultline.facts.responses.flow.Form;
import dev.faultline.facts.responses.flow.ResponseTrail;
import dev.faultline.facts.responses.flow.ResponseValue;
import dev.faultline.facts.responses.flow.ResponseWords;
import java.util.List;

/** Says what an exchange leaves for the callers of its outermost method to settle. */
final class OpenQuestions {

  private final Exchange exchange;
  private final ResponseTrail trail;

  OpenQuestions(Exchange exchange) {
    this.exchange = exchange;
    this.trail = exchange.trail;
  }

  /** Whether a caller of the outermost method gets a part that matters, or picks its class. */
  boolean travelsToCaller() {
    return trail.escaping().stream().anyMatch(this::mattersToCaller) || awaitsClass();
  }

  /** Whether a caller gets the body of an error status with no test of it on the way. */
  boolean leaksErrors() {
    return exchange.sender.deliversErrors()
        && trail.escaping().stream()
            .filter(piece -> piece.decoding() == null)
            .filter(
                piece ->
                    piece.form().content().is(Form.Part.BODY)
                        || piece.form().content().is(Form.Part.RESPONSE))
            .anyMatch(
                piece ->
                    exchange.checks.firstOf(
                            List.of(Signal.PARSED, Signal.STATUS), piece, piece.value())
                        == null);
  }

  private boolean mattersToCaller(ResponseValue escaping) {
    Form form = escaping.form().content();
    return switch (form.part()) {
      case RESPONSE -> escaping.decoding() == null || mayBeMisread();
      case BODY -> !exchange.readsFlag() || !escaping.hasBeenText();
      case DOCUMENT -> mayBeMisread();
      case FIELD -> mayBeMisread();
      default -> false;
    };
  }

  /** Whether the document can have a flag or a message, and nobody has read a flag yet. */
  private boolean mayBeMisread() {
    return !exchange.readsFlag()
        && (exchange.envelope().isPresent()
            || exchange
                .decodings()
                .anyMatch(decoding -> decoding.isUntyped() || !decoding.target().isKnown())
            || exchange.boundClasses().stream()
                .flatMap(type -> Envelopes.fieldsOf(type).stream())
                .anyMatch(
                    field -> exchange.tools.vocabulary().isMessage(ResponseWords.nameOf(field))));
  }

  /** Only the address tells whether a body that is parsed or saved here is a file. */
  boolean dependsOnAddress() {
    return !exchange.fileUses.isEmpty() || hasParseOfAnyType();
  }

  boolean hasParseOfAnyType() {
    return exchange.tools.isOn("json-on-binary")
        && trail.parses().stream()
            .anyMatch(
                parse ->
                    exchange.checks.firstOf(
                            List.of(Signal.TYPE, Signal.FAILURE), parse, parse.value())
                        == null);
  }

  private boolean awaitsClass() {
    return trail.pieces().stream()
        .map(ResponseValue::value)
        .filter(
            value ->
                value.equals(exchange.call) || value.is("http-response") || value.is("json-parse"))
        .anyMatch(Decoding::awaitsClass);
  }
}
