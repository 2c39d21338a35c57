package dev.faultline.facts.retries.simulation;

import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.RetryWords;
import dev.faultline.program.Words;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Picks the code that a provider would answer with. Every provider has its own, so the constants
 * that the sources compare it with are the guide.
 */
final class Codes {
  private static final Object UNNAMED_NUMBER = 987_654L;
  private static final Object UNNAMED_TEXT = "UNNAMED_FAILURE";

  private final RetryWords words;

  Codes(RetryWords words) {
    this.words = words;
  }

  /** The value of a code property after an outcome, or null if there is no telling. */
  @Nullable Object of(String property, List<Object> comparedWith, Outcome outcome) {
    if (outcome.isIoFailure() || comparedWith.isEmpty()) {
      return null;
    }
    boolean numeric = comparedWith.get(0) instanceof Long;
    boolean isStatus = Words.has(property, "status");
    if (isStatus && !numeric) {
      // Texts such as DONE and PENDING are the state of a job, which polling reads.
      return null;
    }
    if (comparedWith.stream().anyMatch(Codes::isErrorStatus)
        || (isStatus && comparedWith.contains(200L))) {
      return asStatus(comparedWith, outcome, isStatus);
    }
    return ofProvider(comparedWith, outcome);
  }

  /** The whole body, where the sources compare it with a text such as "success"; else null. */
  @Nullable Object ofBody(List<Object> comparedWith, Outcome outcome) {
    Object success = first(comparedWith, "reply-success-code");
    return success == null || outcome == Outcome.SUCCESS ? success : UNNAMED_TEXT;
  }

  private Object asStatus(List<Object> comparedWith, Outcome outcome, boolean isStatus) {
    Object success = first(comparedWith, "reply-success-code");
    if (outcome == Outcome.SUCCESS && success != null) {
      return success;
    }
    long status =
        isStatus
            ? outcome.status()
            : switch (outcome) {
              case BUSINESS_FAILURE -> 422;
              case TOKEN_EXPIRED -> 401;
              case PROVIDER_ERROR -> 500;
              default -> outcome.status();
            };
    return comparedWith.get(0) instanceof Long ? (Object) status : String.valueOf(status);
  }

  private Object ofProvider(List<Object> comparedWith, Outcome outcome) {
    boolean numeric = comparedWith.get(0) instanceof Long;
    Object named =
        switch (outcome) {
          case SUCCESS ->
              Objects.requireNonNullElse(
                  first(comparedWith, "reply-success-code"), numeric ? (Object) 0L : "0");
          case TOKEN_EXPIRED ->
              comparedWith.stream().filter(this::isAboutToken).findFirst().orElse(null);
          case PROVIDER_ERROR ->
              comparedWith.stream().filter(this::isOtherError).findFirst().orElse(null);
          default -> null;
        };
    return named != null ? named : numeric ? UNNAMED_NUMBER : UNNAMED_TEXT;
  }

  private boolean isAboutToken(Object code) {
    return words.isCode(code, "token-expired-code")
        || (code instanceof String text && words.says(text, "token-word"));
  }

  private boolean isOtherError(Object code) {
    return !isAboutToken(code)
        && !words.isCode(code, "reply-success-code")
        && !words.isCode(code, "rate-limit-code");
  }

  private @Nullable Object first(List<Object> codes, String role) {
    return codes.stream().filter(code -> words.isCode(code, role)).findFirst().orElse(null);
  }

  private static boolean isErrorStatus(Object code) {
    return code.toString().matches("[45]\\d\\d");
  }
}
