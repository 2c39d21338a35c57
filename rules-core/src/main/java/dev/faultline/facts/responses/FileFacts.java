package dev.faultline.facts.responses;

import dev.faultline.facts.responses.checks.Inspection;
import dev.faultline.facts.responses.checks.Signal;
import dev.faultline.facts.responses.files.Address;
import dev.faultline.facts.responses.files.FileBasis;
import dev.faultline.facts.responses.files.FileSigns;
import dev.faultline.facts.responses.files.FileUse;
import dev.faultline.facts.responses.flow.Decoding;
import dev.faultline.facts.responses.flow.Form;
import dev.faultline.facts.responses.flow.ResponseValue;
import dev.faultline.facts.responses.flow.ResponseWords;
import dev.faultline.parse.Kind;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Observes whether an answer is a file, and what is done with it as one. */
final class FileFacts {
  private static final List<Signal> TESTS =
      List.of(Signal.TYPE, Signal.CONTENT, Signal.LENGTH, Signal.FLAG, Signal.PARSED);

  private final Exchange exchange;
  private final ResponseWords vocabulary;
  private final FileSigns reader;

  private final List<FileSigns.Sign> signs = new ArrayList<>();
  private @Nullable Address address;

  /** Reads the signs of a file. The request is looked at only if it may show one. */
  FileFacts(Exchange exchange, boolean mayShowFile) {
    this.exchange = exchange;
    this.vocabulary = exchange.tools.vocabulary();
    this.reader = exchange.tools.fileSigns();
    if (mayShowFile) {
      boolean decodedByClient =
          exchange.trail.parses().stream().anyMatch(parse -> !parse.value().is("json-parse"));
      signs.addAll(reader.in(address(), decodedByClient));
    }
    byName().ifPresent(signs::add);
    byUse().ifPresent(signs::add);
  }

  boolean hasSigns() {
    return !signs.isEmpty();
  }

  void observe() {
    ReceivedResponse answer = exchange.answer;
    signs.stream()
        .collect(
            Collectors.toMap(
                FileSigns.Sign::basis,
                FileSigns.Sign::reason,
                (first, later) -> first,
                TreeMap::new))
        .forEach(
            (basis, reason) -> exchange.add(new ResponseFacts.FileSign(answer, basis, reason)));
    if (Stream.concat(
            address().paths().stream(),
            exchange.fileUses.stream().flatMap(use -> use.targetTexts().stream()))
        .anyMatch(reader::isJsonName)) {
      exchange.add(new ResponseFacts.JsonFileName(answer));
    }
    if (!exchange.trail.parses().isEmpty()) {
      exchange.add(new ResponseFacts.DocumentUse(answer, isTyped(), readsReference(), readsData()));
    }
    if (exchange.tools.isOn("download-unchecked")) {
      observeDeliveries();
      if (!answer.endpoint().isEmpty()
          && (reader.hidesErrors(address()) || readsErrorOfSuccess())) {
        exchange.add(new ResponseFacts.ErrorsInSuccess(answer.endpoint()));
      }
    }
  }

  private Address address() {
    if (address == null) {
      address = reader.addressOf(exchange.answer.request());
    }
    return address;
  }

  private void observeDeliveries() {
    List<FileUse> uses = bodyUses().filter(use -> use.how() != FileUse.How.DECODED).toList();
    for (FileUse use : uses) {
      // Returns come last. Once the body is saved or returned, another is the same mistake.
      if (use.how() == FileUse.How.RETURNED && !use.equals(uses.get(0))) {
        continue;
      }
      Usage usage = exchange.usage(use.piece(), use.at(), use.how().phrase);
      exchange.addUse(
          new ResponseFacts.FileDelivery(
              exchange.answer,
              usage,
              exchange.answer.endpoint(),
              exchange.sender.deliversErrors()));
      exchange.addCheckOrGaps(usage, use.piece(), use.at(), TESTS);
      exchange.addCheck(usage, use.piece(), use.at(), List.of(Signal.FAILURE, Signal.STATUS));
    }
    Stream.concat(
            exchange.checks.tests().stream(),
            uses.stream().flatMap(use -> SavedFiles.testsAfter(use, exchange.tools)))
        .filter(Inspection::canAbort)
        .map(test -> test.signal(vocabulary))
        .distinct()
        .forEach(signal -> exchange.add(new ResponseFacts.AbortingTest(exchange.answer, signal)));
    if (returnsResponseInObject()) {
      exchange.add(new ResponseFacts.StatusRelay(exchange.answer, true));
    } else if (relays(Form.Part.STATUS)) {
      exchange.add(
          new ResponseFacts.StatusRelay(
              exchange.answer, relays(Form.Part.TYPE) || relays(Form.Part.HEADERS)));
    }
  }

