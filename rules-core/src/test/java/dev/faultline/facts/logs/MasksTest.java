package dev.faultline.facts.logs;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MasksTest {
  @TempDir Path root;

  @Test
  void countsTheCharactersThatAMaskLeaves() {
    verify(
        """
        void run(String token, String password) {
          log.info("{}", ends(token, 4));
          log.info("{}", ends(token, 6)); // finding: log-secret
          log.info("{}", token.substring(0, Math.min(10, token.length())));
          log.info("{}", token.substring(0, 16) + "..."); // finding: log-secret
          log.info("{}", ends(password, 1)); // finding: log-secret no character
        }
        static String ends(String text, int keep) {
          return text.substring(0, keep) + "****" + text.substring(text.length() - keep);
        }
        """);
  }

  @Test
  void judgesAHelperByItsCode() {
    verify(
        """
        void run(String apiKey) {
          log.info("{}", mask(apiKey)); // finding: log-secret
          String token = label(apiKey);
          log.info("{} {}", token, starred(apiKey));
          log.info("{} {}", DigestUtils.sha256Hex(apiKey), apiKey.replaceAll(".", "*"));
        }
        static String mask(String text) {
          return text.replace('\\n', ' ');
        }
        static String label(String text) {
          return "..." + text.substring(text.length() - 4);
        }
        static String starred(String text) {
          char[] letters = text.toCharArray();
          Arrays.fill(letters, 2, letters.length, '*');
          return new String(letters);
        }
        """,
        "org.apache.commons.codec.digest.DigestUtils");
  }

  @Test
  void allowsAMaskToPassShortAndEmptyTextThrough() {
    verify(
        """
        void run(String token, String password) {
          log.info("{} {}", shortened(token), overwritten(token));
          log.info("{}", hidden(password));
          log.info("{}", shortened(password)); // finding: log-secret
        }
        static String shortened(String text) {
          if (text == null || text.length() <= 8) {
            return text;
          }
          return text.substring(0, 4) + "...";
        }
        static String overwritten(String text) {
          String shown = text;
          if (text.length() > 6) {
            shown = text.substring(0, 6);
          }
          return shown;
        }
        static String hidden(String text) {
          return text.isEmpty() ? text : "****";
        }
        """);
  }

  @Test
  void endsAtAPositionThatALoopComputes() {
    verify(
        """
        void run(String password) {
          int end = password.length();
          while (end > 0 && password.charAt(end - 1) == ' ') {
            end = end - 1;
          }
          log.info("{}", password.substring(0, end)); // undecided: log-secret
        }
        """);
  }

  @Test
  void measuresMasksOfOtherShapes() {
    verify(
        """
        void run(String token, String password) {
          log.info("{}", new StringBuilder().append(token, 0, 4).append("***"));
          log.info("{}", token.replaceAll("(?<=.{4}).(?=.{4})", "*"));
          log.info("{}", token.replaceAll("(?<=.{20}).", "*")); // finding: log-secret
          log.info("{}", token.charAt(0) + "***");
          log.info("{}", password.charAt(0) + "***"); // finding: log-secret
        }
        """);
  }

  @Test
  void readsAProjectsOwnTestForEmptiness() {
    verify(
        """
        static boolean isEmpty(Object text) { return text == null || "".equals(text); }
        void run(String apiKey) {
          if (isEmpty(apiKey)) {
            log.error(apiKey + " is required");
          } else {
            log.info("Using " + apiKey); // finding: log-secret
          }
        }
        """);
  }

  @Test
  void reportsAPasswordThatIsRejectedAsTooShort() {
    verify(
        """
        void run(String password) {
          if (password.length() < 8) {
            log.warn("Too short: {}", password); // finding: log-secret
          }
        }
        """);
  }

  @Test
  void setLengthMasksWhatABufferHoldsByThen() {
    verify(
        """
        static String head(String text, int length) {
          StringBuilder buffer = new StringBuilder(text);
          if (buffer.length() > length) buffer.setLength(length);
          return buffer.append("...").toString();
        }
        static StringBuilder start(String text) {
          StringBuilder buffer = new StringBuilder(text);
          buffer.setLength(4);
          return buffer;
        }
        void run(String token, String password) {
          log.info("{}", start(token));
          log.info(head(token, 4));
          log.info(head(token, 20)); // finding: log-secret
          log.info(head(password, 4)); // finding: log-secret
          StringBuilder line = new StringBuilder();
          line.append(password);
          line.setLength(0);
          log.info("{}", line);
          line.append(token);
          log.info("{}", line); // finding: log-secret
        }
        """);
  }

  @Test
  void setLengthMasksNothingIfItMayNotRunOrOnlyTrims() {
    verify(
        """
        void sometimes(String token, boolean brief) {
          StringBuilder line = new StringBuilder(token);
          if (brief) line.setLength(4);
          log.info("{}", line); // finding: log-secret
        }
        void trimmed(String token, String separator) {
          StringBuilder line = new StringBuilder(token).append(separator);
          line.setLength(line.length() - separator.length());
          log.info("{}", line); // finding: log-secret
        }
        void reused(List<String> users, String token) {
          StringBuilder line = new StringBuilder();
          for (String user : users) {
            line.setLength(0);
            line.append(user).append(token);
            log.info("{}", line); // finding: log-secret
            line.setLength(0);
          }
        }
        void withTail(String token) {
          StringBuilder line = new StringBuilder(token);
          line.setLength(6);
          line.append(token.substring(token.length() - 6));
          log.info("{}", line); // finding: log-secret
        }
        """);
  }

  @Test
  void aHashingHelperThatSwallowsItsFailureStillHashes() {
    verify(
        """
        static String md5(String text) {
          String result = null;
          try {
            result = new String(text);
            result = HexFormat.of().formatHex(java.security.MessageDigest.getInstance("MD5").digest(result.getBytes()));
          } catch (Exception e) {
          }
          return result;
        }
        void run(String password) { log.info(md5(password)); }
        """);
  }

  private void verify(String members, String... imports) {
    new Project(root).java(Logging.classWith(members, imports)).verify("log-(secret|device-id)");
  }
}
