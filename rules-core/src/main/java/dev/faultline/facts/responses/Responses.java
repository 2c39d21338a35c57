package dev.faultline.facts.responses;

import dev.faultline.facts.Observations;
import java.util.List;

/** The family of facts about what the code does with the answers to its requests. */
public final class Responses {
  static final List<String> RULES =
      List.of(
          "json-unchecked-response",
          "json-on-binary",
          "download-unchecked",
          "response-success-ignored",
          "response-success-by-message",
          "response-stored-unchecked");

  private Responses() {}

  public static void observe(Observations observations) {
    if (RULES.stream().noneMatch(observations.ruleset()::isOn)) {
      return;
    }
    ResponseTools tools = ResponseTools.of(observations);
    observations.examine(RULES, tools.requests().sites(), site -> CallerSurvey.of(site, tools));
    if (tools.isOn("response-success-ignored")) {
      SdkRefusals.observe(tools);
    }
    if (tools.isOn("json-on-binary")) {
      DeclaredFiles.observe(tools);
    }
  }
}
