package dev.faultline.facts.logs;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Run;
import dev.faultline.program.Scenario;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Recognises a helper that another of its arguments, a flag or a key, tells to hide the value. */
final class MaskSwitches {
  private final Vocabulary vocabulary;
  private final Redactions redactions;

  MaskSwitches(Vocabulary vocabulary, Redactions redactions) {
    this.vocabulary = vocabulary;
    this.redactions = redactions;
  }

  /** Whether a helper on the route is called so that it does not let the value through. */
  boolean close(Route route) {
    return readsByHelper(route).entrySet().stream()
        .anyMatch(
            each -> isClosedByFlag(each.getKey(), each.getValue()) || isMaskedByKey(each.getKey()));
  }

  /** The part of a route that was walked before a caller was chosen is moved into that call. */
  private static Map<Frame, List<Value>> readsByHelper(Route route) {
    Map<Method, Frame> called = new HashMap<>();
    Map<Frame, List<Value>> reads = new LinkedHashMap<>();
    for (Value value : route.values()) {
      Frame own = value.frame();
      if (own.entry() == Frame.Entry.CALL) {
        called.put(own.method(), own);
      }
      Frame frame = called.get(own.method());
      if (frame != null && value.is(Kind.NAME)) {
        reads.computeIfAbsent(frame, key -> new ArrayList<>()).add(frame.at(value.node()));
      }
    }
    return reads;
  }

  private static boolean isClosedByFlag(Frame helper, List<Value> reads) {
    if (!testsArgument(helper, Boolean.class::isInstance)) {
      return false;
    }
    Run run = new Scenario().watch(reads).helperDepth(1).run(helper);
    return !reads.stream().allMatch(run::reaches);
  }

  private boolean isMaskedByKey(Frame helper) {
    return helper.values(Kind.LITERAL).stream().anyMatch(redactions::isMask)
        && testsArgument(
            helper,
            key -> key instanceof String name && Naming.isKey(name) && vocabulary.isSecret(name));
  }

  private static boolean testsArgument(Frame helper, Predicate<Object> constant) {
    List<String> names = helper.parameters().stream().map(Value::name).toList();
    return names.size() > 1
        && Code.conditionsIn(helper)
            .flatMap(condition -> condition.subtree().stream())
            .filter(part -> part.is(Kind.NAME) && names.contains(part.name()))
            .map(Value::constant)
            .anyMatch(value -> value != null && constant.test(value));
  }
}
