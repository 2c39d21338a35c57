package dev.faultline.facts.logs;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is left of a value after code has picked from it or blanked it. */
class PartialCopiesTest {
  @TempDir Path root;

  @Test
  void aCollectorKeepsWhatItsFunctionsReturn() {
    verify(
        """
        record Line(String sku, int count, String note) {}
        void take(@RequestBody List<Line> lines) {
          log.info("{}", lines.stream().collect(Collectors.toMap(Line::sku, Line::count, (a, b) -> a)));
          log.info("{}", lines.stream().collect(Collectors.groupingBy(Line::sku, Collectors.counting())));
          log.info("{}", lines.stream().collect(Collectors.groupingBy(Line::sku))); // finding: log-body
          log.info("{}", lines.stream().collect(Collectors.toMap(Line::sku, Function.identity()))); // finding: log-body
        }
        void copy(@RequestHeader Map<String, String> all) {
          log.info("{}", all.entrySet().stream().collect(Collectors.toMap(e -> e.getKey(), e -> e.getValue()))); // finding: log-secret
        }
        void read(jakarta.servlet.http.HttpServletRequest request) {
          var names = Collections.list(request.getHeaderNames());
          log.info("{}", names.stream().collect(Collectors.toMap(name -> name, request::getHeader))); // finding: log-secret
        }
        """,
        "org.springframework.web.bind.annotation.*",
        "java.util.stream.Collectors",
        "java.util.function.Function");
  }

  @Test
  void headersAreDroppedThroughAViewOrByAFilterOnTheirNames() {
    verify(
        """
        void viaKeys(@RequestHeader Map<String, String> all, Set<String> hidden) {
          all.keySet().removeAll(hidden);
          log.info("{}", all);
        }
        void tooLate(@RequestHeader Map<String, String> all, Set<String> hidden) {
          log.info("{}", all); // finding: log-secret
          all.keySet().removeAll(hidden);
        }
        void onlyEmptyOnes(@RequestHeader Map<String, String> all) {
          all.entrySet().removeIf(entry -> entry.getValue().isEmpty());
          all.values().removeIf(Objects::isNull);
          log.info("{}", all); // finding: log-secret
        }
        void viaNames(jakarta.servlet.http.HttpServletRequest request, Set<String> shown) {
          Collections.list(request.getHeaderNames()).stream()
              .filter(shown::contains)
              .forEach(name -> log.info(request.getHeader(name)));
        }
        """,
        "org.springframework.web.bind.annotation.*");
  }

  @Test
  void aLoopOverPatternsRedactsThoughItMightRunNoRound() {
    verify(
        """
        static final Pattern PIN = Pattern.compile("(password=)[^&]*");
        void take(@RequestBody String form, List<String> fields) {
          String clean = form;
          String flat = form;
          for (String field : fields) {
            clean = clean.replaceAll(field + "=[^&]*", "***");
            flat = flat.replace(field, " ");
          }
          log.info(clean);
          log.info(flat); // finding: log-body
          log.info(PIN.matcher(form).replaceAll("$1gone"));
        }
        """,
        "org.springframework.web.bind.annotation.*",
        "java.util.regex.Pattern");
  }

  @Test
  void aFormatOrAPatternCanMask() {
    verify(
        """
        void show(String apiKey, String password) {
          log.info(String.format("%d%% %.6s", 1, apiKey));
          log.info(String.format("%.6s %s", apiKey, apiKey)); // finding: log-secret
          log.info(String.format("%.16s", apiKey)); // finding: log-secret
          log.info(String.format("%b", password));
          log.info(password.replaceAll(".", "-"));
          log.info(password.replace(".", "-")); // finding: log-secret
          log.info(password.replaceAll(".", "$0 ")); // finding: log-secret
          log.info(new StringBuilder(password).reverse().toString()); // finding: log-secret
        }
        """);
  }

  @Test
  void droppingAPrefixOfUnknownLengthLeavesTheToken() {
    verify(
        """
        void show(String authHeader, String scheme) {
          log.info(authHeader.substring(scheme.length())); // finding: log-secret
        }
        """);
  }

  @Test
  void aFieldIsBlankedLeftOutOfACopyOrReplacedByAJsonValue() {
    verify(
        """
        @Data static class Member { String name; String password; }
        static class Card { String name; String password; @JsonValue String json() { return name; } }
        void blank(Member member) {
          member.setPassword("[withheld]");
          log.info("{}", member);
        }
        void copy(Member member) {
          Member part = new Member();
          BeanUtils.copyProperties(member, part, "password");
          log.info("{}", part);
          Member whole = new Member();
          BeanUtils.copyProperties(member, whole, "name");
          log.info("{}", whole); // finding: log-secret
        }
        void write(Card card) throws Exception {
          log.info(new ObjectMapper().writeValueAsString(card));
        }
        """,
        "org.springframework.beans.BeanUtils",
        "com.fasterxml.jackson.annotation.JsonValue",
        "com.fasterxml.jackson.databind.ObjectMapper");
  }

  @Test
  void aPieceThatIsAssignedToAnIdIsNotReported() {
    verify(
        """
        void show(String authHeader) {
          String userId;
          userId = authHeader.split(":")[1];
          log.info(userId); // undecided: log-secret
        }
        """);
  }

  @Test
  void aHelperIsToldToMaskByAFlagOrByTheKey() {
    verify(
        """
        static String shown(String text, boolean hide) { if (hide) { return "***"; } return text; }
        static String under(String key, String text) { return key.endsWith("password") ? "***" : text; }
        static void print(String text, boolean hide) { if (!hide) { log.info(text); } }
        void run(String password, boolean unknown) {
          log.info(shown(password, true));
          log.info(shown(password, false)); // finding: log-secret
          log.info(shown(password, unknown)); // finding: log-secret
          log.info(under("db.password", password));
          log.info(under("db.login", password)); // finding: log-secret
          print(password, true);
          print(password, false); // finding: log-secret
        }
        """);
  }

  @Test
  void keepingTheEndsMasksAndDroppingASeparatorDoesNot() {
    verify(
        """
        void run(String apiKey) {
          System.out.printf("%.4s%n", apiKey);
          log.info(apiKey.replaceAll("^(.{2}).+(.{4})$", "$1..$2"));
          log.info(apiKey.replaceAll("^(.{8}).+(.{8})$", "$1..$2")); // finding: log-secret
          StringBuilder line = new StringBuilder().append(apiKey).append(", ");
          line.delete(line.length() - 2, line.length());
          log.info("{}", line); // finding: log-secret
        }
        """);
  }

  private void verify(String members, String... imports) {
    new Project(root).java(Logging.classWith(members, imports)).verify("log-(secret|body)");
  }
}
