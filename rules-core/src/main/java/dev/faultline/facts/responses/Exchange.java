package dev.faultline.facts.responses;

import dev.faultline.facts.LostSight;
import dev.faultline.facts.responses.checks.ResponseChecks;
import dev.faultline.facts.responses.checks.Signal;
import dev.faultline.facts.responses.files.FileUse;
import dev.faultline.facts.responses.flow.Decoding;
import dev.faultline.facts.responses.flow.Form;
import dev.faultline.facts.responses.flow.ResponseTrail;
import dev.faultline.facts.responses.flow.ResponseValue;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Gap;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One request in one chain of calls, with all that becomes of its response there. */
final class Exchange {

  final ResponseTools tools;
  final RequestSite sender;
  final Value call;
  final ReceivedResponse answer;
  final ResponseTrail trail;
  final ResponseChecks checks;
  final List<FileUse> fileUses;
  private final List<Object> facts = new ArrayList<>();
  private @Nullable List<Decoding> decodings;
  private @Nullable Boolean readsFlag;
  private @Nullable List<ClassDef> boundClasses;

  Exchange(RequestSite sender, Value call, ResponseTools tools) {
    this.tools = tools;
    this.sender = sender;
    this.call = call;
    this.answer = new ReceivedResponse(call, tools.requests());
    this.trail =
        ResponseTrail.ofRequest(call, sender.request(), tools.requests(), tools.vocabulary());
    this.checks = new ResponseChecks(trail, tools.vocabulary());
    this.fileUses = FileUse.on(trail);
  }

  void add(Object fact) {
    facts.add(fact);
  }

  private void lostSight(Object fact, List<Gap> gaps) {
    gaps.stream().distinct().forEach(gap -> add(new LostSight(fact, gap)));
  }

  /** Hands the facts over together. Half of them could report what the other half would excuse. */
  void publish() {
    facts.forEach(tools.observations()::add);
    facts.clear();
  }

  Usage usage(ResponseValue piece, Value at, String action) {
    return usage(piece, at, piece.site(at, helper -> false), action);
  }

  Usage usage(ResponseValue piece, Value at, Value site, String action) {
    Usage usage = new Usage(answer, piece, at, site, action);
    lostSight(usage, trail.gaps());
    lostSight(usage, piece.gaps());
    return usage;
  }

  /** Adds the first of the signals that holds before a use: one is all that a rule needs. */
  boolean addCheck(Usage usage, ResponseValue piece, Value at, List<Signal> signals) {
    Signal signal = checks.firstOf(signals, piece, at);
    if (signal != null) {
      add(new ResponseFacts.CheckedBefore(usage, signal));
    }
    return signal != null;
  }

  /** The same or, failing all the signals, the code out of sight that may have checked. */
  void addCheckOrGaps(Usage usage, ResponseValue piece, Value at, List<Signal> signals) {
    if (!signals.isEmpty() && !addCheck(usage, piece, at, signals)) {
      lostSight(usage, checks.gapsBefore(piece, at));
      lostSight(usage, signals.contains(Signal.STATUS) ? checks.lostStatusBefore(at) : List.of());
    }
  }

  /**
   * States a use that error pages may reach, with the code out of sight that may keep them away.
   */
  void addUse(Object fact) {
    add(fact);
    lostSight(fact, sender.gaps());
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
  Stream<ResponseValue> parsed(Form.Part part) {
    return trail.pieces(part).filter(this::isOfSuccess);
  }

  boolean isOfSuccess(ResponseValue piece) {
    return piece.decoding() != null && decodings().anyMatch(piece.decoding()::equals);
  }

  Optional<Envelopes.Shape> envelope() {
    return boundClasses().stream()
        .flatMap(type -> tools.envelopes().shapeOf(type).stream())
        .findFirst();
  }
}
