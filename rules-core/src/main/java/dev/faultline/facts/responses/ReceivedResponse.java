package dev.faultline.facts.responses;

import dev.faultline.facts.Trace;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.program.flow.Texts;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The response to one request in one chain of calls. The other facts refer to it by identity. */
public final class ReceivedResponse {
  private static final Pattern HOST = Pattern.compile("^\\w+://([\\w.:-]+)(?:/|$)");

  private final Value call;
  private final Requests requests;

  ReceivedResponse(Value call, Requests requests) {
    this.call = call;
    this.requests = requests;
  }

  /** Names the request in a message. */
  public String title() {
    return requests.isRequest(call)
        ? request().describe()
        : call.ownerType().simpleName() + "." + call.name() + "()";
  }

  /** The URLs that it may come from, with those that callers pass in whole. */
  List<String> urls() {
    return Contexts.search(call, each -> !isPassedWhole(requests.describe(each)), each -> List.of())
        .items()
        .stream()
        .flatMap(each -> requests.describe(each).urls().stream())
        .toList();
  }

  private static boolean isPassedWhole(HttpCall request) {
    return request.urls().equals(List.of(Texts.HOLE))
        && request.verbs().contains("POST")
        && request.callerAddressesIt();
  }

  /** The hosts that the sources fix for it. */
  Set<String> hosts() {
    return request().urls().stream()
        .flatMap(url -> HOST.matcher(url).results())
        .map(host -> host.group(1))
        .collect(Collectors.toSet());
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
