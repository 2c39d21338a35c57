package dev.faultline.facts.responses;

import dev.faultline.facts.responses.checks.Signal;
import dev.faultline.facts.responses.files.FileBasis;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.Collections;
import java.util.Set;

/**
 * What the response rules are told. "Delivered on error" means that the body of a 4xx or 5xx answer
 * reaches the code like any other, unless a gap touches the fact.
 */
public final class ResponseFacts {
  private ResponseFacts() {}

  /**
   * The rules' own conclusion that the code in sight breaks a rule.
   *
   * @param basis the fact whose gaps leave it open, besides those of the usage
   */
  public record Suspicion(
      String rule, Place place, String subject, String message, Usage usage, Object basis)
      implements Placed {
    public Suspicion(String rule, Usage usage, Object basis, String message) {
      this(rule, usage.place(), "", message, usage, basis);
    }
  }

  /** Something that is known about the answer before it is used. */
  public record CheckedBefore(Usage usage, Signal signal) {}

  /**
   * The body is parsed as JSON.
   *
   * @param fetch where the call stands that asks for this particular answer, which is the parse
   *     itself unless several requests share it
   * @param unpacked whether what is parsed has been taken out of compressed data or an archive
   */
  public record JsonParse(
      ReceivedResponse answer, Usage usage, Place fetch, boolean deliveredOnError, boolean unpacked)
      implements Placed {
    @Override
    public Place place() {
      return usage.place();
    }
  }

  /** When the parse fails, the code goes on with the body or with the status. */
  public record ParseRecovery(Usage usage, boolean keepsBody, boolean keepsStatus) {}

  /** Something that suggests that the answer is a file. */
  public record FileSign(ReceivedResponse answer, FileBasis basis, String reason) {}

  /** The rules' own conclusion from the {@link FileSign}s. */
  public record CanBeFile(ReceivedResponse answer, String reason) {}

  /** The address, or the name under which the body is saved, ends in {@code .json}. */
  public record JsonFileName(ReceivedResponse answer) {}

  /**
   * How the code treats the parsed body.
   *
   * @param typed whether it is bound to a class, or to one that is not in sight
   * @param readsReference whether a link, ticket, id or Base64 field is read from it
   * @param readsData whether anything but an error's code and text is taken from it
   */
  public record DocumentUse(
      ReceivedResponse answer, boolean typed, boolean readsReference, boolean readsData) {}

  /** A declarative client's method that nothing calls, with a JSON result and a sign of a file. */
  public record UncalledDecoder(
      Place place, String name, boolean untyped, FileBasis basis, String reason)
      implements Placed {}

  /** The body is saved, encoded, sent on or returned as a file. */
  public record FileDelivery(
      ReceivedResponse answer, Usage usage, String endpoint, boolean deliveredOnError) {}

  /** A test that can abort the work, before or after the body is used. */
  public record AbortingTest(ReceivedResponse answer, Signal signal) {}

  /** The status is passed on with the body. */
  public record StatusRelay(ReceivedResponse answer, boolean withType) {}

  /** An endpoint answers 200 with a JSON error: the models say so, or some code reads one. */
  public record ErrorsInSuccess(String endpoint) {}

  /**
   * The answer is an envelope.
   *
   * @param arrival its arrival in the outermost method that has it
   */
  public record RemoteEnvelope(ReceivedResponse answer, String name, String flag, Usage arrival) {}

  /**
   * The answer is an untyped tree from which a payload is read.
   *
   * @param api what shows which API it is of: the file that reads it, its host and its sending call
   * @param flag the flag that is read beside it, or the empty text
   * @param message whether an envelope's message is read beside it
   */
  public record RemoteTree(
      ReceivedResponse answer,
      Set<Object> api,
      String payload,
      String flag,
      boolean message,
      Usage arrival) {
    public boolean sharesApiWith(RemoteTree other) {
      return !Collections.disjoint(api, other.api);
    }
  }

  /** The request changes something on the other system. */
  public record AnswerToWrite(ReceivedResponse answer) {}

  /** The first use of an envelope's payload. */
  public record PayloadUse(ReceivedResponse answer, Usage usage) {}

  /** The envelope's flag or code is read. */
  public record FlagRead(ReceivedResponse answer) {}

  /** The payload is tested for null by a statement or an assertion. */
  public record PayloadNullTest(ReceivedResponse answer) {}

  /** The whole envelope goes on to code that may read its flag. */
  public record EnvelopePassedOn(ReceivedResponse answer) {}

  /** The answer's message is compared with text. */
  public record MessageComparison(ReceivedResponse answer, Usage usage, String field) {}

  /**
   * Data of the answer is written to a cache or a file.
   *
   * @param payload whether it is taken from an envelope, as opposed to being the whole body
   * @param flagged whether that envelope's class has a flag, and so reports failures with 200
   */
  public record Overwrite(
      ReceivedResponse answer,
      Usage usage,
      boolean payload,
      boolean flagged,
      boolean deliveredOnError) {}
}
