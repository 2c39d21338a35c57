package dev.faultline.facts.logs.credentials;

import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Models;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds text in the format of a provider's credential or of a JWT. */
final class CredentialFormats {
  /** How a JSON object starts in Base64. */
  private static final String JWT_START = "eyJ";

  private static final Format JWT =
      new Format(
          JWT_START, Pattern.compile("[\\w-]++={0,2}\\.ey[\\w-]++={0,2}\\.[\\w-]*+"), "a JWT");

  /** The formats by the first character of their prefix, so that a text is read only once. */
  private final Map<Character, List<Format>> formats = new HashMap<>();

  private final BitSet initials = new BitSet();

  /** One kind of credential. The name has its article. */
  record Format(String prefix, Pattern rest, String name) {
    boolean isJwt() {
      return prefix.equals(JWT_START);
    }
  }

  /** A stretch of text in one format. The end is exclusive. */
  record Occurrence(Format format, int start, int end) {}

  CredentialFormats(Models models) {
    add(JWT);
    for (Model model : models.role("credential-format")) {
      Pattern rest =
          Pattern.compile("(?:" + model.text("rest", "[\\w-]{16,}") + ")(?![0-9A-Za-z])");
      add(new Format(model.signature().toString(), rest, model.text("name", "a credential")));
    }
  }

  private void add(Format format) {
    char initial = format.prefix().charAt(0);
    initials.set(initial);
    formats.computeIfAbsent(initial, key -> new ArrayList<>()).add(format);
  }

  List<Occurrence> in(String text) {
    List<Occurrence> found = new ArrayList<>();
    Map<Format, Integer> ends = new HashMap<>();
    for (int start = 0; start < text.length(); start++) {
      if (!initials.get(text.charAt(start)) || !startsWord(text, start)) {
        continue;
      }
      for (Format format : formats.getOrDefault(text.charAt(start), List.of())) {
        if (text.startsWith(format.prefix(), start) && start >= ends.getOrDefault(format, 0)) {
          Matcher rest =
              format.rest().matcher(text).region(start + format.prefix().length(), text.length());
          if (rest.lookingAt()) {
            found.add(new Occurrence(format, start, rest.end()));
            ends.put(format, rest.end());
          }
        }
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
