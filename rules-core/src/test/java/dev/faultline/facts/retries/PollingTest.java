package dev.faultline.facts.retries;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What polling does once its token is refused. */
class PollingTest {
  @TempDir Path folder;

  @Test
  void aLoopThatOnlySlowsDownCarriesOn() {
    new Project(folder)
        .java(
            Client.with(
                """
        int pause = 1;
        void watch() throws Exception {
          while (true) {
            if (fetch().statusCode() == 401) pause = 60; // finding: polling-after-auth-failure After 401, the loop
            Thread.sleep(pause);
          }
        }
        """))
        .verify("polling-.*");
  }

  @Test
  void skippingSomeRunsCarriesOn() {
    new Project(folder)
        .java(
            Client.with(
                """
        AtomicInteger pauses = new AtomicInteger();
        @Scheduled(fixedRate = 1)
        void watch() throws Exception {
          if (pauses.getAndDecrement() > 0) return;
          if (fetch().statusCode() == 401) pauses.set(20); // finding: polling-after-auth-failure
        }
        """,
                "org.springframework.scheduling.annotation.Scheduled"))
        .verify("polling-.*");
  }

  @Test
  void makingAResultSetsNoFlagThatStopsIt() {
    new Project(folder)
        .java(
            Client.with(
                """
        static class Verdict {
          final boolean refused;
          Verdict(boolean refused) { this.refused = refused; }
        }
        Verdict ask() throws Exception {
          if (fetch().statusCode() == 401) return new Verdict(true); // finding: polling-after-auth-failure
          return new Verdict(false);
        }
        @Scheduled(fixedRate = 1)
        void watch() throws Exception { if (ask().refused) System.out.println("refused"); }
        """,
                "org.springframework.scheduling.annotation.Scheduled"))
        .verify("polling-.*");
  }

  @Test
  void endingOneRunCarriesOn() {
    new Project(folder)
        .java(
            Client.with(
                """
        record Session(boolean valid) {}
        void start(ScheduledThreadPoolExecutor timer) { timer.scheduleWithFixedDelay(this::check, 1, 1, TimeUnit.SECONDS); }
        void check() {
          Session session = rest.get().uri("/me").retrieve().body(Session.class);
          if (!session.valid()) return; // finding: polling-after-auth-failure valid: false
        }
        @Scheduled(fixedRate = 1)
        void throwing() throws Exception {
          if (fetch().statusCode() == 401) throw new IllegalStateException(); // finding: polling-after-auth-failure the scheduled task
        }
        """,
                "org.springframework.scheduling.annotation.Scheduled"))
        .verify("polling-.*");
  }

  @Test
  void stoppingOrRenewingIsLeftAlone() {
    new Project(folder)
        .java(
            Client.with(
                """
        AtomicBoolean active = new AtomicBoolean(true);
        TokenStore tokens;
        void leaves() throws Exception { while (true) { if (fetch().statusCode() == 401) break; } }
        void flags() throws Exception { while (active.get()) { if (fetch().statusCode() == 401) active.set(false); } }
        void renews() throws Exception { while (true) { if (fetch().statusCode() == 401) tokens.refresh(); } }
        void throwsOut(ScheduledExecutorService timer) {
          timer.scheduleAtFixedRate(() -> {
            try { read(); } catch (HttpClientErrorException.Unauthorized e) { throw new IllegalStateException(e); }
          }, 1, 1, TimeUnit.SECONDS);
        }
        void shutsDown(ScheduledExecutorService timer) {
          timer.scheduleAtFixedRate(() -> {
            try { read(); } catch (HttpClientErrorException.Unauthorized e) { timer.shutdown(); }
          }, 1, 1, TimeUnit.SECONDS);
        }
        """,
                "com.acme.TokenStore"))
        .verify("polling-.*");
  }

  @Test
  void aSetOfStatusesMayHoldTheTestFor401() {
    new Project(folder)
        .java(
            Client.with(
                """
        static final Set<Integer> REFUSED = Set.of(401, 403);
        void watch() throws Exception {
          while (true) {
            if (REFUSED.contains(fetch().statusCode())) System.err.println("refused"); // finding: polling-after-auth-failure
            Thread.sleep(1000);
          }
        }
        """))
        .verify("polling-after-auth-failure");
  }

  @Test
  void aWorkerThatSendsForEachMessageOfAQueueDoesNotPoll() {
    new Project(folder)
        .java(
            Client.with(
                """
      SqsClient sqs;
      BlockingQueue<String> jobs;
      int status(String id) throws Exception {
        return jdk.send(HttpRequest.newBuilder(URI.create("https://shop.example.com/orders/" + id)).build(), HttpResponse.BodyHandlers.ofString()).statusCode();
      }
      List<String> next() { return sqs.receiveMessage(request -> {}).messages().stream().map(each -> each.body()).toList(); }
      @Scheduled(fixedRate = 1)
      void leased() throws Exception {
        for (String id : next()) if (status(id) == 401) System.err.println("refused");
      }
      void inMemory() throws Exception {
        while (true) if (status(jobs.take()) == 401) System.err.println("refused");
      }
      com.acme.Inbox inbox;
      @Scheduled(fixedRate = 1)
      void fromALibrary() throws Exception {
        for (String id : inbox.retrieve()) if (status(id) == 401) System.err.println("refused"); // undecided: polling-after-auth-failure Inbox#retrieve
      }
      void wokenUp() throws Exception {
        while (true) {
          jobs.poll(1, TimeUnit.SECONDS);
          if (fetch().statusCode() == 401) System.err.println("refused"); // finding: polling-after-auth-failure
        }
      }
      @Scheduled(fixedRate = 1)
      void sameAccounts() throws Exception {
        for (String id : System.getenv().keySet()) if (status(id) == 401) System.err.println("refused"); // finding: polling-after-auth-failure
      }
      """,
                "org.springframework.scheduling.annotation.Scheduled",
                "software.amazon.awssdk.services.sqs.SqsClient"))
        .verify("polling-.*");
  }
}
