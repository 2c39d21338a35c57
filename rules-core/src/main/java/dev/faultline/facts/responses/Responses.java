package dev.faultline.facts.responses;

import dev.faultline.facts.Observations;
import dev.faultline.parse.Node;
import dev.faultline.program.Contexts;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The family of facts about what the code does with the answers to its requests. */
public final class Responses {
  private static final List<String> RULES =
      List.of(
          "json-on-binary",
          "download-unchecked",
          "json-unchecked-response",
          "response-success-ignored",
          "response-success-by-message",
          "response-stored-unchecked");

  private final Toolkit tools;
  private final Sender sender;
  private final Map<Value, Exchange> exchanges = new HashMap<>();

  /** The chains of calls, innermost call first, that suffice to show a sign of a file. */
  private final Set<List<Node>> showingFile = new HashSet<>();

  private Responses(Value site, Toolkit tools) {
    this.tools = tools;
    this.sender = new Sender(site, tools);
  }

  public static void observe(Observations observations) {
    if (RULES.stream().noneMatch(observations.ruleset()::isOn)) {
      return;
    }
    Toolkit tools = Toolkit.of(observations);
    observations.examine(
        "a response", tools.requests().sites(), site -> new Responses(site, tools).follow(site));
    if (tools.isOn("json-on-binary")) {
      DeclaredFiles.observe(tools);
    }
  }

  private void follow(Value site) {
    Contexts.widen(site, this::isSettled).forEach(call -> observe(exchanges.get(call)));
  }

  private boolean isSettled(Value call) {
    Exchange exchange = new Exchange(sender, call, tools);
    exchanges.put(call, exchange);
    boolean settled = !exchange.needsCaller();
    if (!settled && new FileFacts(exchange).hasSigns()) {
      showingFile.add(Gates.route(call, call.frame().root()));
    }
    return settled;
  }

  private void observe(Exchange exchange) {
    if (exchange.trail.parses().isEmpty() && exchange.fileUses.isEmpty()) {
      observeStores(exchange);
      return;
    }
    FileFacts files = new FileFacts(exchange);
    if (files.hasSigns()) {
      files.observe();
    }
    new ParseFacts(exchange).observe(files.hasSigns() ? fetcher(exchange.call) : null);
    if (tools.isOn("response-success-ignored") && !exchange.trail.parses().isEmpty()) {
      new EnvelopeFacts(exchange).observeFlag();
    }
    if (tools.isOn("response-success-by-message")) {
      new EnvelopeFacts(exchange).observeMessages();
    }
    observeStores(exchange);
  }

  private void observeStores(Exchange exchange) {
    if (tools.isOn("response-stored-unchecked")) {
      new StoreFacts(exchange).observe();
    }
  }

  /** The innermost frame above a request in which it shows a sign of a file. */
  private Frame fetcher(Value call) {
    Frame frame = call.frame();
    for (Value caller = frame.caller();
        caller != null && !showingFile.contains(Gates.route(call, frame));
        caller = frame.caller()) {
      frame = caller.frame();
    }
    return frame;
  }
}
