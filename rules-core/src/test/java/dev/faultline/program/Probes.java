package dev.faultline.program;

import dev.faultline.program.flow.Texts;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeSet;

/** Finds the calls that a test's source uses to point at a value or a place. */
final class Probes {
  private final Program program;

  Probes(Path folder, String... sources) {
    program = new Project(folder).java(sources).observations().program();
  }

  Program program() {
    return program;
  }

  List<Value> calls(String name) {
    return program.methodsIn(program.sources().java()).stream()
        .flatMap(method -> method.frame().values().stream())
        .filter(value -> value.isCall() && value.name().equals(name))
        .toList();
  }

  Value call(String name) {
    return calls(name).get(0);
  }

  /** The argument of each call of {@code probe}. */
  List<Value> probed() {
    return calls("probe").stream().map(call -> call.argument(0)).toList();
  }

  /**
   * The texts of each probed value, with {@code ?} for a hole and alternatives joined by {@code |}.
   */
  List<String> texts() {
    return probed().stream().map(Probes::text).toList();
  }

  static String text(Value value) {
    return String.join("|", new TreeSet<>(value.texts())).replace(Texts.HOLE, "?");
  }
}
