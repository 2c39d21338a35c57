package dev.faultline.facts.retries;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Retries whose attempts are made through inherited code, functions, stages or events. */
class IndirectRetriesTest {
  @TempDir Path folder;

  @Test
  void attemptsThatAnAtomicCountsAreCounted() {
    new Project(folder)
        .java(
            """
      import java.util.concurrent.atomic.AtomicInteger;
      class Shop {
        org.springframework.web.client.RestTemplate rest;
        String many() {
          AtomicInteger tries = new AtomicInteger();
          while (tries.incrementAndGet() <= 30) { // finding: retry-unbounded
            try { return rest.getForObject("/prices", String.class); } catch (RuntimeException e) {}
          }
          return "";
        }
        String few() {
          AtomicInteger left = new AtomicInteger(3);
          while (left.getAndDecrement() > 0) {
            try { return rest.getForObject("/prices", String.class); } catch (RuntimeException e) {}
          }
          return "";
        }
      }
      """)
        .verify("retry-unbounded");
  }

  @Test
  void aBaseClassRetriesTheMethodOfAnAnonymousSubclass() {
    new Project(folder)
        .java(
            Client.with(
                """
        abstract static class Command {
          abstract String once();
          String run() {
            for (int i = 0; i < 3; i++) { // finding: retry-on-write
              try { return once(); } catch (RuntimeException e) { Thread.yield(); }
            }
            return null;
          }
        }
        void submit() {
          new Command() { String once() { return write(); } }.run();
        }
        """))
        .verify("retry-on-write");
  }

  @Test
  void aHelperThatKeepsItsFunctionInAFieldIsJudgedByThatFunction() {
    new Project(folder)
        .java(
            Client.with(
                """
        static class Insist {
          private Runnable work;
          static Insist on(Runnable work) { Insist made = new Insist(); made.work = work; return made; }
          void go() {
            for (int i = 0; i < 3; i++) {
              try { work.run(); return; } catch (RuntimeException e) { Thread.yield(); }
            }
          }
        }
        void load() { Insist.on(() -> read()).go(); }
        """))
        .verify("retry-on-write");
  }

  @Test
  void theFirstAttemptMayStandBeforeTheLoop() {
    new Project(folder)
        .java(
            Client.with(
                """
        String once() { try { write(); return "sent"; } catch (RuntimeException e) { return null; } }
        void submit() {
          String answer = once();
          for (int i = 1; i < 3 && answer == null; i++) answer = once(); // finding: retry-on-write
        }
        """))
        .verify("retry-on-write");
  }

  @Test
  void aSecondRunOfTheSameCodeMakesItsKeyAnew() {
    new Project(folder)
        .java(
            Client.with(
                """
        void send(String order) {
          HttpHeaders headers = new HttpHeaders();
          headers.set("Idempotency-Key", UUID.randomUUID().toString());
          new RestTemplate().postForObject("https://shop.example.com/orders", new HttpEntity<>(order, headers), String.class);
        }
        void same(String order) {
          try { send(order); } catch (RuntimeException e) { send(order); } // finding: retry-fresh-key
        }
        void other(String order, String substitute) {
          try { send(order); } catch (RuntimeException e) { send(substitute); }
        }
        """,
                "org.springframework.http.HttpEntity",
                "org.springframework.http.HttpHeaders"))
        .verify("retry-(on-write|fresh-key)");
  }

  @Test
  void aStageThatTakesTheFailureMaySendAgain() {
    new Project(folder)
        .java(
            Client.with(
                """
        void once() {
          CompletableFuture.supplyAsync(() -> write()).exceptionally(e -> write()); // finding: retry-on-write
        }
        void folded() {
          CompletableFuture<String> answer = CompletableFuture.supplyAsync(() -> write());
          for (int i = 1; i < 3; i++) answer = answer.exceptionally(e -> write()); // finding: retry-on-write
        }
        void otherRequest() {
          CompletableFuture.supplyAsync(() -> write()).exceptionally(e -> read());
        }
        """))
        .verify("retry-on-write");
  }

  @Test
  void anEmptyOptionalMaySendAgain() {
    new Project(folder)
        .java(
            Client.with(
                """
        String once() { try { write(); return "sent"; } catch (RuntimeException e) { return null; } }
        String submit() {
          return Optional.ofNullable(once()).orElseGet(() -> once()); // finding: retry-on-write
        }
        """))
        .verify("retry-on-write");
  }

  @Test
  void aHandlerOfALibrarysTaskMayStartTheNextRound() {
    new Project(folder)
        .java(
            Client.with(
                """
        Mono<String> resumed(int left) {
          return Mono.fromCallable(() -> write())
              .onErrorResume(e -> left > 1 ? resumed(left - 1) : Mono.error(e)); // finding: retry-on-write
        }
        void listened(Executor pool, int left) {
          Futures.addCallback(Futures.submit(() -> write(), pool), new FutureCallback<String>() { // finding: retry-on-write
            public void onSuccess(String answer) {}
            public void onFailure(Throwable e) { if (left > 1) listened(pool, left - 1); }
          }, pool);
        }
        """,
                "reactor.core.publisher.Mono",
                "com.google.common.util.concurrent.*"))
        .verify("retry-on-write");
  }

  @Test
  void aListenerMayPublishItsEventAgain() {
    new Project(folder)
        .java(
            Client.with(
                """
        record Placed(int attempt) {}
        ApplicationEventPublisher events;
        @EventListener
        void on(Placed placed) {
          try { write(); } catch (RuntimeException e) {
            if (placed.attempt() < 3) events.publishEvent(new Placed(placed.attempt() + 1)); // finding: retry-on-write
          }
        }
        """,
                "org.springframework.context.ApplicationEventPublisher",
                "org.springframework.context.event.EventListener"))
        .verify("retry-(on-write|unbounded)");
  }

  @Test
  void aFunctionMayRunItself() {
    new Project(folder)
        .java(
            Client.with(
                """
        void submit() {
          Runnable[] self = new Runnable[1];
          self[0] = () -> {
            try { write(); } catch (RuntimeException e) { self[0].run(); } // finding: retry-on-write
          };
          self[0].run();
        }
        """))
        .verify("retry-on-write");
  }

  @Test
  void aStreamMayEndOrBeginAtTheFirstSuccess() {
    new Project(folder)
        .java(
            Client.with(
                """
        boolean once() { try { write(); return true; } catch (RuntimeException e) { return false; } }
        void taking() {
          IntStream.range(0, 3).takeWhile(i -> !once()).forEach(i -> Thread.yield()); // finding: retry-on-write
        }
        void dropping() {
          Stream.generate(() -> once()).limit(3).dropWhile(sent -> !sent).findFirst(); // finding: retry-on-write
        }
        void untilOneFails() {
          IntStream.range(0, 3).takeWhile(i -> once()).forEach(i -> Thread.yield());
        }
        """,
                "java.util.stream.*"))
        .verify("retry-on-write");
  }

  @Test
  void aLoopWhoseEndAfterASuccessIsNotKnownIsUndecided() {
    new Project(folder)
        .java(
            Client.with(
                """
        void submit(CountDownLatch sent) {
          for (int i = 0; i < 3 && sent.getCount() > 0; i++) { // undecided: retry-on-write
            try { write(); sent.countDown(); } catch (RuntimeException e) { Thread.yield(); }
          }
        }
        void heartbeat(CountDownLatch running) {
          while (running.getCount() > 0) {
            try { write(); } catch (RuntimeException e) { Thread.yield(); }
          }
        }
        """))
        .verify("retry-on-write");
  }
}
