package dev.faultline.facts.responses;

import dev.faultline.facts.Trace;
import dev.faultline.facts.http.HttpCall;
import org.jspecify.annotations.Nullable;

/** The response to one request in one chain of calls. The other facts refer to it by identity. */
public final class Answer {
  private final HttpCall request;
  private final Toolkit tools;
  private Clients.@Nullable OnError onError;

  Answer(HttpCall request, Toolkit tools) {
    this.request = request;
    this.tools = tools;
  }

  /** Names the request in a message. */
  public String title() {
    return request.describe();
  }

  /** The path, by which two answers of one endpoint are recognised; empty if it is not known. */
  String endpoint() {
    return request.paths().stream().filter(path -> path.matches(".*\\w.*")).findFirst().orElse("");
  }

  boolean isWrite() {
    return tools.requests().intent(request) == HttpCall.Intent.WRITE;
  }

  /** Whether the body of a 4xx or 5xx answer surely reaches the code like any other. */
  boolean isDeliveredOnError() {
    if (onError == null) {
      onError = tools.clients().onError(request);
      if (onError == Clients.OnError.UNKNOWN) {
        tools
            .observations()
            .undecided(
                request.place(), "What happens to an error status here is decided out of sight.");
      }
    }
    return onError == Clients.OnError.RETURNS;
  }

  /** The calls that lead to the request, and the request. */
  Trace trace() {
    return Trace.callsTo(request.call()).then(request.place(), "sends " + title());
  }
}
