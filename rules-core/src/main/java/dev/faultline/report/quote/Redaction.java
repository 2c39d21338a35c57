package dev.faultline.report.quote;

import dev.faultline.facts.logs.credentials.CredentialRedactor;
import dev.faultline.ruleset.Models;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Puts a star for each character of a credential. Formats are rendered side by side, so it locks.
 */
public final class Redaction {
  private final Models models;
  private final Map<String, String> redacted = new HashMap<>();
  private @Nullable CredentialRedactor redactor;

  public Redaction(Models models) {
    this.models = models;
  }

  /** A line or a message, by what it gives away itself. */
  public synchronized String of(String text) {
    return redacted.computeIfAbsent(text, redactor()::redact);
  }

  /** A Java file, by what takes more than a line to tell. */
  synchronized String ofJava(String source) {
    char[] shown = redactor().redactJava(source).toCharArray();
    HandedLiterals.in(source, models).stream()
        .filter(i -> shown[i] != '\n' && shown[i] != '\r')
        .forEach(i -> shown[i] = '*');
    return new String(shown);
  }

  private CredentialRedactor redactor() {
    if (redactor == null) {
      redactor = new CredentialRedactor(models);
    }
    return redactor;
  }
}
