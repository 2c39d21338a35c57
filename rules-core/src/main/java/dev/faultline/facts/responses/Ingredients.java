package dev.faultline.facts.responses;

import dev.faultline.program.Flows;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.List;

/** Finds the constant texts that go into a value. */
final class Ingredients {
  private static final int MAX_TEXT_SOURCES = 60;

  private Ingredients() {}

  /** The constants that a value is made from, through whatever builds it. */
  static List<String> of(Value value) {
    List<Value> found = new ArrayList<>(List.of(value));
    List<String> texts = new ArrayList<>();
    for (int next = 0; next < Math.min(found.size(), MAX_TEXT_SOURCES); next++) {
      Object constant = found.get(next).constant();
      if (constant != null) {
        texts.add(constant.toString());
      } else {
        Flows.inputs(found.get(next)).stream()
            .filter(input -> !found.contains(input))
            .forEach(found::add);
      }
    }
    return texts;
  }
}
