package dev.faultline.facts.retries;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What limits the attempts, and what only seems to. */
class RetryLimitsTest {
  @TempDir Path folder;

  @Test
  void aCounterThatIsDeclaredBeforeTheLoopIsCounted() {
    new Project(folder)
        .java(
            Client.with(
                """
        String stock() {
          int tries = 0;
          while (tries < 8) { // finding: retry-unbounded 8 times
            try { return read(); } catch (ResourceAccessException e) { tries++; }
          }
          return "";
        }
        """))
        .verify("retry-unbounded");
  }

  @Test
  void aFailureThatDoesNotStepTheCounterHasNoLimit() {
    new Project(folder)
        .java(
            Client.with(
                """
        String stock() {
          int tries = 0;
          while (tries < 3) { // finding: retry-unbounded no limit
            try { return read(); }
            catch (HttpServerErrorException e) { tries++; }
            catch (ResourceAccessException e) { System.err.println("down"); }
          }
          return "";
        }
        """))
        .verify("retry-unbounded");
  }

  @Test
  void theSizeOfAListIsALimitOnlyIfTheRoundsChangeIt() {
    new Project(folder)
        .java(
            Client.with(
                """
        String checked(List<String> items) {
          if (items.size() > 50) throw new IllegalArgumentException();
          try { return read(); } catch (ResourceAccessException e) {
            return checked(items); // finding: retry-unbounded no limit
          }
        }
        String collected(List<Exception> failures) {
          if (failures.size() > 2) throw new IllegalStateException();
          try { return read(); } catch (ResourceAccessException e) {
            failures.add(e);
            return collected(failures);
          }
        }
        """))
        .verify("retry-unbounded");
  }

  @Test
  void aTimestampInTheRequestIsNoDeadline() {
    new Project(folder)
        .java(
            Client.with(
                """
        void stock() throws Exception {
          while (true) { // finding: retry-unbounded no limit
            URI stamped = URI.create("https://shop.example.com/stock?at=" + System.currentTimeMillis());
            var answer = jdk.send(HttpRequest.newBuilder(stamped).build(), HttpResponse.BodyHandlers.ofString());
            if (answer.statusCode() < 500) return;
          }
        }
        """))
        .verify("retry-unbounded");
  }

  @Test
  void aHelperMayGiveWritesOneAttempt() {
    new Project(folder)
        .java(
            Client.with(
                """
        static final Set<HttpMethod> SAFE = Set.of(HttpMethod.GET, HttpMethod.HEAD);
        String call(HttpMethod method) {
          int allowed = SAFE.contains(method) ? 3 : 1;
          for (int attempt = 1; ; attempt++) {
            try { return rest.method(method).uri("/orders").retrieve().body(String.class); }
            catch (ResourceAccessException e) { if (attempt >= allowed) throw e; }
          }
        }
        void both() { call(HttpMethod.GET); call(HttpMethod.POST); }
        """,
                "org.springframework.http.HttpMethod"))
        .verify("retry-on-write");
  }

  @Test
  void aCallersOptionsDecideWhetherItsRequestIsRepeated() {
    new Project(folder)
        .java(
            Client.with(
                """
        record Options(boolean repeatable) {}
        String run(Options options, Supplier<String> call) {
          for (int attempt = 1; ; attempt++) {
            try { return call.get(); }
            catch (ResourceAccessException e) { if (!options.repeatable() || attempt == 3) throw e; }
          }
        }
        void careful() { run(new Options(false), () -> write()); }
        void careless() { run(new Options(true), () -> write()); } // finding: retry-on-write
        """))
        .verify("retry-on-write");
  }

  @Test
  void aCounterMayLiveInAnArray() {
    new Project(folder)
        .java(
            Client.with(
                """
        String stock() {
          int[] tries = {0};
          while (tries[0] < 3) {
            try { return read(); } catch (ResourceAccessException e) { tries[0]++; }
          }
          return "";
        }
        """))
        .verify("retry-unbounded");
  }
}
