package dev.faultline.facts.logs;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where a finding stands when the log is behind one of the project's interfaces. */
class LoggerInterfacesTest {
  @TempDir Path root;

  @Test
  void standsAtTheCallOfAnInterfaceThatIsNamedForLogging() {
    verify(
        """
        interface Audit { void note(String text); }
        static class Plain implements Audit {
          public void note(String text) { log.info("audit: {}", text); }
        }
        static class Console implements Audit {
          public void note(String text) { System.out.println(text); }
        }
        void run(Audit audit, String user, String password) {
          audit.note(user);
          audit.note(password); // finding: log-secret
        }
        """);
  }

  @Test
  void standsAtTheCallOfAnInterfaceThatOnlyRelaysMessages() {
    verify(
        """
        interface Reporter { void report(String format, Object... values); }
        static class Plain implements Reporter {
          public void report(String format, Object... values) { log.info(format, values); }
        }
        static class Silent implements Reporter {
          public void report(String format, Object... values) {}
        }
        void run(Reporter reporter, String user, String password) {
          reporter.report("as {}", user);
          reporter.report("with {}", password); // finding: log-secret
        }
        """);
  }

  @Test
  void standsAtTheCallOfAWrapperAroundALoggerInterface() {
    verify(
        """
        interface Journal {
          void log(String text);
          default void remark(String text) { log("remark: " + text); }
        }
        static class Plain implements Journal {
          public void log(String text) { log.info(text); }
        }
        void run(Journal journal, String user, String password) {
          journal.remark(user);
          journal.remark(password); // finding: log-secret
        }
        """);
  }

  @Test
  void standsInAHandlerOrAStubThatMerelyLogs() {
    verify(
        """
        interface Sender { void send(String text); }
        static class Stub implements Sender {
          public void send(String text) { log.info(text); } // finding: log-secret
        }
        static class Mail implements Sender {
          com.acme.Mailer mailer;
          public void send(String text) { mailer.send(text); }
        }
        interface Listener { void changed(String text); }
        static class Watcher implements Listener {
          public void changed(String text) { log.info("Now {}", text); } // finding: log-secret
        }
        void run(Sender sender, Listener listener, String password) {
          sender.send(password);
          listener.changed(password);
        }
        """);
  }

  @Test
  void aLoggerMayDelegateToItsOwnInterface() {
    verify(
        """
        interface JobLogger { void info(String text); }
        static class Local implements JobLogger { public void info(String text) { log.info(text); } }
        static class Both implements JobLogger {
          JobLogger first;
          JobLogger second;
          public void info(String text) { first.info(text); second.info(text); }
        }
        void run(JobLogger logger, String password) {
          logger.info(password); // finding: log-secret
        }
        """);
  }

  private void verify(String members, String... imports) {
    new Project(root).java(Logging.classWith(members, imports)).verify("log-secret");
  }
}
