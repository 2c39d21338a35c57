package dev.faultline.facts.money;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AckedEarlyTest {
  private Till till;

  @BeforeEach
  void open(@TempDir Path folder) {
    till = new Till(folder, "callback-acked-early");
  }

  @Test
  void workThatTheAnswerDoesNotWaitForIsReported() {
    till.java(
        """
        class Worker {
          JdbcTemplate jdbc;
          @Async public void book(String id) { jdbc.update("update orders set status = 'PAID' where id = ?", id); }
          @Async @org.springframework.context.event.EventListener
          public void on(Notice n) { jdbc.update("update orders set status = 'PAID' where id = ?", n.id()); }
        }
        """);
    till.verify(
        """
        Worker worker;
        org.springframework.context.ApplicationEventPublisher events;
        @PostMapping("/webhook/a") void executor(@RequestBody Notice n) { // finding: callback-acked-early is left to execute()
          workers.execute(() -> pay(n.id()));
        }
        @PostMapping("/webhook/b") void annotated(@RequestBody Notice n) { // finding: callback-acked-early is left to book()
          worker.book(n.id());
        }
        @PostMapping("/webhook/c") void listener(@RequestBody Notice n) { // finding: callback-acked-early
          events.publishEvent(n);
        }
        @PostMapping("/webhook/d") void stage(@RequestBody Notice n) { // finding: callback-acked-early
          CompletableFuture.supplyAsync(n::id).thenAccept(this::pay);
        }
        @PostMapping("/webhook/e") void subscribed(@RequestBody Notice n) { // finding: callback-acked-early is left to subscribe()
          Mono.fromRunnable(() -> pay(n.id())).retry(2).subscribe();
        }
        @PostMapping("/webhook/f") void thread(@RequestBody Notice n) { // finding: callback-acked-early
          Runnable task = () -> http.postForObject("https://store.example.com/shipments", n, String.class);
          new Thread(task).start();
        }
        """);
  }

  @Test
  void anIdAloneDoesNotKeepTheEvent() {
    till.verify(
        """
        @PostMapping("/webhook") void on(@RequestBody Notice n) { // finding: callback-acked-early
          jdbc.update("insert into webhook_event (id, type) values (?, ?)", n.id(), n.type());
          workers.submit(() -> pay(n.id()));
        }
        """);
  }

  @Test
  void workAfterTheWrittenAnswerIsReportedOnceThatIsSent() {
    till.verify(
        """
        @PostMapping("/webhook/a") void flushed(@RequestBody Notice n, HttpServletResponse response) throws IOException { // finding: callback-acked-early follows the written answer
          response.getWriter().write("success");
          response.flushBuffer();
          pay(n.id());
        }
        @PostMapping("/webhook/b") void buffered(@RequestBody Notice n, HttpServletResponse response) throws IOException { // undecided: callback-acked-early unflushed
          response.getWriter().write("success");
          pay(n.id());
        }
        @PostMapping("/webhook/c") void last(@RequestBody Notice n, HttpServletResponse response) throws IOException {
          response.setStatus(200);
          pay(n.id());
          response.getWriter().write("success");
          response.flushBuffer();
        }
        """);
  }

  @Test
  void aStoredEventOrTaskSurvivesARestart() {
    till.verify(
        """
        org.springframework.kafka.core.KafkaTemplate<String, String> kafka;
        @PostMapping("/webhook/a") void inbox(@RequestBody Notice n) throws IOException {
          jdbc.update("insert into received (id, text) values (?, ?)", n.id(), json.writeValueAsString(n));
          workers.execute(() -> pay(n.id()));
        }
        @PostMapping("/webhook/b") void fields(@RequestBody Notice n) {
          jdbc.update("insert into inbox (id, amount, status) values (?, ?, ?)", n.id(), n.amount(), n.status());
          workers.execute(() -> pay(n.id()));
        }
        @PostMapping("/webhook/c") void task(@RequestBody Notice n) {
          jdbc.update("insert into booking_task (order_id) values (?)", n.id());
          workers.execute(() -> pay(n.id()));
        }
        @PostMapping("/webhook/d") void broker(@RequestBody String body) {
          kafka.send("payments", body);
          workers.execute(() -> pay(body));
        }
        """);
  }

  @Test
  void waitingForTheWorkIsLeftAlone() {
    till.verify(
        """
        @PostMapping("/webhook/a") void got(@RequestBody Notice n) throws Exception {
          Future<?> done = workers.submit(() -> pay(n.id()));
          done.get(5, TimeUnit.SECONDS);
        }
        @PostMapping("/webhook/b") CompletableFuture<String> returned(@RequestBody Notice n) {
          return CompletableFuture.runAsync(() -> pay(n.id())).thenApply(nothing -> "ok");
        }
        @PostMapping("/webhook/c") void all(@RequestBody List<Notice> notices) {
          List<CompletableFuture<Void>> each = new ArrayList<>();
          for (Notice n : notices) each.add(CompletableFuture.runAsync(() -> pay(n.id())));
          CompletableFuture.allOf(each.toArray(new CompletableFuture[0])).join();
        }
        @PostMapping("/webhook/d") Object deferred(@RequestBody Notice n) {
          var answer = new org.springframework.web.context.request.async.DeferredResult<String>();
          workers.execute(() -> { pay(n.id()); answer.setResult("ok"); });
          return answer;
        }
        @PostMapping("/webhook/e") void onThis(@RequestBody Notice n) { later(n.id()); }
        @Async public void later(String id) { pay(id); }
        """);
  }

  @Test
  void notificationsAndAuditRowsMayRunLater() {
    till.verify(
        """
        @PostMapping("/webhook") void on(@RequestBody Notice n) {
          pay(n.id());
          workers.execute(() -> {
            http.postForObject("https://gateway.example.com/v1/sms", n.id(), String.class);
            jdbc.update("insert into audit_log (id) values (?)", n.id());
            jdbc.update("insert into notification (order_id) values (?)", n.id());
          });
        }
        """);
  }

  @Test
  void aStoreOutOfSightLeavesItUndecided() {
    till.verify(
        """
        interface Journal { void keep(Notice notice); }
        Journal journal;
        @PostMapping("/webhook") void on(@RequestBody Notice n) { // undecided: callback-acked-early may be lost
          journal.keep(n);
          workers.execute(() -> pay(n.id()));
        }
        """);
  }

  @Test
  void aBrokerThatGetsTheEventLaterDoesNotKeepIt() {
    till.verify(
        """
        org.springframework.kafka.core.KafkaTemplate<String, String> kafka;
        @PostMapping("/webhook/a") void event(@RequestBody String body) { // finding: callback-acked-early
          workers.execute(() -> kafka.send("payments", body));
        }
        @PostMapping("/webhook/b") void signal(@RequestBody Notice n) {
          pay(n.id());
          workers.execute(() -> kafka.send("refresh", n.id()));
        }
        """);
  }

  @Test
  void laterWorkOutOfSightLeavesItUndecided() {
    till.verify(
        """
        interface Ledger { void apply(String id); }
        Ledger ledger;
        @PostMapping("/webhook") void on(@RequestBody Notice n) { // undecided: callback-acked-early Ledger#apply
          workers.execute(() -> ledger.apply(n.id()));
        }
        """);
  }

  @Test
  void aReactiveStatementAndAVirtualThreadAreLeftBehindToo() {
    till.verify(
        """
        org.springframework.r2dbc.core.DatabaseClient db;
        Mono<Long> settle(String id) { return db.sql("update orders set status = 'PAID' where id = :id").bind("id", id).fetch().rowsUpdated(); }
        @PostMapping("/webhook/a") void subscribed(@RequestBody Notice n) { settle(n.id()).subscribe(); } // finding: callback-acked-early
        @PostMapping("/webhook/b") Mono<String> returned(@RequestBody Notice n) { return settle(n.id()).thenReturn("ok"); }
        @PostMapping("/webhook/c") void virtual(@RequestBody Notice n) { Thread.ofVirtual().start(() -> pay(n.id())); } // finding: callback-acked-early
        """);
  }

  @Test
  void anInboxEntityCountsOnlyWithItsPayload() {
    till.verify(
        """
        @Entity @Data @lombok.Builder static class InboxEvent { @Id @GeneratedValue Long id; String eventId; String payload; }
        interface Inbox extends JpaRepository<InboxEvent, Long> {}
        Inbox inbox;
        @PostMapping("/webhook/a") void bare(@RequestBody Notice n) { // finding: callback-acked-early
          inbox.save(InboxEvent.builder().eventId(n.id()).build());
          workers.execute(() -> pay(n.id()));
        }
        @PostMapping("/webhook/b") void beforeTheAnswer(@RequestBody String body) {
          workers.execute(() -> pay(body));
          inbox.save(InboxEvent.builder().payload(body).build());
        }
        """);
  }
}
