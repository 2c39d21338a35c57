package dev.faultline.facts.responses;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import org.jspecify.annotations.Nullable;

/** A call that sends a request, with what holds for it whoever its callers are. */
final class Sender {
  private final Toolkit tools;
  private final HttpCall request;

  private ErrorStatuses.@Nullable OnError onError;

  Sender(Value site, Toolkit tools) {
    this.tools = tools;
    this.request = tools.requests().describe(site);
  }

  HttpCall request() {
    return request;
  }

  /** Whether only a caller of the outermost method knows where the request goes. */
  boolean awaitsAddress(Value call) {
    Frame root = call.frame().root();
    boolean isChosen = !root.equals(call.frame()) && tools.mentions().choosesPath(root.method());
    return !isChosen && tools.requests().describe(call).callerAddressesIt();
  }

  /** Whether the body of a 4xx or 5xx answer surely reaches the code like any other. */
  boolean deliversErrors() {
    if (onError == null) {
      onError = tools.errorStatuses().onError(request);
      if (onError == ErrorStatuses.OnError.UNKNOWN) {
        tools
            .observations()
            .undecided(
                request.place(), "What happens to an error status here is decided out of sight.");
      }
    }
    return onError == ErrorStatuses.OnError.RETURNS;
  }
}
