package dev.faultline.facts.responses;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Everything that becomes of one response within the chain of calls that sends its request. */
final class Trail {
  private static final int MAX_PIECES = 3000;

  /** How many calls deep parsed data is followed, beside the calls that lead to the request. */
  private static final int MAX_DATA_DEPTH = 3;

  private static final int MAX_NESTING = 3;

  private final Value start;
  private final Frame root;
  private final Set<Key> seen = new HashSet<>();
  private final List<Piece> pieces = new ArrayList<>();
  private final List<Piece> parses = new ArrayList<>();
  private final List<Piece> escaping = new ArrayList<>();
  private final List<Piece> handedOut = new ArrayList<>();

  private record Key(Value value, Form form) {}

  private Trail(Value start) {
    this.start = start;
    this.root = start.frame().root();
  }

  /** The trail of a request's call, which may be seen from a caller that the description is not. */
  static Trail ofRequest(Value call, HttpCall request, Requests requests, Vocabulary vocabulary) {
    Trail trail = new Trail(call);
    new ResponseSteps(trail, requests).begin(call, request);
    return trail.complete(requests, vocabulary);
  }

  /** The trail of one call that reads a status, or something from a saved body. */
  static Trail ofRead(Value read, Form form, Requests requests, Vocabulary vocabulary) {
    Trail trail = new Trail(read);
    trail.add(new Piece(read, form, null, null));
    return trail.complete(requests, vocabulary);
  }

  private Trail complete(Requests requests, Vocabulary vocabulary) {
    Steps steps = new Steps(this, requests, vocabulary);
    for (int next = 0; next < pieces.size() && isWhole(); next++) {
      steps.follow(pieces.get(next));
    }
    return this;
  }

  Value start() {
    return start;
  }

  /** False if there were too many pieces to follow, so that a check may have been missed. */
  boolean isWhole() {
    return pieces.size() <= MAX_PIECES;
  }

  /** All the pieces, the nearest to the request first. */
  List<Piece> pieces() {
    return pieces;
  }

  Stream<Piece> pieces(Form.Part part) {
    return pieces.stream().filter(piece -> piece.is(part));
  }

  /** The first piece after each decoding. */
  List<Piece> parses() {
    return parses;
  }

  /** The pieces that go to a caller of the outermost method. */
  List<Piece> escaping() {
    return escaping;
  }

  /** The pieces that go where they cannot be followed. */
  List<Piece> handedOut() {
    return handedOut;
  }

  void add(Value value, Form form, Piece from) {
    add(new Piece(value, form, from, from.decoding()));
  }

  void add(Piece piece) {
    Form form = piece.form();
    Frame frame = piece.value().frame();
    if (form.count(Form.Part.FIELD) > MAX_NESTING
        || !frame.root().equals(root)
        || asksIfBodiless(piece)) {
      return;
    }
    if (form.count(Form.Part.HOLDER) >= MAX_NESTING || isTooDeep(form, frame)) {
      handOut(piece);
    } else if (seen.add(new Key(piece.value(), form))) {
      pieces.add(piece);
      Decoding decoding = piece.decoding();
      if (decoding != null && decoding.at().equals(piece.value()) && isFresh(piece)) {
        parses.add(piece);
      }
    }
  }

  void escape(Piece piece) {
    escaping.add(piece);
  }

  void handOut(Piece piece) {
    handedOut.add(piece);
  }

  /**
   * A comparison with 204 or a 3xx status treats an error page like a success, so it is no check.
   */
  private static boolean asksIfBodiless(Piece piece) {
    Value test = piece.value();
    return piece.is(Form.Part.COMPUTED)
        && piece.form().subject().is(Form.Part.STATUS)
        && List.of("==", "!=", "equals").contains(test.name())
        && test.children().stream()
            .anyMatch(
                operand ->
                    operand.constant() instanceof Long status
                        && (status == 204 || status / 100 == 3));
  }

  private static boolean isFresh(Piece piece) {
    Piece from = piece.from();
    return from == null || !Objects.equals(from.decoding(), piece.decoding());
  }

  private boolean isTooDeep(Form form, Frame frame) {
    if (form.count(Form.Part.FIELD) == 0 && !form.is(Form.Part.HOLDER)) {
      return false;
    }
    int depth = 0;
    for (Frame at = frame; !start.frame().isWithin(at); ) {
      depth += at.method().isGenerated() || at.method().isLambda() ? 0 : 1;
      at = Objects.requireNonNull(at.caller()).frame();
    }
    return depth > MAX_DATA_DEPTH;
  }
}
