package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Failures that are turned into answers without a catch clause. */
class RecoveriesTest {
  @TempDir Path folder;

  private Shop shop() {
    return new Shop(folder, "callback-(swallowed-failure|wrong-status)");
  }

  @Test
  void anExceptionHandlerThatSaysOk() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook")
        void paid(String id) { // finding: callback-swallowed-failure orders
          pay(id);
        }

        @ExceptionHandler
        String calm(Exception e) {
          return "ok";
        }
        """);
  }

  @Test
  void anExceptionHandlerThatKeepsTheFailure() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook")
        void paid(String id) {
          pay(id);
        }

        @ExceptionHandler
        String later(Exception e, HttpServletRequest request) {
          jdbc.update("insert into redo (id) values (?)", request.getParameter("id"));
          return "ok";
        }
        """);
  }

  @Test
  void anExceptionHandlerThatWritesItsAnswerOutOfSight() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook")
        void paid(String id) {
          pay(id);
        }

        @ExceptionHandler
        void render(Exception e, HttpServletResponse response) {
          com.acme.Pages.render(e, response);
        }
        """);
  }

  @Test
  void reactiveChainsThatReplaceTheFailure() {
    shop()
        .verifyController(
            """
        import reactor.core.publisher.Mono;

        @PostMapping("/webhook/calm")
        Mono<String> calm(String id) { // finding: callback-swallowed-failure orders
          return Mono.fromCallable(() -> pay(id)).thenReturn("ok").onErrorResume(e -> Mono.just("ok"));
        }

        @PostMapping("/webhook/blaming")
        Mono<ResponseEntity<Void>> blaming(String id) { // finding: callback-wrong-status 400
          return Mono.fromCallable(() -> pay(id))
              .map(rows -> ResponseEntity.ok().<Void>build())
              .onErrorReturn(ResponseEntity.badRequest().build());
        }

        @PostMapping("/webhook/honest")
        Mono<ResponseEntity<Void>> honest(String id) {
          return Mono.fromCallable(() -> pay(id))
              .map(rows -> ResponseEntity.ok().<Void>build())
              .onErrorResume(e -> Mono.just(ResponseEntity.status(503).build()));
        }

        @PostMapping("/webhook/duplicates")
        Mono<String> duplicates(String id) {
          return Mono.fromCallable(() -> pay(id)).thenReturn("ok").onErrorReturn(DuplicateKeyException.class, "ok");
        }

        @PostMapping("/webhook/kept")
        Mono<String> kept(String id) {
          return Mono.fromCallable(() -> pay(id))
              .thenReturn("ok")
              .doOnError(e -> jdbc.update("insert into redo (id) values (?)", id))
              .onErrorReturn("ok");
        }
        """);
  }
}
