package dev.faultline.facts.logs;

import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Models;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds text in the format of a provider's credential or of a JWT. */
final class CredentialFormats {
  /** How a JSON object starts in Base64. */
  private static final String JWT_START = "eyJ";

  private static final Format JWT =
      new Format(
          JWT_START, Pattern.compile("[\\w-]++={0,2}\\.ey[\\w-]++={0,2}\\.[\\w-]*+"), "a JWT");

  private final List<Format> formats = new ArrayList<>(List.of(JWT));

  /** One kind of credential. The name has its article. */
  record Format(String prefix, Pattern rest, String name) {
    boolean isJwt() {
      return prefix.equals(JWT_START);
    }
  }

  /** A stretch of text in one format. The end is exclusive. */
  record Occurrence(Format format, int start, int end) {}

  CredentialFormats(Models models) {
    for (Model model : models.role("credential-format")) {
      Pattern rest =
          Pattern.compile("(?:" + model.text("rest", "[\\w-]{16,}") + ")(?![0-9A-Za-z])");
      formats.add(
          new Format(model.signature().toString(), rest, model.text("name", "a credential")));
    }
  }

  List<Occurrence> in(String text) {
    List<Occurrence> found = new ArrayList<>();
    for (Format format : formats) {
      int start = text.indexOf(format.prefix());
      while (start >= 0) {
        int end = start + format.prefix().length();
        if (startsWord(text, start)) {
          Matcher rest = format.rest().matcher(text).region(end, text.length());
          if (rest.lookingAt()) {
            end = rest.end();
            found.add(new Occurrence(format, start, end));
          }
        }
        start = text.indexOf(format.prefix(), end);
      }
    }
    return found;
  }

  private static boolean startsWord(String text, int start) {
    boolean afterEscape = start > 1 && text.charAt(start - 2) == '\\';
    char before = start == 0 || afterEscape ? ' ' : text.charAt(start - 1);
    return before > 127 || !(Character.isLetterOrDigit(before) || before == '_' || before == '-');
  }
}
