package dev.faultline.facts.logs.masks;

import dev.faultline.facts.logs.names.SensitiveNames;
import dev.faultline.facts.logs.routes.Alteration;
import dev.faultline.facts.logs.routes.Passage;
import dev.faultline.facts.logs.routes.TestedCode;
import dev.faultline.parse.Kind;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.List;

/** Recognises a loop over a map's entries that picks what it logs by their keys. */
final class KeyTests {
  private final SensitiveNames vocabulary;

  KeyTests(SensitiveNames vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** Whether the code between a loop over entries and the log treats them by their key. */
  boolean filter(Alteration.EachEntry each, Passage route) {
    List<Value> values = route.values();
    return values.subList(Math.max(0, values.indexOf(each.read())), values.size()).stream()
        .map(Value::frame)
        .distinct()
        .flatMap(TestedCode::conditionsIn)
        .anyMatch(condition -> testsKey(condition, each.keys()));
  }

  private boolean testsKey(Value condition, List<Value> keys) {
    List<Value> parts = condition.subtree();
    List<String> names =
        parts.stream()
            .filter(part -> part.is(Kind.LITERAL) && part.type().equals(Type.STRING))
            .map(Value::name)
            .toList();
    boolean harmless =
        !names.isEmpty()
            && names.stream().allMatch(name -> name.isEmpty() || vocabulary.isHarmless(name));
    return !harmless
        && parts.stream()
            .filter(
                part ->
                    part.parent() != null
                        && (part.parent().isCall() || part.parent().is(Kind.SWITCH)))
            .anyMatch(part -> part.dependsOn(keys::contains));
  }
}
