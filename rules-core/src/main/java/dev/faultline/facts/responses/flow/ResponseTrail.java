package dev.faultline.facts.responses.flow;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.program.Found;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.program.flow.FlowSearch;
import dev.faultline.program.flow.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Everything that becomes of one response within the chain of calls that sends its request. */
public final class ResponseTrail {
  private final Value start;
  private final List<ResponseValue> pieces = new ArrayList<>();
  private final List<ResponseValue> escaping = new ArrayList<>();
  private final List<ResponseValue> handedOut = new ArrayList<>();
  private final List<Gap> gaps;
  private final List<ResponseValue> parses;

  private ResponseTrail(Value start, Form form, ClientModels client, ResponseWords vocabulary) {
    this.start = start;
    ResponseFlow flow = new ResponseFlow(start, client, vocabulary, escaping::add, handedOut::add);
    Found<Route<FlowState>> found = FlowSearch.forward(flow).from(start, new FlowState(form, null));
    found.items().forEach(route -> pieces.add(new ResponseValue(route)));
    this.gaps = found.gaps();
    this.parses = pieces.stream().filter(ResponseValue::isFreshlyParsed).toList();
  }

  /** The trail of a request's call, which may be seen from a caller that the description is not. */
  public static ResponseTrail ofRequest(
      Value call, HttpCall request, Requests requests, ResponseWords vocabulary) {
    return new ResponseTrail(call, Form.REQUEST, new ClientModels(requests, request), vocabulary);
  }

  /** The trail of one call that reads a status, a result, or something from a saved body. */
  public static ResponseTrail ofRead(
      Value read, Form form, Requests requests, ResponseWords vocabulary) {
    return new ResponseTrail(read, form, new ClientModels(requests, null), vocabulary);
  }

  public Value start() {
    return start;
  }

  /** Where the search ended early, so that a use or a check may have been missed. */
  public List<Gap> gaps() {
    return gaps;
  }

  /** All the pieces, the nearest to the request first. */
  public List<ResponseValue> pieces() {
    return pieces;
  }

  public Stream<ResponseValue> pieces(Form.Part part) {
    return pieces.stream().filter(piece -> piece.is(part));
  }

  /** The first piece after each decoding. */
  public List<ResponseValue> parses() {
    return parses;
  }

  /** The pieces that go to a caller of the outermost method. */
  public List<ResponseValue> escaping() {
    return escaping;
  }

  /** The pieces that go to a library, or into an object that outlives the chain of calls. */
  public List<ResponseValue> handedOut() {
    return handedOut;
  }
}
