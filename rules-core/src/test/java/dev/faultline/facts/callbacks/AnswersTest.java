package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the sender is told when something is amiss. */
class AnswersTest {
  @TempDir Path folder;

  private Shop shop() {
    return new Shop(folder, "callback-(swallowed-failure|wrong-status)");
  }

  @Test
  void aCaughtFailureMustNotEndInSuccess() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/silent")
        public void silent(String id) { // finding: callback-swallowed-failure update of orders
          try {
            pay(id);
          } catch (Exception e) {
            System.out.println("lost");
          }
        }

        @PostMapping("/webhook/text")
        public String text(String id) { // finding: callback-swallowed-failure
          if (id.isEmpty()) return "fail";
          try {
            pay(id);
          } catch (Exception e) {
            System.out.println("lost");
          }
          return "success";
        }

        @PostMapping("/webhook/flagged")
        public String flagged(String id) {
          boolean done = true;
          try {
            pay(id);
          } catch (Exception e) {
            done = false;
          }
          return done ? "success" : "fail";
        }

        @PostMapping("/webhook/rethrown")
        public void rethrown(String id) {
          try {
            pay(id);
          } catch (Exception e) {
            throw new IllegalStateException(e);
          }
        }
        """);
  }

  @Test
  void aServletAnswersThroughItsResponse() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/silent")
        public void silent(String id, HttpServletResponse response) throws Exception { // finding: callback-swallowed-failure
          try {
            pay(id);
          } catch (Exception e) {
            System.out.println("lost");
          }
          response.getWriter().write("OK");
        }

        @PostMapping("/webhook/passing")
        public void passing(String id, HttpServletResponse response) throws Exception {
          try {
            pay(id);
          } catch (Exception e) {
            response.sendError(503);
          }
        }

        @PostMapping("/webhook/refused")
        public void refused(String id, HttpServletResponse response) { // finding: callback-wrong-status is 400
          try {
            pay(id);
          } catch (Exception e) {
            response.setStatus(HttpServletResponse.SC_BAD_REQUEST);
          }
        }
        """);
  }

  @Test
  void duplicatesSideStepsAndStoredFailuresMayBeCaught() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/duplicate")
        public void duplicate(String id) {
          try {
            jdbc.update("insert into tips (id) values (?)", id);
          } catch (DuplicateKeyException e) {
            System.out.println("lost");
          }
        }

        @PostMapping("/webhook/sideStep")
        public void sideStep(String id) {
          pay(id);
          try {
            mail.send(new SimpleMailMessage());
          } catch (Exception e) {
            System.out.println("lost");
          }
        }

        @PostMapping("/webhook/stored")
        public void stored(String id) {
          try {
            pay(id);
          } catch (Exception e) {
            jdbc.update("insert into retries (id) values (?)", id);
          }
        }
        """);
  }

  @Test
  void aDuplicateMustBeAnsweredWithSuccess() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/conflict")
        public ResponseEntity<String> conflict(String id) { // finding: callback-wrong-status duplicate is answered with 409
          if (pay(id) == 0) return ResponseEntity.status(HttpStatus.CONFLICT).build();
          credit(id);
          return ResponseEntity.ok("success");
        }

        @PostMapping("/webhook/text")
        public String text(String id) { // finding: callback-wrong-status a failure text
          try {
            jdbc.update("insert into tips (id) values (?)", id);
          } catch (DuplicateKeyException e) {
            return "FAIL";
          }
          return "SUCCESS";
        }

        @PostMapping("/webhook/success")
        public ResponseEntity<String> success(String id) {
          if (pay(id) == 1) credit(id);
          return ResponseEntity.ok("success");
        }
        """);
  }

  @Test
  void aPermanentFaultMustNotBeAnsweredWith5xx() {
    shop()
        .withPurchases()
        .verifyController(
            """
        Purchases purchases;

        @PostMapping("/webhook/signature")
        public ResponseEntity<String> signature(String id) { // finding: callback-wrong-status bad signature
          try {
            com.stripe.net.Webhook.constructEvent(id, id, "placeholder");
          } catch (Exception e) {
            return ResponseEntity.status(500).build();
          }
          return ResponseEntity.ok("success");
        }

        @PostMapping("/webhook/unknown")
        public ResponseEntity<String> unknown(String id) { // finding: callback-wrong-status unknown row of Purchase
          if (purchases.findById(id).isEmpty()) return ResponseEntity.status(500).build();
          pay(id);
          return ResponseEntity.ok("success");
        }

        @PostMapping("/webhook/poor")
        public ResponseEntity<String> poor(String id) { // finding: callback-wrong-status cents
          if (purchases.getReferenceById(id).getCents() < 5) return ResponseEntity.status(503).build();
          pay(id);
          return ResponseEntity.ok("success");
        }

        @PostMapping("/webhook/refused")
        public ResponseEntity<String> refused(String id) {
          if (purchases.findById(id).isEmpty()) return ResponseEntity.status(404).build();
          pay(id);
          return ResponseEntity.ok("success");
        }
        """);
  }

  @Test
  void aPassingFaultMustNotBeAnsweredWith4xx() {
    shop()
        .verifyController(
            """
        import jakarta.ws.rs.core.Response;
        @PostMapping("/webhook/refused")
        public Response refused(String id) { // finding: callback-wrong-status is 400
          try {
            pay(id);
          } catch (Exception e) {
            return Response.status(Response.Status.BAD_REQUEST).build();
          }
          return Response.ok().build();
        }

        @PostMapping("/webhook/later")
        public ResponseEntity<String> later(String id) {
          try {
            pay(id);
          } catch (DataAccessException e) {
            return ResponseEntity.status(503).build();
          }
          return ResponseEntity.ok("success");
        }

        @PostMapping("/webhook/text")
        public String text(String id) {
          try {
            pay(id);
          } catch (Exception e) {
            return "failure";
          }
          return "success";
        }
        """);
  }

  @Test
  void anExceptionCountsWhereTheSourcesShowItsStatus() {
    shop()
        .java(
            """
        @RestControllerAdvice
        class Errors {
          @ExceptionHandler(IllegalArgumentException.class)
          ResponseEntity<String> wrong() {
            return ResponseEntity.unprocessableEntity().build();
          }
        }
        """)
        .verifyController(
            """
        @ResponseStatus(HttpStatus.CONFLICT)
        static class Known extends RuntimeException {}

        @PostMapping("/webhook/annotated")
        public void annotated(String id) { // finding: callback-wrong-status 409
          if (pay(id) == 0) throw new Known();
          credit(id);
        }

        @PostMapping("/webhook/advised")
        public void advised(String id) { // finding: callback-wrong-status 422
          if (pay(id) == 0) throw new IllegalArgumentException();
          credit(id);
        }

        @PostMapping("/webhook/unshown")
        public void unshown(String id) {
          if (pay(id) == 0) throw new IllegalStateException();
          credit(id);
        }
        """);
  }

  @Test
  void aStepWithAFallbackForALaterWriteIsNotTheCoreWork() {
    shop()
        .verifyController(
            """
        String archive(String url) {
          jdbc.update("insert into copies (url) values (?)", url);
          return "/copies/" + url;
        }

        String archiveOrKeep(String url) {
          try { return archive(url); } catch (Exception e) { return url; }
        }

        @PostMapping("/webhook/replaced")
        public void replaced(String id, String url) {
          String picture;
          try { picture = archive(url); } catch (Exception e) { picture = url; }
          jdbc.update("update posters set picture = ? where id = ?", picture, id);
        }

        @PostMapping("/webhook/preset")
        public void preset(String id, String url) {
          String picture = "/blank.png";
          try { picture = archive(url); } catch (Exception e) { System.out.println("blank"); }
          jdbc.update("update posters set picture = ? where id = ?", picture, id);
        }

        @PostMapping("/webhook/helped")
        public void helped(String id, String url) {
          jdbc.update("update posters set picture = ? where id = ?", archiveOrKeep(url), id);
        }

        @PostMapping("/webhook/missing")
        public void missing(String id, String url) { // finding: callback-swallowed-failure insert into copies
          String picture = null;
          try { picture = archive(url); } catch (Exception e) { System.out.println("lost"); }
          jdbc.update("update posters set picture = ? where id = ?", picture, id);
        }

        @PostMapping("/webhook/counted")
        public void counted(String id) { // finding: callback-swallowed-failure update of orders
          int rows = 0;
          try { rows = pay(id); } catch (Exception e) { System.out.println("lost"); }
          jdbc.update("update batches set size = ? where id = ?", rows, id);
        }

        @PostMapping("/webhook/lostLater")
        public void lostLater(String id, String url) { // finding: callback-swallowed-failure update of posters
          try {
            jdbc.update("update posters set picture = ? where id = ?", archiveOrKeep(url), id);
          } catch (Exception e) { System.out.println("lost"); }
        }
        """);
  }

  @Test
  void givingAMessageBackIsNoPartOfAnEndpointsAnswer() {
    shop()
        .verifyController(
            """
        jakarta.jms.Session session;

        @PostMapping("/webhook/paid")
        public void paid(String id) throws Exception { // finding: callback-swallowed-failure
          try { pay(id); } catch (RuntimeException e) { session.rollback(); }
        }
        """);
  }

  @Test
  void aRowCountThatDecidesOnlyTheAnswer() {
    new Shop(folder, "callback-wrong-status")
        .verifyController(
            """
        @PostMapping("/webhook/refuses")
        public ResponseEntity<Void> refuses(String id) { // finding: callback-wrong-status duplicate
          return pay(id) == 0 ? ResponseEntity.badRequest().build() : ResponseEntity.ok().build();
        }

        @PostMapping("/webhook/asks")
        public ResponseEntity<Void> asks(String id) {
          if (pay(id) == 0 && jdbc.queryForList("select id from orders where id = ?", id).isEmpty()) {
            return ResponseEntity.notFound().build();
          }
          return ResponseEntity.ok().build();
        }
        """);
  }
}
