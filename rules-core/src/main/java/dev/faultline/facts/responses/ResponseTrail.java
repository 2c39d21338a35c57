package dev.faultline.facts.responses;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.program.FlowSearch;
import dev.faultline.program.Found;
import dev.faultline.program.Gap;
import dev.faultline.program.Route;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Everything that becomes of one response within the chain of calls that sends its request. */
final class ResponseTrail {
  private final Value start;
  private final List<Piece> pieces = new ArrayList<>();
  private final List<Piece> escaping = new ArrayList<>();
  private final List<Piece> handedOut = new ArrayList<>();
  private final List<Gap> gaps;
  private final List<Piece> parses;

  private ResponseTrail(Value start, Form form, ClientModels client, Vocabulary vocabulary) {
    this.start = start;
    ResponseFlow flow = new ResponseFlow(start, client, vocabulary, escaping::add, handedOut::add);
    Found<Route<Datum>> found = FlowSearch.forward(flow).from(start, new Datum(form, null));
    found.items().forEach(route -> pieces.add(new Piece(route)));
    this.gaps = found.gaps();
    this.parses = pieces.stream().filter(Piece::isFreshlyParsed).toList();
  }

  /** The trail of a request's call, which may be seen from a caller that the description is not. */
  static ResponseTrail ofRequest(
      Value call, HttpCall request, Requests requests, Vocabulary vocabulary) {
    return new ResponseTrail(call, Form.REQUEST, new ClientModels(requests, request), vocabulary);
  }

  /** The trail of one call that reads a status, a result, or something from a saved body. */
  static ResponseTrail ofRead(Value read, Form form, Requests requests, Vocabulary vocabulary) {
    return new ResponseTrail(read, form, new ClientModels(requests, null), vocabulary);
  }

  Value start() {
    return start;
  }

  /** Where the search ended early, so that a use or a check may have been missed. */
  List<Gap> gaps() {
    return gaps;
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

  /** The pieces that go to a library, or into an object that outlives the chain of calls. */
  List<Piece> handedOut() {
    return handedOut;
  }
}
