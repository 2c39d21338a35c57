package dev.faultline.facts.responses;

import dev.faultline.facts.responses.checks.Signal;
import dev.faultline.facts.responses.files.FileUse;
import dev.faultline.facts.responses.files.LastingPlaces;
import dev.faultline.facts.responses.flow.Decoding;
import dev.faultline.facts.responses.flow.Form;
import dev.faultline.facts.responses.flow.Positions;
import dev.faultline.facts.responses.flow.ResponseValue;
import dev.faultline.facts.responses.flow.ResponseWords;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Observes where an answer's data replaces what a cache, a field or a file held before. */
final class StoreFacts {
  private static final List<Signal> CHECKS =
      List.of(
          Signal.FLAG, Signal.PRESENCE, Signal.DATA, Signal.TYPE, Signal.LENGTH, Signal.CONTENT);

  private final Exchange exchange;
  private final ResponseWords vocabulary;
  private final LastingPlaces places;
  private final Set<Value> seen = new HashSet<>();

  StoreFacts(Exchange exchange) {
    this.exchange = exchange;
    this.vocabulary = exchange.tools.vocabulary();
    this.places = new LastingPlaces(exchange.trail, vocabulary);
  }

  void observe() {
    for (FileUse use : exchange.fileUses) {
      if (use.replaces() && isData(use.piece()) && places.isLastingFile(use.targets(), use)) {
        add(use.piece(), use.at(), "written over a file");
      } else {
        observeMove(use);
      }
    }
    for (ResponseValue piece : exchange.trail.pieces()) {
      Value value = piece.value();
      Value call = piece.call();
      if (!piece.form().content().isData() || !isData(piece)) {
        continue;
      }
      if (call != null && places.writesCache(piece, call)) {
        add(piece, call, "put into a cache");
      } else if (value.is(Kind.ASSIGN) && places.isCacheField(value.child(0))) {
        add(piece, value, "assigned to the field " + value.child(0).name());
      } else if (LastingPlaces.isCachedResult(value)) {
        add(piece, value, "put into a cache");
      }
    }
  }

  /** A temporary file protects nothing if it is moved into place before anything looks at it. */
  private void observeMove(FileUse use) {
    List<Value> later =
        use.targets().stream()
            .flatMap(target -> target.origins().stream())
            .flatMap(origin -> origin.uses().stream())
            .filter(
                call ->
                    call.frame().root().equals(use.at().frame().root())
                        && Positions.precedes(use.at(), call))
            .filter(call -> !call.is("log"))
            .toList();
    for (Value move : later) {
      boolean isFirst = later.stream().noneMatch(other -> Positions.precedes(other, move));
      if (move.is("file-move") && isFirst && places.isLastingFile(move.select(List.of("1")), use)) {
        add(use.piece(), move, "moved over a file");
      }
    }
  }

  private void add(ResponseValue piece, Value at, String action) {
    if (!seen.add(at)) {
      return;
    }
    Usage usage = exchange.usage(piece, at, action);
    Form form = piece.form().content();
    boolean flagged = form.isParsed() && exchange.envelope().isPresent();
    boolean payload =
        flagged || (form.is(Form.Part.FIELD) && exchange.decodings().allMatch(Decoding::isUntyped));
    exchange.addUse(
        new ResponseFacts.Overwrite(
            exchange.answer, usage, payload, flagged, exchange.sender.deliversErrors()));
    exchange.addCheckOrGaps(usage, piece, at, CHECKS);
    // A client that gives null for an error status has not checked anything.
    if (exchange.checks.tests(Signal.STATUS).findAny().isPresent()) {
      exchange.addCheck(usage, piece, at, List.of(Signal.STATUS));
    }
    if (!form.isParsed()) {
      exchange.addCheck(usage, piece, at, List.of(Signal.PARSED));
    }
  }

  private boolean isData(ResponseValue piece) {
    Form form = piece.form().content();
    return !form.is(Form.Part.FIELD) || vocabulary.isPayload(form);
  }
}