  private Stream<FileUse> bodyUses() {
    return exchange.fileUses.stream().filter(FileUse::isOfBody);
  }

  /** Whether a part of the response goes into this application's own answer, or to its caller. */
  private boolean relays(Form.Part part) {
    return Stream.concat(
            exchange.trail.escaping().stream(),
            exchange.trail.handedOut().stream()
                .filter(piece -> part != Form.Part.STATUS || setsStatus(piece.call())))
        .anyMatch(piece -> piece.form().content().subject().is(part));
  }

  private boolean returnsResponseInObject() {
    return exchange.trail.escaping().stream()
        .anyMatch(
            piece -> piece.is(Form.Part.HOLDER) && piece.form().content().is(Form.Part.RESPONSE));
  }

  private static boolean setsStatus(@Nullable Value call) {
    return call != null && (call.is("reply") || call.is("reply-status"));
  }

  private boolean readsErrorOfSuccess() {
    return exchange.trail.pieces().stream()
        .filter(piece -> piece.form().subject().isTopField())
        .filter(piece -> vocabulary.isBookkeeping(piece.form().subject().name()))
        .limit(1)
        .anyMatch(read -> !exchange.checks.holds(Signal.FAILURE, read, read.value()));
  }

  /** A method's name counts only if the method's own result is this answer. */
  private Optional<FileSigns.Sign> byName() {
    Stream<Method> returning =
        exchange.trail.pieces().stream()
            .filter(piece -> piece.is(Form.Part.BODY) || piece.is(Form.Part.DOCUMENT))
            .map(piece -> piece.value().parent())
            .filter(parent -> parent != null && parent.is(Kind.RETURN))
            .filter(exit -> exchange.call.frame().isWithin(exit.frame()))
            .map(exit -> exit.frame().method().declared());
    return Stream.concat(Stream.ofNullable(exchange.call.method()), returning)
        .map(Method::name)
        .filter(
            name ->
                reader.namesDownload(name)
                    && (address().mayBeGet() || (address().mayBePost() && reader.makesFile(name))))
        .findFirst()
        .map(name -> new FileSigns.Sign(FileBasis.WORDING, "it is the result of " + name));
  }

  private Optional<FileSigns.Sign> byUse() {
    return bodyUses()
        .filter(
            use ->
                use.how() == FileUse.How.RETURNED
                    ? isBinary(use.piece()) && exchange.readsFlag()
                    : isBinary(use.piece())
                        || use.targetTexts().stream().anyMatch(reader::hasFileExtension))
        .findFirst()
        .map(use -> new FileSigns.Sign(FileBasis.USE, "the same body is " + use.how().phrase));
  }

  private static boolean isBinary(ResponseValue piece) {
    return !piece.hasBeenText();
  }

  private boolean isTyped() {
    return !exchange.decodings().allMatch(Decoding::isUntyped)
        || exchange.boundClasses().stream().anyMatch(type -> !Envelopes.fieldsOf(type).isEmpty());
  }

  private boolean readsReference() {
    return exchange
        .parsed(Form.Part.FIELD)
        .filter(piece -> vocabulary.isPayload(piece.form()))
        .anyMatch(
            piece -> {
              Value call = piece.call();
              return vocabulary.occursIn("reference-word", piece.form().name())
                  || (call != null && call.is("base64-decode"));
            });
  }

  private boolean readsData() {
    return exchange.parsed(Form.Part.FIELD).anyMatch(piece -> vocabulary.isPayload(piece.form()))
        || Stream.concat(exchange.trail.escaping().stream(), exchange.trail.handedOut().stream())
            .anyMatch(
                piece ->
                    piece.form().content().is(Form.Part.DOCUMENT) && exchange.isOfSuccess(piece));
  }
}
