package dev.faultline.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.program.paths.Decisions;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScenarioTest {
  @TempDir Path folder;

  private static boolean repeatsAfter(Value send, String exception) {
    return new Scenario()
        .withoutOtherFailures()
        .failing(send, Instance.of(Type.of(exception)))
        .run(send.frame())
        .reachesAfter(send, send);
  }

  @Test
  void aLoopRepeatsOnlyAfterTheFailuresThatItLetsThrough() {
    Value send =
        new Probes(
                folder,
                """
        import java.net.*;
        class Loop {
          boolean harmless(Exception e) { return e instanceof ConnectException; }
          void run() throws Exception {
            for (int i = 0; i < 3; i++) {
              try { send(); return; } catch (java.io.IOException e) { if (!harmless(e)) throw e; }
            }
          }
        }
        """)
            .call("send");

    assertThat(repeatsAfter(send, "java.net.ConnectException")).isTrue();
    assertThat(repeatsAfter(send, "java.net.SocketTimeoutException")).isFalse();
  }

  @Test
  void roundsAreCountedInLoopsAndRecursion() {
    Probes probes =
        new Probes(
            folder,
            """
        class Counted {
          void loop() { for (String item : items()) { int i = 0; do { first(); } while (i++ < 6); } }
          void start() { recurse(4); }
          void recurse(int left) { second(); if (left > 1) recurse(left - 1); }
        }
        """);
    Value first = probes.call("first");
    Value loop =
        first.surroundings().stream()
            .filter(each -> each.name().equals("do"))
            .findFirst()
            .orElseThrow();
    Value second = probes.call("second").inCallers().get(0);
    Scenario recursion = new Scenario().repeating(second.frame().body(), second, 20);

    assertThat(new Scenario().repeating(loop, first, 20).run(loop.frame()).attempts()).isEqualTo(7);
    assertThat(new Scenario().repeating(loop, first, 3).run(loop.frame()).wasCutShort()).isTrue();
    assertThat(recursion.run(second.frame()).attempts()).isEqualTo(4);
  }

  @Test
  void aLoopOfOneRoundDoesNotRepeat() {
    Value send =
        new Probes(
                folder,
                """
        class Once {
          static final int ATTEMPTS = 1;
          void run() { for (int i = 0; i < ATTEMPTS; i++) { try { send(); } catch (Exception e) {} } }
        }
        """)
            .call("send");

    assertThat(repeatsAfter(send, "java.io.IOException")).isFalse();
  }

  @Test
  void aTestDecidesThroughAHelpersResult() {
    Probes probes =
        new Probes(
            folder,
            """
        class Guarded {
          enum Outcome { DONE, DUPLICATE }
          record Reply(Outcome outcome) {}
          Reply settle() { if (seen()) return new Reply(Outcome.DUPLICATE); return new Reply(Outcome.DONE); }
          boolean alwaysTrue() { if (paid()) return true; return true; }
          void run() {
            if (!alwaysTrue()) return;
            switch (settle().outcome()) { case DUPLICATE -> {} case DONE -> effect(); }
          }
        }
        """);

    assertThat(Decisions.of(probes.call("effect"), test -> test.name().matches("seen|paid")))
        .map(decision -> decision.test().name() + "=" + decision.outcome())
        .containsExactly("seen=false");
  }

  @Test
  void aHelperThatThrowsAndAnEmptyOptionalAreGuards() {
    Probes probes =
        new Probes(
            folder,
            """
        class Checked {
          java.util.Optional<String> find() { return store.find(); }
          void check() { if (!valid()) throw new IllegalStateException(); }
          void run() { check(); find().ifPresent(found -> effect()); }
        }
        """);

    assertThat(Decisions.of(probes.call("effect"), Value::isCall))
        .map(decision -> decision.test().name() + "=" + decision.outcome())
        .containsExactly("valid=true", "find=true");
  }

  @Test
  void knowsWhatRunsBeforeOnEveryPath() {
    Probes probes =
        new Probes(
            folder, "class Steps { void run(boolean b) { first(); if (b) maybe(); last(); } }");
    Value last = probes.call("last");

    Run run = new Scenario().watch(probes.call("first"), probes.call("maybe")).run(last.frame());

    assertThat(run.alwaysBefore(probes.call("first"), last)).isTrue();
    assertThat(run.alwaysBefore(probes.call("maybe"), last)).isFalse();
    assertThat(run.reachesAfter(probes.call("maybe"), last)).isTrue();
  }
}
