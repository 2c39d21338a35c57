package dev.faultline.ruleset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.faultline.FaultlineException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakesTest {
  @TempDir Path folder;

  private String mistakes(String yaml) throws IOException {
    return mistakesIn(Files.writeString(folder.resolve("team.yml"), yaml));
  }

  private String mistakesIn(Path file) {
    FaultlineException thrown =
        catchThrowableOfType(FaultlineException.class, () -> RulesetLoader.load(file.toString()));
    assertThat(thrown).isNotNull();
    return String.valueOf(thrown.getMessage()).replace(folder + File.separator, "");
  }

  @Test
  void allComeAtOnceWithTheirPlaces() throws IOException {
    assertThat(
            mistakes(
                """
                exlude: [old]
                models:
                  http-wirte: ["com.acme.Gateway#charge"]
                  http-read: ["com.acme.Gateway.find"]
                rules:
                  log-secrets: off
                  log-body: warn
                  retry-unbounded: {options: {maxAtempts: 3}}
                  log-body: off
                """))
        .isEqualTo(
            """
            The ruleset has 6 mistakes:
            team.yml:1:1: Unknown key 'exlude'. Did you mean 'exclude'?
            team.yml:3:3: Unknown role 'http-wirte'. Did you mean 'http-write'?
            team.yml:4:15: A # stands before a method's name. Did you mean 'com.acme.Gateway#find'?
            team.yml:6:3: Unknown rule 'log-secrets'. Did you mean 'log-secret'?
            team.yml:8:31: Unknown option 'maxAtempts'. Did you mean 'maxAttempts'?
            team.yml:9:3: Duplicate key 'log-body'. It is also on line 7.""");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          [a, b] => 1:1: Expected keys with values, but found a list.
          version: 2 => 1:10: Expected version 1
          extends: recomended => Did you mean 'recommended'?
          extends: teem.yml => There is no file teem.yml. Did you mean 'team.yml'?
          extends: classpath:acme.yml => No jar has 'acme.yml'
          extends: https://rules.invalid/a.yml => never fetched
          extends: team.yml => extend each other: team.yml -> team.yml
          exclude: **/old/** => Put quotes around
          exclude: !old => no YAML tags
          exclude: "!old" => no !, ? or []
          exclude: ../old => cannot lead out
          models: {http-write: [@a.B]} => Put quotes around
          models: {http-write: "a.B#c(int"} => Bad signature
          models: {http-write: "a.B#{c,d"} => a { without a }
          models: {http-write: {url: 0}} => needs 'match'
          models: {http-write: {match: "a.B#c", ulr: 0}} => Did you mean 'url'?
          models: {incoming: {match: "a.B#c", part: bdy}} => Did you mean 'body'?
          models: {incoming: {match: "a.B#c", name: first}} => Expected a whole number
          models: {credential-format: {match: ak_, rest: "[a"}} => Bad regular expression
          models: {credential-format: {match: ak_, rest: "(a+)+b"}} => could run away
          models: {credential-format: {match: ak_, rest: "a*a*a*b"}} => could run away
          models: {secret-name: "{iban,}"} => a word in each alternative
          models: {computes: "a.B#c"} => Write the entry as {match: ..., as: ...}
          models: {stores: {match: "a.B#c", value: second}} => a part of a call
          roles: {http-write: {about: Mine.}} => exists already
          types: {a.B: {returns: {c: "a.C<"}}} => Expected a type
          rules: [log-body] => Expected keys with values
          rules: {log-body: warn} => Did you mean 'warning'?
          rules: {log-body: } => Expected a level
          rules: {log-body: {options: {a: 1}}} => has no options
          rules: {retry-unbounded: {options: {maxAttempts: many}}} => a whole number of at least 1, but found 'many'
          rules: {callback-not-idempotent: {options: {listeners: 2}}} => true or false
          rules: {log-body: {forbid: {name: a}, message: m}} => is a built-in rule
          rules: {own: {forbid: {name: a}}} => needs a 'message'
          rules: {own: {message: m}} => exactly one of
          rules: {"o w": {forbid: {name: a}, message: m}} => a rule id
          rules: {own: {forbid: "a.B#c", message: m}} => Expected a selector
          rules: {own: {forbid: {}, message: m}} => Expected a selector
          rules: {own: {forbid: {call: []}, message: m}} => 'call' needs a value
          rules: {own: {forbid: {cal: "a.B#c"}, message: m}} => Did you mean 'call'?
          rules: {own: {forbid: {package: a..web}, message: m}} => Expected a package
          rules: {own: {forbid: {is: http-requests}, message: m}} => Did you mean 'http-request'?
          rules: {own: {forbid: {name: a}, before: {name: b}, message: m}} => 'before' goes with 'each'
          rules: {log-body: {error-for: money}} => 'error-for' goes with 'level'
          rules: {log-body: {level: warning, error-for: mony}} => Did you mean 'money'?
          rules: {own: {each: {name: a}, require: {name: b}, decide: {name: c}, message: m}} => Did you mean 'decides'?
          rules: {own: {each: {name: a}, require: {name: b}, before: {name: c}, always: true, message: m}} => need a rule each
          rules: {own: {each: {name: a}, require: {name: b}, argument: 1, message: m}} => an 'each' that picks calls
          rules: {own: {forbid: {declared: privat method}, message: m}} => 1:34: Unknown word 'privat'. Did you mean 'private'?
          rules: {own: {forbid: {without: retryFor}, message: m}} => 'without' goes with 'annotated'
          rules: {own: {forbid: {catch: Error}, message: m}} => 'catch' goes directly under 'each'
          rules: {own: {forbid: {call: 'A#b', declared: method}, message: m}} => 'declared' picks no calls
          rules: {own: {forbid: {word: 'am*'}, message: m}} => Expected a word such as amount
          rules: {own: {each: {name: a}, message: m}} => needs 'require'
          rules: {own: {flow: {from: {name: a}}, message: m}} => needs 'to'
          rules: {log-body: {examples: {bad: {path: ../A.java, code: a}}}} => a relative path
          overrides: {rules: {log-body: off}} => needs 'paths' and 'rules'
          overrides: {paths: a, rules: {log-bdy: off}} => Did you mean 'log-body'?
          """)
  void eachNamesItsCause(String yaml, String expected) throws IOException {
    assertThat(mistakes(yaml))
        .startsWith("The ruleset has a mistake:\nteam.yml:1:")
        .contains(expected);
  }

  @Test
  void aCycleThroughOtherFilesIsSpelledOut() throws IOException {
    Files.writeString(folder.resolve("other.yml"), "extends: team.yml");
    assertThat(mistakes("extends: other.yml"))
        .contains(
            "other.yml:1:10: These files extend each other: team.yml -> other.yml -> team.yml");
  }

  @Test
  void aRuleThatAMissingFileMayDefineIsNoFurtherMistake() throws IOException {
    assertThat(mistakes("extends: acme.yml\nrules: {no-md5: off}"))
        .startsWith("The ruleset has a mistake");
  }

  @Test
  void aSecondDocumentIsNotSilentlyDropped() throws IOException {
    assertThat(mistakes("exclude: a\n---\nexclude: b"))
        .contains("3:1: A ruleset is one YAML document");
  }

  @Test
  void anAliasBombIsRefused() throws IOException {
    StringBuilder yaml = new StringBuilder("a0: &a0 [x, x]\n");
    for (int i = 1; i < 40; i++) {
      yaml.append("a%d: &a%d [*a%d, *a%d, *a%d]\n".formatted(i, i, i - 1, i - 1, i - 1));
    }
    assertThat(mistakes(yaml.toString())).contains("With its aliases written out");
  }

  @Test
  void inputPastALimitIsRefused() throws IOException {
    assertThat(mistakes("exclude: " + "[".repeat(5000))).contains("nested more than 40 deep");
    assertThat(mistakes("exclude: '" + "{a,b}".repeat(60) + "'"))
        .contains("more than 4096 alternatives");
    assertThat(mistakes("# " + "x".repeat(1 << 20))).contains("larger than 1 MiB");
  }

  @Test
  void textInAnotherEncodingIsRefused() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("team.yml"), "exclude: größe", StandardCharsets.ISO_8859_1);
    assertThat(mistakesIn(file)).contains("is not UTF-8 text");
  }
}
