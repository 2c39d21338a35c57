package dev.faultline.facts.retries.libraries;

import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Limit;
import dev.faultline.facts.retries.failures.OwnExceptions;
import dev.faultline.facts.retries.simulation.OutcomeSimulation;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Possible;
import dev.faultline.program.paths.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a retry library has been told, gathered from its defaults, its calls and its settings. */
final class Policy {
  Limit count = Limit.UNKNOWN;
  boolean hasDeadline;

  /** A deadline that the library always has. It matters only where no count is set. */
  boolean hasDefaultDeadline;

  Answer waits = Answer.UNKNOWN;
  boolean matchesCauses;

  /** Whether the nearest listed superclass of a failure decides, and a wider one gives way. */
  boolean nearestClassDecides;

  /** Whether only the classes in {@link #besides} are retried, where no others are named. */
  boolean dropsDefault;

  boolean isOff;

  /** False where a condition is in code or in an expression that cannot be followed. */
  boolean conditionIsKnown = true;

  /** False where the policy object is made outside the sources. */
  boolean isSeen = true;

  final List<Type> byDefault = new ArrayList<>();
  final List<Type> besides = new ArrayList<>();
  final Selection retryOn = new Selection();
  final Selection giveUpOn = new Selection();
  final List<Value> onlyIf = new ArrayList<>();
  final List<Value> retryIfResult = new ArrayList<>();
  final List<Value> retryOnResult = new ArrayList<>();

  /** The functions and objects that the library calls between two attempts. */
  final List<Value> hooks = new ArrayList<>();

  /** Failures, named by their classes or picked by predicates. */
  static final class Selection {
    final List<Type> types = new ArrayList<>();
    final List<Value> predicates = new ArrayList<>();

    /** Adds a class literal, an array or list of them, or a predicate. */
    void add(Value value) {
      if (value.namedClass().isKnown()) {
        types.add(value.namedClass());
      } else if (value.contents().isEmpty()) {
        predicates.add(value);
      } else {
        value.contents().forEach(each -> types.add(each.namedClass()));
      }
    }

    boolean isEmpty() {
      return types.isEmpty() && predicates.isEmpty();
    }
  }

  Limit limit() {
    if (isOff) {
      return Limit.of(1);
    } else if (!isSeen) {
      return Limit.UNKNOWN;
    }
    boolean timed = hasDeadline || (hasDefaultDeadline && count.equals(Limit.NONE));
    return timed && !count.isOneAttempt() ? Limit.DEADLINE : count;
  }

  /** False if it makes one attempt, or retries only what by its name proves that nothing ran. */
  boolean mayRepeatWrite(Program program) {
    boolean isHarmless =
        isSeen
            && !retryOn.types.isEmpty()
            && retryOn.predicates.isEmpty()
            && retryOn.types.stream()
                .allMatch(type -> OwnExceptions.provesNothingRan(type, program.models()));
    return !limit().isOneAttempt() && !isHarmless;
  }

  /** Whether the library tries again after one way out of the retried code. */
  Answer retries(Run.Exit exit, OutcomeSimulation trial) {
    return exit.value().values().stream()
        .map(value -> value.equals(Possible.ANYTHING) ? null : value)
        .map(
            value ->
                exit.thrown()
                    ? retriesFailure(
                        value instanceof Instance failure ? failure : Instance.of(Type.UNKNOWN),
                        trial)
                    : retriesResult(value, trial))
        .reduce(Answer::either)
        .orElse(Answer.NO);
  }

  Answer retriesFailure(Instance failure, OutcomeSimulation trial) {
    if (!isSeen) {
      // Whatever else a retry is for, it is for a request that got no answer.
      return trial.outcome.isIoFailure() && !mayCarryOrders(failure.type(), trial)
          ? Answer.YES
          : Answer.UNKNOWN;
    }
    Answer wanted =
        retryOn.isEmpty()
            ? isAmong(failure, dropsDefault ? besides : byDefault, trial)
            : selects(retryOn, failure, trial);
    for (Value condition : onlyIf) {
      wanted = wanted.and(any(List.of(condition), failure, trial));
    }
    Answer refused =
        isNearerToWanted(failure, trial) ? Answer.NO : selects(giveUpOn, failure, trial);
    return wanted.and(refused.not()).and(conditionIsKnown ? Answer.YES : Answer.UNKNOWN);
  }

  /** An exception of a library that is out of sight may tell that library's retry to give up. */
  private static boolean mayCarryOrders(Type failure, OutcomeSimulation trial) {
    return failure.source() == null
        && !failure.name().startsWith("java.")
        && !trial.reply.observations.program().models().knows(failure.name());
  }

  private boolean isNearerToWanted(Instance failure, OutcomeSimulation trial) {
    if (!nearestClassDecides || !giveUpOn.predicates.isEmpty()) {
      return false;
    }
    Set<String> wanted =
        Stream.concat(retryOn.types.stream(), besides.stream())
            .map(Type::name)
            .collect(Collectors.toSet());
    Set<String> refused = giveUpOn.types.stream().map(Type::name).collect(Collectors.toSet());
    Program program = trial.reply.observations.program();
    // A refusal by a superclass does not end the search among the causes, unless all else is
    // retried.
    for (Instance each = failure;
        each != null && !refused.contains(each.type().name());
        each = matchesCauses && !retryOn.isEmpty() ? each.cause() : null) {
      if (program.ancestors(each.type()).stream()
          .map(Type::name)
          .takeWhile(name -> !refused.contains(name))
          .anyMatch(wanted::contains)) {
        return true;
      }
    }
    return false;
  }

  private Answer retriesResult(@Nullable Object result, OutcomeSimulation trial) {
    Answer listed =
        retryOnResult.stream()
            .map(
                value ->
                    result == null ? Answer.UNKNOWN : Answer.of(result.equals(value.constant())))
            .reduce(Answer.NO, Answer::or);
    return listed.or(any(retryIfResult, result, trial));
  }

  private Answer selects(Selection selection, Instance failure, OutcomeSimulation trial) {
    return isAmong(failure, selection.types, trial).or(any(selection.predicates, failure, trial));
  }

  private Answer isAmong(Instance failure, List<Type> types, OutcomeSimulation trial) {
    Program program = trial.reply.observations.program();
    Answer found = Answer.NO;
    for (Instance each = failure; each != null; each = matchesCauses ? each.cause() : null) {
      for (Type type : types) {
        found = found.or(isInstance(each.type(), type, program));
      }
    }
    return found;
  }

  private static Answer isInstance(Type thrown, Type wanted, Program program) {
    if (program.isSubtype(thrown, wanted.name())
        || program.isSubtype(program.type(Exception.class.getName(), null), wanted.name())) {
      return Answer.YES;
    }
    return program.isThrowable(thrown) && wanted.isKnown() ? Answer.NO : Answer.UNKNOWN;
  }

  private static Answer any(
      List<Value> predicates, @Nullable Object argument, OutcomeSimulation trial) {
    return predicates.stream()
        .map(
            predicate ->
                Stream.of("test", "apply")
                    .flatMap(name -> predicate.functions(name).stream())
                    .distinct()
                    .map(function -> trial.answer(function, argument))
                    .reduce(Answer::either)
                    .orElse(Answer.UNKNOWN))
        .reduce(Answer.NO, Answer::or);
  }
}
