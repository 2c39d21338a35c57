package dev.faultline.facts.logs.masks;

import dev.faultline.facts.logs.names.Sensitivity;
import dev.faultline.facts.logs.routes.Passage;
import dev.faultline.facts.logs.routes.TestedCode;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.paths.Run;
import dev.faultline.ruleset.Model;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the routes that only a null, empty or short text can take. */
final class LengthGuards {
  private static final long USUAL_TOKEN_LENGTH = 32;
  private static final long VERY_LONG = 100_000;

  /**
   * Usual lengths of each kind of value, for code that treats short and empty texts apart. A
   * password that is rejected as too short is still a password.
   */
  private static final Map<Sensitivity, List<Long>> USUAL_LENGTHS =
      Map.of(
          Sensitivity.PASSWORD,
          List.of(8L, 5L),
          Sensitivity.CODE,
          List.of(6L),
          Sensitivity.DEVICE,
          List.of(15L));

  private final Map<Stretch, Boolean> closed = new HashMap<>();

  /** The part of a route that lies in one frame, which many routes share. */
  private record Stretch(List<Value> values, List<Long> lengths) {}

  /** Whether no text of a real length takes this route, as in {@code if (isBlank(s)) return s;}. */
  boolean isOnlyForShortText(Passage route, Sensitivity sensitivity) {
    List<Long> usualLengths = USUAL_LENGTHS.getOrDefault(sensitivity, List.of(USUAL_TOKEN_LENGTH));
    return route.values().stream()
        .collect(Collectors.groupingBy(Value::frame, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .anyMatch(
            values ->
                closed.computeIfAbsent(new Stretch(values, usualLengths), LengthGuards::isClosed));
  }

  private static boolean isClosed(Stretch stretch) {
    List<Value> values = stretch.values();
    Set<String> names =
        values.stream().filter(TestedCode::isRead).map(Value::name).collect(Collectors.toSet());
    return TestedCode.conditionsIn(values.get(0).frame())
            .anyMatch(condition -> measures(condition, names))
        && stretch.lengths().stream().noneMatch(length -> isTaken(values, names, length))
        && !isTaken(values, names, VERY_LONG);
  }

  private static boolean isTaken(List<Value> values, Set<String> names, long length) {
    Frame frame = values.get(0).frame();
    List<Value> reads = values.stream().filter(TestedCode::isRead).toList();
    List<Value> overwrites =
        frame.values(Kind.ASSIGN).stream()
            .filter(each -> names.contains(each.child(0).name()) && !values.contains(each))
            .toList();
    Run run =
        TestedCode.scenarioOfTests()
            .watch(reads)
            .watch(overwrites)
            .assume(value -> assumption(value, names, length))
            .run(frame);
    return reads.stream()
        .allMatch(read -> run.reaches(read) && !isOverwritten(read, values, overwrites, run));
  }

  private static boolean isOverwritten(
      Value read, List<Value> route, List<Value> overwrites, Run run) {
    int index = route.indexOf(read);
    Value definition = index > 0 ? route.get(index - 1) : read;
    return overwrites.stream()
        .filter(each -> each.child(0).name().equals(read.name()) && !definition.equals(read))
        .anyMatch(
            each -> definition.node().endsBefore(each.node()) && run.alwaysBefore(each, read));
  }

  private static @Nullable Object assumption(Value value, Set<String> names, long length) {
    if (Cuts.isLength(value)) {
      return value.select(List.of("receiver", "arguments")).stream()
              .anyMatch(text -> names.contains(text.name()))
          ? length
          : null;
    }
    Value parent = value.parent();
    Model test = parent == null ? null : parent.model("computes");
    boolean testedForContent =
        test != null
            ? List.of("filled", "present").contains(test.text("as"))
            : parent != null && (isNullTest(parent) || isOwnEmptinessTest(parent));
    return testedForContent && !value.isCall() && names.contains(value.name()) ? "some text" : null;
  }

  private static boolean isOwnEmptinessTest(Value test) {
    return test.is(Kind.CALL)
        && test.arguments().size() == 1
        && Words.hasAny(test.name(), test.program().models().words("emptiness-word"))
        && test.method() != null;
  }

  private static boolean isNullTest(Value test) {
    return test.is(Kind.BINARY)
        && !test.name().equals("+")
        && test.children().stream()
            .anyMatch(each -> each.is(Kind.LITERAL) && each.node().type() == null);
  }

  private static boolean measures(Value condition, Set<String> names) {
    return condition.subtree().stream()
        .flatMap(
            part ->
                part.is(Kind.NAME) && part.type().name().equals("int")
                    ? part.origins().stream()
                    : Stream.of(part))
        .anyMatch(part -> assumption(part, names, 0) != null);
  }
}
