package dev.faultline.facts.team;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CatchTest {
  @TempDir Path folder;

  private void verify(boolean always, String methods) {
    new Project(folder)
        .ruleset(
            "rules: {own: {each: {catch: Timeout}, require: {call: 'Payments#mark'}, always: "
                + always
                + ", message: Record it.}}")
        .java(
            "class Timeout extends RuntimeException {}",
            "class ReadTimeout extends Timeout {}",
            "interface Payments { void pay(); void mark(); }",
            "import java.util.*; import java.util.concurrent.*; class Checkout { Payments p;\n"
                + methods
                + "}")
        .verify("own");
  }

  @Test
  void aCatchOfTheTypeOrASubtypeIsPicked() {
    verify(
        false,
        """
        void plain() { try { p.pay(); } catch (Timeout e) { } } // finding: own The catch of Timeout in Checkout.plain
        void subtype() { try { p.pay(); } catch (ReadTimeout e) { } } // finding: own
        void several() { try { p.pay(); } catch (IllegalStateException | Timeout e) { } } // finding: own
        void wider() { try { p.pay(); } catch (RuntimeException e) { } }
        void sometimes(boolean b) { try { p.pay(); } catch (Timeout e) { if (b) p.mark(); } }
        """);
  }

  @Test
  void alwaysMeansThatEachPathMakesTheCallOrThrows() {
    verify(
        true,
        """
        void marks() { try { p.pay(); } catch (Timeout e) { p.mark(); } }
        void rethrows() { try { p.pay(); } catch (Timeout e) { throw e; } }
        void wraps() { try { p.pay(); } catch (Timeout e) { fail(e); } }
        void either(boolean b) { try { p.pay(); } catch (Timeout e) { if (b) throw e; p.mark(); } }
        void fails(CompletableFuture<Void> f) { try { p.pay(); } catch (Timeout e) { f.completeExceptionally(e); } }
        void sometimes(boolean b) { try { p.pay(); } catch (Timeout e) { if (b) p.mark(); } } // finding: own can end without throwing
        void leaves() { while (true) try { p.pay(); } catch (Timeout e) { continue; } } // finding: own
        void library() { try { p.pay(); } catch (Timeout e) { com.google.common.base.Throwables.propagate(e); } }
        void unknown() { try { p.pay(); } catch (Timeout e) { org.errors.Errors.handle(e); } } // undecided: own Errors#handle
        void fail(Exception e) { throw new IllegalStateException(e); }
        """);
  }

  @Test
  void theCallMayBeHandedOver() {
    verify(
        true,
        """
        void later(Executor pool) { try { p.pay(); } catch (Timeout e) { pool.execute(p::mark); } }
        void each(List<Payments> all) { try { p.pay(); } catch (Timeout e) { for (Payments one : all) one.mark(); } }
        void never() { try { p.pay(); } catch (Timeout e) { Runnable unused = () -> p.mark(); } } // finding: own
        void caller() { guarded(p::mark); }
        void guarded(Runnable onTimeout) { try { p.pay(); } catch (Timeout e) { onTimeout.run(); } }
        void open(Runnable onTimeout) { try { p.pay(); } catch (Timeout e) { onTimeout.run(); } } // undecided: own
        """);
  }

  @Test
  void aCallOutsideTheCatchCountsOnlyIfTheCatchBringsItAbout() {
    verify(
        true,
        """
        void flag() { boolean lost = false; try { p.pay(); } catch (Timeout e) { lost = true; } if (lost) p.mark(); }
        void caller() { if (!tried()) p.mark(); }
        boolean tried() { try { p.pay(); return true; } catch (Timeout e) { return false; } }
        void again() { for (int i = 1; ; i++) try { p.pay(); return; } catch (Timeout e) { if (i == 3) throw e; } }
        void givesUp() { for (int i = 0; i < 3; i++) try { p.pay(); return; } catch (Timeout e) { } } // finding: own
        void before() { p.mark(); try { p.pay(); } catch (Timeout e) { } } // finding: own
        void after() { try { p.pay(); } catch (Timeout e) { } p.mark(); } // finding: own
        void beside() { try { p.pay(); } catch (Timeout e) { } catch (Error e) { p.mark(); } } // finding: own
        """);
  }

  @Test
  void alwaysHoldsForMethodsToo() {
    new Project(folder)
        .ruleset(
            "rules: {own: {each: {name: 'on*'}, require: {call: 'java.lang.System#gc'}, always: true, message: Tidy.}}")
        .java(
            """
            class Jobs {
              void onDone(boolean b) { if (b) throw new Error(); System.gc(); }
              void onSkipped(boolean b) { if (b) return; System.gc(); } // finding: own
            }
            """)
        .verify("own");
  }
}
