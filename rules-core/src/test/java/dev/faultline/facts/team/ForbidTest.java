package dev.faultline.facts.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Result;
import dev.faultline.Step;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForbidTest {
  @TempDir Path folder;

  private Project forbidding(String shape) {
    return new Project(folder)
        .ruleset("extends: []\nrules:\n  own:\n    message: Not here.\n" + shape.indent(4));
  }

  @Test
  void findsACallHoweverItIsImported() {
    forbidding("forbid: {call: 'org.clock.Clocks#now'}")
        .java(
            """
            import org.clock.*;
            class Wild {
              long stamp() { return Clocks.now(); } // finding: own Wild.stamp calls Clocks.now. Not here.
              Runnable later() { return Clocks::now; } // finding: own
            }
            """,
            """
            import static org.clock.Clocks.*;
            class Static {
              long stamp() { return now(); } // finding: own
            }
            """,
            """
            import org.other.Clocks;
            class Namesake {
              long stamp() { return Clocks.now(); }
            }
            """)
        .verify("own");
  }

  @Test
  void seesThroughSubtypesAndVar() {
    forbidding("forbid: {call: ['java.util.List#clear', 'java.util.Random#new']}")
        .java(
            """
            import java.util.*;
            class Basket {
              void empty(Set<String> set) {
                var items = new ArrayList<String>();
                items.clear(); // finding: own
                set.clear();
                new Random(); // finding: own new Random
              }
            }
            """)
        .verify("own");
  }

  @Test
  void findsALibrarysSubtypeInAFileThatNeverNamesTheType() {
    forbidding("forbid: [{type: java.util.Date}, {call: 'java.util.Random#nextInt'}]")
        .java(
            """
            class Stamps {
              Object now() { return new java.sql.Timestamp(1); } // finding: own uses Timestamp
              int pick() { return new java.security.SecureRandom().nextInt(); } // finding: own
            }
            """)
        .verify("own");
  }

  @Test
  void aFunctionThatSelectedCodeOnlyReturnsIsWithinIt() {
    forbidding("forbid: {call: 'java.lang.System#gc'}\nwithin: {type: Page}")
        .java(
            """
            class Page {
              Runnable later() { return () -> Heap.tidy(); } // finding: own
            }
            """,
            "class Heap { static void tidy() { System.gc(); } }")
        .verify("own");
  }

  @Test
  void aTypeWithoutAPackageMeansThatNameInAnyPackage() {
    Result result =
        forbidding("forbid: {call: 'Thread#sleep(long)'}")
            .java(
                """
                class Nap {
                  void take() throws Exception {
                    Thread.sleep(5L); // finding: own
                    Thread.sleep(5L, 1);
                  }
                }
                """)
            .verify("own");
    assertThat(result.warnings()).isEmpty();
  }

  @Test
  void argumentsAreFollowedThroughConstantsAndJudgedPerCaller() {
    forbidding("forbid: {call: 'java.security.MessageDigest#getInstance', args: [MD5, SHA-1]}")
        .java(
            """
                import java.security.MessageDigest;
                class Hashes {
                  static final String OLD = "MD" + "5";
                  void use() throws Exception {
                    MessageDigest.getInstance("md5"); // finding: own
                    MessageDigest.getInstance(OLD); // finding: own
                    MessageDigest.getInstance("SHA-256");
                    digest("SHA-1"); // finding: own through Hashes.digest
                    digest("SHA-512");
                    MessageDigest.getInstance(System.getProperty("hash")); // undecided: own
                  }
                  MessageDigest digest(String name) throws Exception { return MessageDigest.getInstance(name); }
                }
                """)
        .verify("own");
  }

  @Test
  void anExceptionMustHoldForEveryValueThatAnArgumentCanHave() {
    forbidding(
            "forbid: {call: 'java.security.MessageDigest#getInstance', unless: {args: {0: 'SHA-{256,512}'}}}")
        .java(
            """
            import java.security.MessageDigest;
            class Hashes {
              void use(boolean fast, String unknown) throws Exception {
                MessageDigest.getInstance(fast ? "SHA-256" : "SHA-512");
                MessageDigest.getInstance(fast ? "MD5" : "SHA-512"); // finding: own
                MessageDigest.getInstance(unknown); // undecided: own
              }
            }
            """)
        .verify("own");
  }

  @Test
  void withinFollowsCallsThroughInterfacesAndStandsWhereTheyLeave() {
    Result result =
        forbidding(
                "forbid: {call: 'java.lang.Thread#sleep'}\nwithin: {annotated: org.web.Controller}")
            .java(
                """
                import org.web.*;
                @Controller class Orders {
                  Stock stock;
                  void place() throws Exception { check(); }
                  private void check() throws Exception {
                    stock.await(); // finding: own Orders.check reaches Thread.sleep through Stock.await
                  }
                }
                """,
                "interface Stock { void await() throws Exception; }",
                """
                class SlowStock implements Stock {
                  public void await() throws Exception { Thread.sleep(9); }
                  void nightly() throws Exception { Thread.sleep(9); }
                }
                """)
            .verify("own");
    assertThat(result.findings().get(0).trace())
        .extracting(Step::message)
        .containsExactly("calls SlowStock.await", "calls Thread.sleep");
  }

  @Test
  void directlyStopsAtTheSelectedCode() {
    forbidding("forbid: {call: 'java.lang.System#exit'}\nwithin: {type: '*Job'}\ndirectly: true")
        .java(
            """
            class MailJob {
              Runnable quit = () -> System.exit(1); // finding: own
              void run() { Main.stop(); }
            }
            """,
            "class Main { static void stop() { System.exit(0); } }")
        .verify("own");
  }

  @Test
  void anAnnotationOnAnInterfaceOrOnAnotherAnnotationCounts() {
    forbidding("forbid: {is: http-request}\nwithin: {annotated: org.tx.Transactional}")
        .java(
            "import org.tx.Transactional; interface Billing { @Transactional void bill(); }",
            "import org.tx.Transactional; @Transactional @interface UseCase {}",
            """
            import org.springframework.web.client.RestTemplate;
            class Biller implements Billing {
              RestTemplate rest;
              public void bill() { rest.delete("/a"); } // finding: own
              public void other() { rest.delete("/a"); }
            }
            """,
            """
            @UseCase class Refund {
              void run(Biller biller) { biller.other(); } // finding: own
            }
            """)
        .verify("own");
  }

  @Test
  void withinACallMeansTheFunctionThatItIsGiven() {
    forbidding("forbid: {is: http-write}\nwithin: {call: 'org.tx.Template#execute'}")
        .java(
            """
            import org.springframework.http.HttpMethod;
            import org.springframework.web.client.RestTemplate;
            class Shop {
              org.tx.Template template;
              RestTemplate rest;
              void run() {
                template.execute(status -> {
                  send(HttpMethod.GET);
                  send(HttpMethod.POST); // finding: own
                });
                send(HttpMethod.POST);
              }
              void send(HttpMethod method) { rest.exchange("/orders", method, null, String.class); }
            }
            """)
        .verify("own");
  }

  @Test
  void unlessEndsTheSearch() {
    forbidding(
            "forbid: {call: 'java.lang.Thread#sleep'}\nwithin: {name: 'handle*', unless: [{is: async}, {name: handleSlowly}]}")
        .java(
            """
            import java.util.concurrent.CompletableFuture;
            class Inbox {
              void handleLater() { CompletableFuture.runAsync(() -> pause()); }
              void handleNow() { pause(); } // finding: own
              void handleAll() { handleSlowly(); }
              void handleSlowly() { pause(); }
              void pause() { try { Thread.sleep(1); } catch (InterruptedException e) { return; } }
            }
            """)
        .verify("own");
  }

  @Test
  void withinCanBeEverywhereButOnePackage() {
    forbidding(
            "forbid: {call: 'java.lang.System#getenv'}\nwithin: {unless: {package: 'shop.config.**'}}")
        .java(
            "package shop.config; public class Env { public static String get() { return System.getenv(\"A\"); } }",
            """
            package shop;
            class Cart {
              String viaConfig = shop.config.Env.get();
              String direct = System.getenv("A"); // finding: own
            }
            """)
        .verify("own");
  }

  @Test
  void aTypeIsForbiddenWhereItIsWrittenAndNotThroughCalls() {
    forbidding(
            "forbid: [{type: org.data.Repository}, {annotated: org.data.Dao}]\nwithin: {package: '**.web.**'}")
        .java(
            "package shop.store; public interface Orders extends org.data.Repository { void wipe(); }",
            "package shop.store; @org.data.Dao public class Users { public static void wipe() {} }",
            "package shop.core; public class Service { public shop.store.Orders orders() { return null; } public void wipe() { orders().wipe(); } }",
            """
            package shop.web;
            import java.util.List;
            import shop.core.Service;
            import shop.store.*;
            class Page {
              List<Orders> shards; // finding: own Page uses Orders.
              void allowed(Service service) { service.wipe(); }
              void chained(Service service) { service.orders().wipe(); } // finding: own
              void annotated() { Users.wipe(); } // finding: own
              boolean tested(Object value) { return value instanceof Orders; } // finding: own
            }
            """)
        .verify("own");
  }

  @Test
  void anAnnotationPicksDeclarationsAndTheCallsOfThem() {
    forbidding("forbid: {annotated: Deprecated}")
        .java(
            """
            class Api {
              @Deprecated void old() {} // finding: own The declaration of Api.old
              void current() {}
            }
            """,
            """
            class User {
              void run(Api api) {
                api.old(); // finding: own
                api.current();
              }
            }
            """)
        .verify("own");
  }

  @Test
  void aTeamCanNameAGroupOfCallsAsARoleOfItsOwn() {
    new Project(folder)
        .ruleset(
            """
            roles: {exit: {about: Ends the process.}}
            models: {exit: ["java.lang.{System#exit,Runtime#halt}"]}
            rules: {own: {forbid: {is: exit}, message: Throw instead.}}
            """)
        .java(
            """
            class Main {
              void stop() { Runtime.getRuntime().halt(1); } // finding: own
            }
            """)
        .verify("own");
  }
}
