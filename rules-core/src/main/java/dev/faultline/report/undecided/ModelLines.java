package dev.faultline.report.undecided;

import dev.faultline.program.Gap;
import java.util.List;
import java.util.regex.Pattern;

/** The line of a ruleset that would close a gap, for the rule that the gap leaves open. */
public final class ModelLines {
  private static final String NAME = "[\\p{L}_$][\\p{L}\\p{N}_$]*";
  private static final Pattern TYPE = Pattern.compile(NAME + "(?:\\." + NAME + ")*+");
  private static final Pattern MEMBER = Pattern.compile(TYPE + "#" + NAME);

  /** The first row that fits a rule gives the role that its unknown call may play. */
  private static final List<Question> QUESTIONS =
      List.of(
          new Question("retry-no-backoff|retry-after-ignored", "wait", "if it waits"),
          new Question("polling-.*", "stops-task", "if it ends the polling"),
          new Question("retry-.*", "http-write", "or http-read, if it changes nothing"),
          new Question("request-no-timeout", "deadline", "if it limits the wait"),
          new Question("log-.*", "mask", "or derives, if its result shows what it is given"),
          new Question("timeout-as-failure", "http-read", "if it asks the provider"),
          new Question(
              "callback-outcome-ignored", "outcome-check", "if it throws on a failed outcome"),
          new Question(
              "callback-(amount-unchecked|stale-event|acked-early)",
              "inert",
              "if it checks and stores nothing"),
          new Question(
              "callback-unverified",
              "signature-check",
              "or signature-digest, if it only computes a signature"),
          new Question(
              "callback-(not-idempotent|race|memory-dedupe)",
              "db-write",
              "or idempotency-guard, if it is the guard; or inert, if it changes nothing"),
          new Question("callback-.*", "db-write", "or inert, if it changes nothing"));

  private record Question(String rules, String role, String remark) {}

  private ModelLines() {}

  /** Empty if no one line would do. */
  public static String settling(String rule, Gap gap) {
    String what = gap.what();
    return switch (gap.reason()) {
      case NO_SOURCE, NO_TARGET -> canBeModelled(what) ? forCall(rule, what) : "";
      case UNKNOWN_EXCEPTION ->
          TYPE.matcher(what).matches()
              ? line("io-failure", what, "if a request without an answer throws it")
              : "";
      default -> "";
    };
  }

  /** A model of the JDK's {@code Runnable#run} would speak for every function in the program. */
  private static boolean canBeModelled(String call) {
    return MEMBER.matcher(call).matches() && !call.startsWith("java.");
  }

  private static String forCall(String rule, String call) {
    return QUESTIONS.stream()
        .filter(question -> rule.matches(question.rules()))
        .findFirst()
        .map(question -> line(question.role(), call, question.remark()))
        .orElse("");
  }

  private static String line(String role, String entry, String remark) {
    return "models: {%s: [\"%s\"]}  # %s".formatted(role, entry, remark);
  }
}
