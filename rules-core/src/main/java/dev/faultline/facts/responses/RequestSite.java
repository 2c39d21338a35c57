package dev.faultline.facts.responses;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.responses.checks.ErrorStatuses;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call that sends a request, with what holds for it whoever its callers are. */
final class RequestSite {
  private final ResponseTools tools;
  private final HttpCall request;

  private ErrorStatuses.@Nullable OnError onError;
  private final Value site;

  RequestSite(Value site, ResponseTools tools) {
    this.tools = tools;
    this.site = site;
    this.request = tools.requests().describe(site);
  }

  HttpCall request() {
    return request;
  }

  /** Whether only a caller of the outermost method knows where the request goes. */
  boolean awaitsAddress(Value call) {
    Frame root = call.frame().root();
    boolean isChosen =
        !root.equals(call.frame()) && tools.addressWords().choosesPath(root.method());
    return !isChosen && tools.requests().describe(call).callerAddressesIt();
  }

  Value site() {
    return site;
  }

  /**
   * Whether the body of a 4xx or 5xx answer reaches the code like any other, but for {@link #gaps}.
   */
  boolean deliversErrors() {
    return !onError().throwing();
  }

  /** The code out of sight that may throw for an error status. */
  List<Gap> gaps() {
    return onError().gaps();
  }

  private ErrorStatuses.OnError onError() {
    if (onError == null) {
      onError = tools.errorStatuses().onError(request);
    }
    return onError;
  }
}
