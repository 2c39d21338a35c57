package dev.faultline.program.paths;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Dependence;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a result that is not seen to decide a site may yet do so. Two runs give it either of
 * two values. Sight is lost if what they do differently goes into a test, a loop or a library's
 * chain that neither can work out, and that leads to the site.
 */
public final class LostOutcome {
  private final Value site;
  private final Set<Value> sources;
  private final Run first;
  private final Run second;

  /** The calls, assignments and jumps that only one of the runs comes to. */
  private final Set<Value> oneSided = new HashSet<>();

  private LostOutcome(Frame frame, Map<Value, Object> one, Map<Value, Object> other, Value site) {
    this.site = site;
    this.sources = one.keySet();
    this.first = run(frame, one);
    this.second = run(frame, other);
    Stream.concat(first.reached().stream(), second.reached().stream())
        .filter(step -> first.reaches(step) != second.reaches(step) && !isPartOfLog(step))
        .forEach(oneSided::add);
  }

  /** For one result with either of two values. */
  public static @Nullable Gap between(Value source, Object one, Object other, Value site) {
    return between(Map.of(source, one), Map.of(source, other), site);
  }

  /** For several reads of one result. Null if it is plain whether the result decides. */
  public static @Nullable Gap between(
      Map<Value, Object> one, Map<Value, Object> other, Value site) {
    return one.keySet().stream()
        .filter(source -> source.mayPrecede(site) && !source.equals(site))
        .flatMap(source -> Stream.ofNullable(Frame.shared(source, site)))
        .min(Comparator.comparingInt(Frame::depth))
        .flatMap(frame -> new LostOutcome(frame, one, other, site).find())
        .orElse(null);
  }

  private Run run(Frame frame, Map<Value, Object> results) {
    Scenario scenario = new Scenario().withoutOtherFailures().after(results.keySet()).watch(site);
    results.forEach(scenario::assume);
    return scenario.run(frame);
  }

  private Optional<Gap> find() {
    if (!first.reaches(site) || !second.reaches(site)) {
      return Optional.empty();
    }
    Dependence told = new Dependence(this::tells, value -> false);
    Stream<Value> open =
        Stream.of(first, second)
            .flatMap(run -> run.tests().stream().filter(test -> !run.decided(test)))
            .distinct();
    return first.reached().stream()
        .filter(this::mayAssert)
        .findFirst()
        .map(Gap::noSource)
        .or(
            () ->
                Stream.concat(
                        carriers().filter(told),
                        open.filter(
                            test ->
                                test.mayPrecede(site)
                                    && told.test(test)
                                    && Decisions.decides(test, List.of(site))))
                    .findFirst()
                    .map(at -> Gap.unknownValue(at, "what an earlier check makes of this")));
  }

  /** A static method out of sight that is told how a test came out, as an assertion is. */
  private boolean mayAssert(Value call) {
    return call.is(Kind.CALL)
        && call.receiver() == null
        && call.arguments().stream().anyMatch(this::differs)
        && call.gap() != null
        && call.mayPrecede(site)
        && !site.isWithin(call);
  }

  /** What must have an element, or must succeed, for a loop or a library to run the site. */
  private Stream<Value> carriers() {
    return site.surroundings().stream()
        .map(
            around ->
                around.is(Kind.FOR_EACH)
                    ? around.child(0)
                    : around.method() == null ? around.receiver() : null)
        .filter(carrier -> carrier != null && !site.isWithin(carrier));
  }

  /** Whether a value is not the same in both runs, whatever it is. */
  private boolean tells(Value value) {
    Value parent = value.parent();
    if (differs(value)
        || isUnplayedSource(value)
        || (parent != null && parent.is(Kind.CONDITIONAL) && differs(parent.child(0)))) {
      return true;
    }
    for (Value around = value; around != null; around = around.parent()) {
      if (oneSided.contains(around)) {
        return true;
      }
    }
    return isOfLibrary(value)
        && (runsFunctionThatTells(value)
            || (value.is(Kind.NEW)
                && value.uses().stream()
                    .anyMatch(
                        use ->
                            isOfLibrary(use)
                                && use.mayPrecede(site)
                                && (oneSided.contains(use) || runsFunctionThatTells(use)))));
  }

  private boolean runsFunctionThatTells(Value call) {
    return !site.isWithin(call)
        && call.callees().stream()
            .anyMatch(
                function ->
                    function.returns().stream().anyMatch(this::differs)
                        || oneSided.stream().anyMatch(step -> step.frame().isWithin(function)));
  }

  /** It lies in a function that a library runs in a way which the models do not give. */
  private boolean isUnplayedSource(Value value) {
    return sources.stream()
        .anyMatch(
            source ->
                source.node() == value.node() && !(source.equals(value) && first.reaches(value)));
  }

  private boolean differs(Value test) {
    return sources.contains(test)
        ? test.type().isBoolean()
        : first.tests().contains(test)
            && second.tests().contains(test)
            && Stream.of(true, false)
                .anyMatch(way -> first.mayComeOut(test, way) != second.mayComeOut(test, way));
  }

  private static boolean isOfLibrary(Value value) {
    return value.isCall() && value.method() == null;
  }

  private static boolean isPartOfLog(Value step) {
    return step.is("log") || step.surroundings().stream().anyMatch(around -> around.is("log"));
  }
}
