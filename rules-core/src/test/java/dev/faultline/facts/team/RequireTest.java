package dev.faultline.facts.team;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RequireTest {
  private static final String AUDIT =
      "class Audit { static void record() {} static void recordAll() {} }";
  private static final String STORE = "class Store { static void save() {} }";

  @TempDir Path folder;

  private Project requiring(String shape) {
    return new Project(folder)
        .ruleset("extends: []\nrules:\n  own:\n    message: Audit it.\n" + shape.indent(4))
        .java(AUDIT, STORE);
  }

  @Test
  void theRequiredCallMayLieInAHelper() {
    requiring("each: {annotated: org.bus.Listener}\nrequire: {call: 'Audit#record'}")
        .java(
            """
            import org.bus.Listener;
            class Inbox {
              @Listener void audited() { note(); }
              @Listener void silent() {} // finding: own Inbox.silent goes without Audit#record. Audit it.
              void note() { Audit.record(); }
            }
            """)
        .verify("own");
  }

  @Test
  void beforeMeansOnEveryPath() {
    requiring("each: {name: 'on*'}\nrequire: {call: 'Audit#record*'}\nbefore: {call: 'Store#save'}")
        .java(
            """
            class Inbox {
              void onInOrder() { Audit.record(); write(); }
              void onEitherBranch(boolean all) { if (all) { Audit.recordAll(); } else { Audit.record(); } write(); }
              void onFailedAudit() { try { Audit.record(); } catch (RuntimeException e) { System.gc(); } write(); }
              void onNoWrite() {}
              void onTooLate() { write(); Audit.record(); } // finding: own can reach Store.save before
              void onOneBranch(boolean all) { if (all) { Audit.record(); } write(); } // finding: own
              void onNever() { write(); } // finding: own
              void write() { Store.save(); }
            }
            """)
        .verify("own");
  }

  @Test
  void whatTheRequiredCallItselfDoesIsNotTooEarly() {
    requiring("each: {name: 'on*'}\nrequire: {call: 'Seen#first'}\nbefore: {call: 'Store#save'}")
        .java(
            "class Seen { boolean first() { Store.save(); return true; } }",
            "class Inbox { void onEvent(Seen seen) { if (!seen.first()) { return; } Store.save(); } }")
        .verify("own");
  }

  @Test
  void aStreamsFilterComesBeforeItsLaterStages() {
    requiring(
            "each: {name: 'on*'}\nrequire: {call: 'java.util.Set#add'}\nbefore: {call: 'java.io.PrintStream#println'}")
        .java(
            """
            import java.util.*;
            class Inbox {
              Set<String> seen;
              void onBatch(List<String> ids) { ids.stream().filter(seen::add).forEach(id -> System.out.println(id)); }
              void onTooLate(List<String> ids) { ids.forEach(id -> { System.out.println(id); seen.add(id); }); } // finding: own
            }
            """)
        .verify("own");
  }

  @Test
  void aMethodCanMeetTheRuleByItsAnnotationAndPrivateHelpersAreNotAsked() {
    requiring("each: {annotated: org.web.Controller}\nrequire: {annotated: org.web.Secured}")
        .java(
            """
            import org.web.*;
            @Controller class Admin {
              Admin() {}
              @Secured public void list() {}
              public void wipe() { help(); } // finding: own goes without @org.web.Secured
              private void help() {}
            }
            """)
        .verify("own");
  }

  @Test
  void aCallsDutyCanBeMetByAllOfItsCallers() {
    requiring("each: {call: 'Store#save'}\nrequire: {call: 'Audit#record'}")
        .java(
            """
            class Desk {
              void own() { Store.save(); Audit.record(); }
              void covered() { Store.save(); }
              void halfCovered() { Store.save(); } // finding: own The call of Store.save in Desk.halfCovered
              void careful() { Audit.record(); covered(); halfCovered(); }
              void careless() { halfCovered(); }
            }
            """)
        .verify("own");
  }
}
