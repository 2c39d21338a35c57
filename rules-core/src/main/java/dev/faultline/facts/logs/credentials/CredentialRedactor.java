package dev.faultline.facts.logs.credentials;

import dev.faultline.facts.logs.names.SensitiveNames;
import dev.faultline.ruleset.Models;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Hides the credentials in source text that a report is about to show. Not thread-safe. */
public final class CredentialRedactor {
  private static final Pattern LINE = Pattern.compile("[^\\r\\n]++");
  private static final String NAME = "(?<![\\w.-])(?<name>[\\w.-]++)";
  private static final String QUOTED = "\"(?<value>(?:[^\"\\\\]|\\\\.)*+)";

  /** Ways in which a name is given a value, in Java, JSON, URLs, headers, commands and settings. */
  private static final List<Pattern> NAMED_VALUES =
      Stream.of(
              NAME
                  + "(?:\"\\s*+[:,]|\\s*+(?:[=:(]|[=!]=)|(?:\\(\\))?\\.equals\\w*+\\()\\s*+"
                  + QUOTED,
              "\"(?<value>[^\"]*+)\"\\.equals\\w*+\\((?<name>[\\w.]++)",
              NAME + "\\\\\"\\s*+:\\s*+\\\\\"(?<value>[^\"\\\\]*+)",
              NAME + "\\s*+[=:]\\s*+'(?<value>[^']*+)",
              "[?&;\"](?<name>[\\w.-]++)=(?<value>[^&;\"\\s{%$][^&;\"\\s]*+)",
              "\\$\\{(?<name>[\\w.-]++):(?<value>[^}]*+)",
              "[{,]\\s*+(?<name>[\\w.-]++):\\s++(?<value>[^\\s\"'${\\[,}][^,}\"]*+)(?=[,}])",
              "\\s--(?<name>[\\w-]++)[ =](?<value>[^\\s\"'$%{-][^\\s\"']*+)",
              "[\"'](?<name>[\\w-]++): *+(?<value>[\\w-]++=[^\\s\"'%{][^\"']*+)",
              "<(?<name>[\\w.-]++)>(?<value>[^<$]*+)",
              "^[\\s#-]*+(?<name>[\\w.-]++)(?::\\s++|=|\\s=\\s)(?<value>[^\\s\"'$][^;(]*+)$")
          .map(Pattern::compile)
          .toList();

  /**
   * Values that are credentials by their position or look: after a scheme, in a URL, or key
   * material.
   */
  private static final List<Pattern> BARE_VALUES =
      Stream.of(
              "\\b(?:Bearer|Basic) (?=[\\w.~+/=-]*[0-9=])(?<value>[\\w.~+/=-]{8,}+)",
              "(?<![0-9A-Za-z+/])(?=[A-Za-z+/]*+[0-9])(?<value>[0-9A-Za-z+/]{60,}+={0,2})",
              "\\bjdbc:oracle:\\w++:\\w++/(?<value>[^@\\s]++)@",
              "\\s(?:-u|--user) ['\\\\\"]*+[^\\s:\"]++:(?<value>[^\\s\"']++)",
              "/(?:web)?hooks?/(?:\\d++/)?(?=[a-zA-Z_-]*+\\d)(?<value>[\\w-]{24,}+)",
              "://[^/:@\\s\"]*+:(?<value>[^/@\\s\"]++)@",
              "(?<![0-9A-Za-z+])(?=[A-Za-z+]*+[0-9])(?<value>[0-9A-Za-z+]{32,}+[0-9A-Za-z+/]*+={0,2})(?=[\"'\\\\]|$)")
          .map(Pattern::compile)
          .toList();

  private final SensitiveNames vocabulary;
  private final CredentialFormats formats;

  public CredentialRedactor(Models models) {
    this.vocabulary = new SensitiveNames(models);
    this.formats = new CredentialFormats(models);
  }

  /** The text with a star for each character of a credential, so that lines and columns stay. */
  public String redact(String text) {
    return LINE.matcher(text)
        .replaceAll(line -> Matcher.quoteReplacement(redactLine(line.group())));
  }

  /** A Java file with stars for the credentials that take more than one line's patterns to find. */
  public String redactJava(String source) {
    BitSet hidden = SecretLiterals.in(source, vocabulary);
    JoinedText joined = JoinedText.ofJava(source);
    for (CredentialFormats.Occurrence found : formats.in(joined.text())) {
      IntStream.range(found.start(), found.end()).map(joined::offsetOf).forEach(hidden::set);
    }
    char[] shown = source.toCharArray();
    hidden.stream().filter(i -> shown[i] != '\n' && shown[i] != '\r').forEach(i -> shown[i] = '*');
    return new String(shown);
  }

  private String redactLine(String line) {
    char[] shown = line.toCharArray();
    formats.in(line).forEach(each -> Arrays.fill(shown, each.start(), each.end(), '*'));
    for (Pattern pattern : NAMED_VALUES) {
      Matcher pair = pattern.matcher(line);
      // A value can hold a pair of its own, so the search goes on right after the name.
      for (int from = 0; pair.find(from); from = Math.min(pair.end("name"), pair.end("value"))) {
        if (vocabulary.isSecret(pair.group("name"))
            && !isScheme(pair.group("value"))
            && !followsLiteral(line, pair.start("value"))) {
          Arrays.fill(shown, pair.start("value"), pair.end("value"), '*');
        }
      }
    }
    for (Pattern pattern : BARE_VALUES) {
      for (Matcher bare = pattern.matcher(line); bare.find(); ) {
        Arrays.fill(shown, bare.start("value"), bare.end("value"), '*');
      }
    }
    return new String(shown);
  }

  /**
   * Whether the sign before an offset is the closing quote of a literal, as in {@code "token=" +
   * x}.
   */
  private static boolean followsLiteral(String line, int offset) {
    if (!line.startsWith("\"", offset - 1) || line.startsWith("\\", offset - 2)) {
      return false;
    }
    boolean open = false;
    for (int i = 0; i < offset; i += line.charAt(i) == '\\' ? 2 : 1) {
      open ^= line.charAt(i) == '"';
    }
    return !open;
  }

  /** Whether the value is only the scheme that comes before a credential. */
  private static boolean isScheme(String value) {
    return value.equals("Bearer ") || value.equals("Basic ");
  }
}
