package dev.faultline.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Objects that pass through the JDK's wrappers and collections. */
class ObjectsInLibrariesTest {
  @TempDir Path folder;

  @Test
  void anObjectFromAnOptionalKeepsWhatIsSetOnIt() {
    Value order =
        new Probes(
                folder,
                """
        class Order {
          String status;
          void setStatus(String next) { status = next; }
          void run(java.util.Optional<Order> found) { Order order = found.get(); order.setStatus("PAID"); probe(order); }
        }
        """)
            .probed()
            .get(0);

    assertThat(order.stored("status")).map(Value::constant).containsExactly("PAID");
  }

  @Test
  void aTaskThatIsRemovedFromAQueueIsNotRun() {
    Value removal =
        new Probes(
                folder,
                """
        class Task implements Runnable {
          public void run() {}
          void cancel(java.util.Queue<Task> waiting) { waiting.remove(new Task()); }
        }
        """)
            .call("remove");

    assertThat(removal.callees()).isEmpty();
  }

  @Test
  void aLocalIsFollowedIntoADoubleBraceInitializer() {
    Program program =
        new Probes(
                folder,
                """
        class Form {
          Object of(Object owner) { return new java.util.HashMap<String, Object>() {{ put("owner", owner); }}; }
        }
        """)
            .program();
    Value owner =
        program
            .namedClassesIn(program.sources().java())
            .get(0)
            .methods("of")
            .get(0)
            .frame()
            .parameters()
            .get(0);

    assertThat(owner.uses()).map(Value::name).containsExactly("put");
  }
}
