package dev.faultline.facts.responses.files;

import dev.faultline.facts.responses.flow.ClientModels;
import dev.faultline.facts.responses.flow.Form;
import dev.faultline.facts.responses.flow.ReadingCalls;
import dev.faultline.facts.responses.flow.ResponseTrail;
import dev.faultline.facts.responses.flow.ResponseValue;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Flows;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place where a response's data is treated as a file.
 *
 * @param at the call that does so, or the returned expression
 * @param targets the values that name the file that is written
 * @param replaces whether an existing file of that name is lost
 */
public record FileUse(
    ResponseValue piece, Value at, How how, List<Value> targets, boolean replaces) {
  public enum How {
    SAVED("saved as a file"),
    SENT("sent on as a file"),
    ENCODED("encoded as Base64"),
    DECODED("decoded as an image"),
    RETURNED("returned as the file");

    public final String phrase;

    How(String phrase) {
      this.phrase = phrase;
    }
  }

  public static List<FileUse> on(ResponseTrail trail) {
    List<FileUse> uses = new ArrayList<>();
    savedByClient(trail, uses);
    for (ResponseValue piece : trail.pieces()) {
      Value call = piece.call();
      if (call != null && (piece.form().isData() || piece.is(Form.Part.RESPONSE))) {
        Stream.ofNullable(inCall(piece, call)).forEach(uses::add);
      }
    }
    List<FileUse> returned =
        trail.escaping().stream()
            .filter(piece -> isOrHoldsFile(piece) && !piece.value().is(Kind.PARAMETER))
            .filter(piece -> uses.stream().noneMatch(use -> use.at().isWithin(piece.value())))
            .map(piece -> new FileUse(piece, piece.value(), How.RETURNED, List.of(), false))
            .toList();
    uses.addAll(returned);
    return uses;
  }

  private static boolean isOrHoldsFile(ResponseValue piece) {
    return piece.is(Form.Part.BODY)
        || (piece.form().content().is(Form.Part.BODY) && !piece.hasBeenText());
  }

  /** Whether it is the unparsed body that is used. */
  public boolean isOfBody() {
    return !piece.form().isParsed();
  }

  /** The literal texts that go into the name of the file. */
  public List<String> targetTexts() {
    return targets.stream().flatMap(target -> Ingredients.of(target).stream()).toList();
  }

  /** A body handler that writes to a file is an argument of the request, or the request itself. */
  private static void savedByClient(ResponseTrail trail, List<FileUse> uses) {
    Value request = trail.start();
    if (request.is("file-handler")) {
      uses.add(saved(trail.pieces().get(0), request, request, "file-handler"));
    }
    if (request.is("stream-write")) {
      Stream.ofNullable(
              intoStream(trail.pieces().get(0), request, ClientModels.streamsFilledBy(request)))
          .forEach(uses::add);
    }
    for (Value argument : trail.pieces().isEmpty() ? List.<Value>of() : request.arguments()) {
      argument.origins().stream()
          .filter(origin -> origin.is("file-handler"))
          .forEach(
              handler -> uses.add(saved(trail.pieces().get(0), request, handler, "file-handler")));
    }
  }

  private static @Nullable FileUse inCall(ResponseValue piece, Value call) {
    if (piece.isSelected(call.model("file-write"), "from", "1")) {
      return saved(piece, call, call, "file-write");
    }
    FileUse poured = intoStream(piece, call, ReadingCalls.targetsOf(piece, call));
    if (poured != null) {
      return poured;
    }
    How how = howUsedBy(call);
    return how == null || !piece.is(Form.Part.BODY) || !piece.value().equals(call.argument(0))
        ? null
        : new FileUse(piece, call, how, List.of(), false);
  }

  private static @Nullable FileUse intoStream(
      ResponseValue piece, Value call, List<Value> streams) {
    for (Value stream : streams) {
      Value opened =
          Flows.dependency(stream, each -> each.is("file-stream") || each.is("reply-stream"));
      if (opened != null) {
        return opened.is("file-stream")
            ? saved(piece, call, opened, "file-stream")
            : new FileUse(piece, call, How.SENT, List.of(), false);
      }
    }
    return null;
  }

  private static @Nullable How howUsedBy(Value call) {
    if (call.is("base64-encode")) {
      return How.ENCODED;
    }
    if (call.is("image-decode")) {
      return How.DECODED;
    }
    return call.is("reply-body") ? How.SENT : null;
  }

  private static FileUse saved(ResponseValue piece, Value at, Value writer, String role) {
    Model model = Objects.requireNonNull(writer.model(role));
    List<String> options =
        writer.arguments().stream()
            .filter(argument -> !argument.equals(piece.value()))
            .map(Value::constant)
            .filter(Objects::nonNull)
            .map(Object::toString)
            .toList();
    List<String> needed = model.list("replaces-with");
    boolean replaces =
        !model.flag("keeps")
            && options.containsAll(needed)
            && Collections.disjoint(options, model.list("keeps-with"));
    return new FileUse(
        piece, at, How.SAVED, ResponseValue.select(writer, model, "to", "0"), replaces);
  }
}
