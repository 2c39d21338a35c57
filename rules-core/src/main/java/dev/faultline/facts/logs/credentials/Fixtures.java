package dev.faultline.facts.logs.credentials;

import dev.faultline.program.Words;
import dev.faultline.ruleset.Models;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.source.Hashes;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import dev.faultline.source.Workers;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Observes the credential-shaped text in test sources and test resources. */
public final class Fixtures {
  private static final int SHORTEST_SIGNATURE = 40;
  private static final int PLACEHOLDER_RUN = 6;
  private static final int SHORTEST_EMBEDDED_WORD = 4;
  private static final Pattern ISSUER = Pattern.compile("\"iss\"\\s*:\\s*\"([^\"]+)\"");
  private static final Pattern EXPIRY = Pattern.compile("\"exp\"\\s*:\\s*\"?(\\d{1,18})");
  private static final Pattern UNSIGNED = Pattern.compile("(?i)\"alg\"\\s*:\\s*\"none\"");

  private final Models models;
  private final CredentialFormats formats;

  private Fixtures(Models models) {
    this.models = models;
    this.formats = new CredentialFormats(models);
  }

  /** The facts about the tests. They need no program, so editing a test voids no cached finding. */
  public static List<Object> in(Sources sources, Ruleset ruleset) {
    List<SourceFile> files = sources.all().stream().filter(SourceFile::isTest).toList();
    if (files.isEmpty() || !ruleset.isOn("fixture-real-credential")) {
      return List.of();
    }
    Fixtures fixtures = new Fixtures(ruleset.models());
    Map<SourceFile, List<Object>> facts = new ConcurrentHashMap<>();
    Workers.forEach(files, file -> facts.put(file, fixtures.factsIn(file, sources.text(file))));
    return files.stream().flatMap(file -> facts.getOrDefault(file, List.of()).stream()).toList();
  }

  private List<Object> factsIn(SourceFile file, String written) {
    JoinedText joined = file.isJava() ? JoinedText.ofJava(written) : JoinedText.of(written);
    List<Object> facts = new ArrayList<>();
    for (CredentialFormats.Occurrence found : formats.in(joined.text())) {
      CredentialFormats.Format format = found.format();
      String text = joined.text().substring(found.start(), found.end());
      Place place = new Place(file, joined.span(found.start(), found.end()), "");
      FixtureLiteral literal =
          new FixtureLiteral(place, format.name(), format.isJwt(), fingerprint(text));
      facts.add(literal);
      // A JWT's claims are Base64, in which words and runs turn up by chance.
      int randomPart = format.isJwt() ? text.lastIndexOf('.') + 1 : format.prefix().length();
      if (isMadeUp(text.substring(randomPart))) {
        facts.add(new FixtureLiteral.PlaceholderMark(literal));
      }
      if (format.isJwt()) {
        describeJwt(literal, text.split("\\.", -1), facts);
      }
    }
    return facts;
  }

  private void describeJwt(FixtureLiteral literal, String[] parts, List<Object> facts) {
    if (parts[2].length() >= SHORTEST_SIGNATURE && !UNSIGNED.matcher(decode(parts[0])).find()) {
      facts.add(new FixtureLiteral.JwtSignature(literal));
    }
    String claims = decode(parts[1]);
    Matcher expiry = EXPIRY.matcher(claims);
    if (expiry.find() && Long.parseLong(expiry.group(1)) < Instant.now().getEpochSecond()) {
      facts.add(new FixtureLiteral.JwtExpired(literal));
    }
    Matcher issuer = ISSUER.matcher(claims);
    if (issuer.find()) {
      boolean placeholder =
          Stream.of("placeholder-word", "placeholder-issuer")
              .anyMatch(role -> Words.hasAny(issuer.group(1), models.words(role)));
      facts.add(new FixtureLiteral.JwtIssuer(literal, placeholder));
    }
  }

  private boolean isMadeUp(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    return hasRun(lower, 0)
        || hasRun(lower, 1)
        || models.words("documented-credential").stream().anyMatch(text::contains)
        || models.words("placeholder-word").stream()
            .anyMatch(word -> word.length() >= SHORTEST_EMBEDDED_WORD && lower.contains(word));
  }

  /** Whether it has a run such as {@code xxxxxx} (step 0) or {@code 123456} (step 1). */
  private static boolean hasRun(String text, int step) {
    int run = 1;
    for (int i = 1; i < text.length() && run < PLACEHOLDER_RUN; i++) {
      run = text.charAt(i) - text.charAt(i - 1) == step ? run + 1 : 1;
    }
    return run == PLACEHOLDER_RUN;
  }

  private static String decode(String part) {
    try {
      return new String(Base64.getUrlDecoder().decode(part), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException notBase64) {
      return "";
    }
  }

  private static String fingerprint(String text) {
    return Hashes.hex(text).substring(0, 8);
  }
}
