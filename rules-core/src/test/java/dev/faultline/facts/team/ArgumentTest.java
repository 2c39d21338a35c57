package dev.faultline.facts.team;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArgumentTest {
  private static final String MUTABLE =
      "class Options { String key; Options key(String k) { key = k; return this; } Options slow() { return this; } void keyFor(String id) { key(id); } }";
  private static final String IMMUTABLE =
      "record Options(String id, int seconds) { Options() { this(null, 1); } Options key(String k) { return new Options(k, seconds); } Options slow() { return new Options(id, 9); } }";
  private static final String CHAINS =
      """
      void keyed(String id) { gateway.refund(id, new Options().key(id)); }
      void keyedFirst(String id) { gateway.refund(id, new Options().key(id).slow()); }
      void keyedLast(String id) { gateway.refund(id, new Options().slow().key(id)); }
      void plain(String id) { gateway.refund(id, new Options().slow()); } // finding: own an object as argument 1
      """;

  @TempDir Path folder;

  private void verify(String options, String methods) {
    new Project(folder)
        .ruleset(
            "rules: {own: {each: {call: 'Gateway#refund'}, argument: 1, require: {call: 'Options#key'}, message: Key it.}}")
        .java(
            options,
            "interface Gateway { void refund(String id, Options options); void refund(String id); }",
            "import java.util.*; class Refunds { Gateway gateway;\n" + methods + "}")
        .verify("own");
  }

  @Test
  void theCallCountsAnywhereInAChain() {
    verify(MUTABLE, CHAINS);
  }

  @Test
  void aCopyKeepsWhatWasSet() {
    verify(IMMUTABLE, CHAINS);
  }

  @Test
  void theCallMustBeMadeOnThatObjectInTimeAndOnEveryPath() {
    verify(
        MUTABLE,
        """
        void other(String id) { new Options().key(id); gateway.refund(id, new Options()); } // finding: own
        void late(String id) { Options o = new Options(); gateway.refund(id, o); o.key(id); } // finding: own
        void maybe(String id) { Options o = new Options(); if (id != null) o.key(id); gateway.refund(id, o); } // finding: own
        void either(String id, boolean b) { gateway.refund(id, b ? new Options().key(id) : new Options()); } // finding: own
        void replaced(String id) { Options o = new Options().key(id); o = new Options(); gateway.refund(id, o); } // finding: own
        void none(String id) { gateway.refund(id, null); } // finding: own null
        void shorter(String id) { gateway.refund(id); } // finding: own nothing
        """);
  }

  @Test
  void theObjectIsFollowedThroughHelpersAndFields() {
    verify(
        MUTABLE,
        """
        final Options shared = new Options().key("all");
        final Options built;
        Refunds() { built = new Options(); built.key("all"); }
        void field(String id) { gateway.refund(id, shared); gateway.refund(id, built); }
        void made(String id) { gateway.refund(id, make(id)); }
        void filled(String id) { Options o = new Options(); fill(o, id); gateway.refund(id, o); }
        void inside(String id) { Options o = new Options(); o.keyFor(id); gateway.refund(id, o); }
        void both(String id, boolean b) { Options o = new Options(); if (b) o.key(id); else o.key("x"); gateway.refund(id, o); }
        void given(String id, Options o) { o.key(id); gateway.refund(id, o); }
        void inLambda(String id) { Options o = new Options(); Optional.of(id).ifPresent(o::key); gateway.refund(id, o); }
        Options make(String id) { Options o = new Options(); o.key(id); return o; }
        void fill(Options o, String id) { o.key(id); }
        """);
  }

  @Test
  void aSharedHelperIsJudgedPerCaller() {
    verify(
        MUTABLE,
        """
        void careful(String id) { Options o = new Options(); o.key(id); first(id, o); second(id, o); }
        void careless(String id) { second(id, new Options()); }
        void first(String id, Options o) { gateway.refund(id, o); }
        void second(String id, Options o) { gateway.refund(id, o); } // finding: own
        void uncalled(String id, Options o) { gateway.refund(id, o); } // undecided: own
        """);
  }
}
