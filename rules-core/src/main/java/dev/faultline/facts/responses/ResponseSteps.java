package dev.faultline.facts.responses;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The steps of a {@link Trail} that the HTTP client's models describe. */
final class ResponseSteps {
  private final Trail trail;
  private final Requests requests;

  ResponseSteps(Trail trail, Requests requests) {
    this.trail = trail;
    this.requests = requests;
  }

  /** Adds the values at which a request's response first appears. */
  void begin(Value call, HttpCall request) {
    Model read = call.model("http-response");
    Value connection = call.receiver();
    if (read != null && connection != null) {
      connection.origins().stream()
          .filter(origin -> !origin.is(Kind.LITERAL))
          .forEach(origin -> trail.add(new Piece(origin, Form.RESPONSE, null, null)));
      addPart(call, read, null);
    } else if (call.is("file-handler")) {
      // The client saves the body itself, and tells no more than its size.
      trail.add(new Piece(call, Form.LENGTH, null, null));
    } else if (call.is("stream-write")) {
      trail.add(new Piece(call, Form.LENGTH, null, null));
      Piece body = new Piece(call, Form.BODY, null, null);
      streamsFilledBy(call).forEach(stream -> new ObjectSteps(trail).fill(stream, Form.BODY, body));
    } else if (passToCallbacks(call, null)) {
      BodyHandlers.bodiesOf(call)
          .forEach(body -> trail.add(new Piece(body, Form.BODY, null, null)));
    } else if (!request.details().list("result").contains("other")) {
      Decoding decoding = Decoding.byClient(call);
      trail.add(
          new Piece(call, request.givesBody() ? body(decoding) : Form.RESPONSE, null, decoding));
    }
  }

  /** The streams to which a request writes its body itself. */
  static List<Value> streamsFilledBy(Value request) {
    Model model = request.model("stream-write");
    return model == null ? List.of() : Piece.select(request, model, "to", "receiver");
  }

  /** Follows a piece into a call that reads a part of it, and says whether the call is one. */
  boolean read(Piece piece, Value call) {
    if (call.is("response-callback") && piece.value().equals(call.receiver())) {
      return passToCallbacks(call, piece);
    }
    Model model = call.model("http-response");
    if (model == null || !piece.isSelected(model, "from", "receiver")) {
      return piece.is(Form.Part.HEADERS) && readHeader(piece, call);
    }
    // A connection's input stream is a request in its own right, with its own trail.
    if (!requests.isRequest(call) || !model.text("part", "").equals("body")) {
      addPart(call, model, piece);
    }
    return true;
  }

  private boolean readHeader(Piece headers, Value call) {
    if (!call.is("loads") && !call.is("json-has")) {
      return false;
    }
    Stream.ofNullable(header(call)).forEach(form -> trail.add(call, form, headers));
    return true;
  }

  private void addPart(Value call, Model model, @Nullable Piece from) {
    Decoding earlier = from == null ? null : from.decoding();
    Decoding decoding = earlier != null ? earlier : Decoding.byClient(call);
    Form form =
        switch (model.text("part", "")) {
          case "status" -> Form.STATUS;
          case "successful" -> Form.SUCCESSFUL;
          case "headers" -> Form.HEADERS;
          case "header" -> header(call);
          case "content-type" -> Form.TYPE;
          case "length" -> Form.LENGTH;
          case "body" -> body(decoding);
          default -> Form.RESPONSE;
        };
    if (form != null) {
      boolean decoded = form.is(Form.Part.DOCUMENT) || form.is(Form.Part.RESPONSE);
      trail.add(new Piece(call, form, from, decoded && !isFailureOnly(call) ? decoding : null));
    }
  }

  /** Whether a call reads a body only where the status is no success. */
  static boolean isFailureOnly(Value read) {
    Model bound = read.model("status-bound");
    return bound != null && bound.flag("failure");
  }

  /** Null for a header that says nothing about the body. */
  private static @Nullable Form header(Value read) {
    Value name = read.argument(0);
    Object constant = name == null ? null : name.constant();
    if (constant == null) {
      return Form.HEADERS;
    }
    String text = constant.toString();
    if (Words.hasAny(text, read.program().models().words("type-header"))) {
      return Form.TYPE;
    }
    return Words.has(text, "content-length") ? Form.LENGTH : null;
  }

  private static Form body(@Nullable Decoding decoding) {
    return decoding == null ? Form.BODY : Form.DOCUMENT;
  }

  /** The response is the last parameter of a handler, as in {@code onResponse(call, response)}. */
  private boolean passToCallbacks(Value call, @Nullable Piece from) {
    List<Value> parameters =
        call.callees().stream()
            .filter(frame -> frame.entry() == Frame.Entry.CALLBACK && !frame.parameters().isEmpty())
            .map(frame -> frame.parameters().get(frame.parameters().size() - 1))
            .filter(parameter -> !parameter.isThrowable())
            .toList();
    Decoding decoding = from == null ? null : from.decoding();
    parameters.forEach(parameter -> trail.add(new Piece(parameter, Form.RESPONSE, from, decoding)));
    return !parameters.isEmpty();
  }
}
