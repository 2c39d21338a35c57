package dev.faultline.facts.retries.simulation;

import dev.faultline.parse.Kind;
import dev.faultline.parse.TypeRef;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Run;
import dev.faultline.ruleset.Model;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The statuses and exception types that the code of one run singles out. Most code tells only a few
 * outcomes apart, and the others need no run of their own.
 */
public final class Distinctions {
  private final ReplyReads reply;
  private final Run run;
  private final List<Value> code;
  private @Nullable Set<String> types;
  private @Nullable Set<Long> numbers;
  private boolean comparesWithUnknown;

  public Distinctions(ReplyReads reply, Run run) {
    this.reply = reply;
    this.run = run;
    this.code =
        Stream.concat(run.reached().stream(), run.tests().stream())
            .map(Value::frame)
            .distinct()
            .flatMap(frame -> frame.values().stream())
            .toList();
  }

  /** Whether the run, which played one trial, could take another way in the other. */
  public boolean separate(OutcomeSimulation played, OutcomeSimulation other) {
    return reply.sending.calls().stream()
            .anyMatch(call -> separate(played.thrownBy(call), other.thrownBy(call)))
        || reply.ownReads().stream()
            .anyMatch(
                read ->
                    separateValues(
                        reply.valueOf(read, played.outcome), reply.valueOf(read, other.outcome)));
  }

  private boolean separate(@Nullable Instance one, @Nullable Instance other) {
    if (one == null || other == null || one.equals(other)) {
      return !Objects.equals(one, other);
    }
    return separate(one.cause(), other.cause()) || !namesOf(one).equals(namesOf(other));
  }

  /** The types of a failure that the code names. */
  private Set<String> namesOf(Instance failure) {
    return reply.observations.program().ancestors(failure.type()).stream()
        .map(Type::simpleName)
        .filter(types()::contains)
        .collect(Collectors.toSet());
  }

  private boolean separateValues(@Nullable Object one, @Nullable Object other) {
    if (!(one instanceof Long first && other instanceof Long second) || one.equals(other)) {
      return !Objects.equals(one, other);
    }
    return first / 100 != second / 100
        || numbers().stream()
            .anyMatch(number -> number.compareTo(first) != number.compareTo(second))
        || comparesWithUnknown;
  }

  private Set<String> types() {
    if (types == null) {
      // The interpreter itself asks whether a type is known to be a failure, or one of I/O.
      types = new HashSet<>(List.of("Throwable", "IOException"));
      code.stream().flatMap(Distinctions::typesNamedBy).forEach(types::add);
    }
    return types;
  }

  private static Stream<String> typesNamedBy(Value value) {
    if (value.is(Kind.CATCH)) {
      return value.child(0).children().stream().map(each -> each.type().argument(0).simpleName());
    } else if (value.is(Kind.INSTANCE_OF)) {
      return Stream.ofNullable(value.node().type()).map(TypeRef::simpleName);
    }
    boolean testsType =
        value.is(Kind.CALL)
            && (Comparisons.computes(value).equals("instance") || value.is("searches-causes"));
    return testsType
        ? Comparisons.operands(value).stream().map(each -> each.namedClass().simpleName())
        : Stream.empty();
  }

  private Set<Long> numbers() {
    if (numbers == null) {
      Set<Long> found = new HashSet<>();
      code.forEach(value -> addNumbers(value, found));
      numbers = found;
    }
    return numbers;
  }

  private void addNumbers(Value test, Set<Long> found) {
    Model computed = test.is(Kind.CALL) ? test.model("computes") : null;
    if (computed != null && computed.text("as", "").equals("in-range")) {
      int min = computed.number("min", 0);
      int max = computed.number("max", 0);
      comparesWithUnknown |= min % 100 != 0 || max % 100 != 99;
    }
    List<Value> operands = Comparisons.compared(test);
    if (operands.isEmpty() || !mayBeDecided(test) || !mayBeStatus(operands)) {
      return;
    }
    List<Object> constants =
        operands.stream().flatMap(operand -> Stream.ofNullable(operand.constant())).toList();
    constants.stream().filter(Long.class::isInstance).forEach(each -> found.add((Long) each));
    comparesWithUnknown |=
        constants.isEmpty()
            && run.tests().contains(test)
            && reply.informs(Comparisons.subjectOf(test));
  }

  private boolean mayBeDecided(Value test) {
    return test.is(Kind.CASE) || !run.tests().contains(test) || run.decided(test);
  }

  /** Text, flags and the sources' own objects are never a status, which spares tracing them. */
  private static boolean mayBeStatus(List<Value> operands) {
    return operands.stream()
        .map(Value::type)
        .noneMatch(type -> type.equals(Type.STRING) || type.isBoolean() || type.source() != null);
  }
}
