package dev.faultline.fix;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.faultline.facts.logs.credentials.CredentialRedactor;
import dev.faultline.report.Escapes;
import dev.faultline.ruleset.Models;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.diff.EditList;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.jgit.util.QuotedString;

/** Shows a change as {@code git diff} would, with stars for credentials. */
final class UnifiedDiff {
  private static final Pattern PLAIN_RUN = Pattern.compile("[^\\t\\r\\n]++|\\r(?!\\n)");
  private static final int JAVA_CONTEXT = 3;

  private final CredentialRedactor redactor;

  UnifiedDiff(Models models) {
    this.redactor = new CredentialRedactor(models);
  }

  String of(String path, String before, String after) {
    boolean java = path.endsWith(".java");
    EditList edits = new HistogramDiff().diff(RawTextComparator.DEFAULT, raw(before), raw(after));
    ByteArrayOutputStream hunks = new ByteArrayOutputStream();
    try (DiffFormatter formatter = new DiffFormatter(hunks)) {
      // The lines beside a setting may hold a secret in any syntax.
      formatter.setContext(java ? JAVA_CONTEXT : 0);
      formatter.format(edits, raw(shown(before, java)), raw(shown(after, java)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return "--- %s\n+++ %s\n%s"
        .formatted(quoted("a/" + path), quoted("b/" + path), printable(hunks.toString(UTF_8)));
  }

  private String shown(String text, boolean java) {
    return redactor.redact(java ? redactor.redactJava(text) : text);
  }

  /** Tabs and line ends stay, so that the diff applies. */
  private static String printable(String diff) {
    return PLAIN_RUN
        .matcher(diff)
        .replaceAll(run -> Matcher.quoteReplacement(Escapes.terminal(run.group())));
  }

  private static String quoted(String path) {
    return QuotedString.GIT_PATH_MINIMAL.quote(path);
  }

  private static RawText raw(String text) {
    return new RawText(text.getBytes(UTF_8));
  }
}
