package dev.faultline.facts.responses;

import dev.faultline.facts.Trace;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.program.Value;

/** The response to one request in one chain of calls. The other facts refer to it by identity. */
public final class Answer {
  private final Value call;
  private final Requests requests;

  Answer(Value call, Requests requests) {
    this.call = call;
    this.requests = requests;
  }

  /** Names the request in a message. */
  public String title() {
    return request().describe();
  }

  /** This is costly, so it is not asked for until it is needed. */
  HttpCall request() {
    return requests.describe(call);
  }

  /** The path, by which two answers of one endpoint are recognised; empty if it is not known. */
  String endpoint() {
    return request().paths().stream()
        .filter(path -> path.matches(".*\\w.*"))
        .findFirst()
        .orElse("");
  }

  boolean isOfWrite() {
    return requests.intent(request()) == HttpCall.Intent.WRITE;
  }

  /** The calls that lead to the request, and the request. */
  Trace trace() {
    return Trace.callsTo(call).then(call.place(), "sends " + title());
  }
}
