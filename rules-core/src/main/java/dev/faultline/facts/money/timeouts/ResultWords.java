package dev.faultline.facts.money.timeouts;

import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.money.states.Choice;
import dev.faultline.facts.money.states.Meaning;
import dev.faultline.parse.Kind;
import dev.faultline.program.Program;
import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Run;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads whether a returned value says "refused". */
final class ResultWords {
  static final String FALSE = "false";
  static final String NULL = "null";
  static final String PAYMENT_REQUIRED = "402";

  private ResultWords() {}

  /**
   * The word by which a way out of a method says no: a state's name, a factory's, {@link #FALSE} or
   * {@link #NULL}. Empty if it says nothing of the kind, or says unknown, pending or 5xx as well.
   */
  static Optional<String> refusalBy(Run.Exit exit, Run run) {
    if (exit.thrown() || !exit.at().is(Kind.RETURN) || exit.at().child(0).is(Kind.NONE)) {
      return Optional.empty();
    }
    Value returned = exit.at().child(0);
    Set<Object> values = exit.value().values();
    Object only = values.size() == 1 ? values.iterator().next() : null;
    if (only instanceof Boolean || Symbol.NULL.equals(only)) {
      return Boolean.TRUE.equals(only) ? Optional.empty() : Optional.of(String.valueOf(only));
    }
    return only instanceof String || only instanceof Symbol
        ? refusalAmong(List.of(String.valueOf(only)), returned.program())
        : refusalIn(returned, run::reaches);
  }

  /**
   * The same for an expression, of whose calls in its own method only some have run. The object's
   * own state decides before anything that its parts say.
   */
  static Optional<String> refusalIn(Value result, Predicate<Value> hasRun) {
    Predicate<Value> counts =
        step -> {
          Value own = step.seenFrom(result.frame());
          return own == null || !own.isCall() || hasRun.test(own);
        };
    Program program = result.program();
    List<String> names = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    Set<Value> seen = new HashSet<>();
    for (List<Value> level = List.of(result); !level.isEmpty(); ) {
      List<Choice> choices =
          level.stream()
              .flatMap(part -> Choice.of(part).stream())
              .filter(
                  choice ->
                      !choice.origin().isThrowable() && choice.way().stream().allMatch(counts))
              .filter(choice -> seen.add(choice.origin()))
              .toList();
      if (choices.stream().map(Choice::origin).anyMatch(ResultWords::isServerError)) {
        return Optional.empty();
      }
      if (choices.stream().map(Choice::origin).anyMatch(ResultWords::isPaymentRequired)) {
        return Optional.of(PAYMENT_REQUIRED);
      }
      choices.forEach(choice -> (isMessage(choice) ? texts : names).addAll(namesOf(choice)));
      if (choices.stream().anyMatch(ResultWords::isState)) {
        return refusalAmong(
            choices.stream()
                .filter(ResultWords::isState)
                .flatMap(choice -> Stream.ofNullable(choice.name()))
                .toList(),
            program);
      }
      if (choices.stream().anyMatch(ResultWords::describesCause)) {
        return Optional.empty();
      }
      level = choices.stream().flatMap(choice -> partsOf(choice, result, counts)).toList();
    }
    Optional<String> byAny =
        refusalAmong(Stream.concat(names.stream(), texts.stream()).toList(), program);
    return byAny.isEmpty() ? byAny : refusalAmong(names, program).or(() -> byAny);
  }

  private static boolean isState(Choice choice) {
    return !isMessage(choice) && choice.meaning().isUnpaid();
  }

  /** What the project's own exception makes of itself lets the caller tell a timeout. */
  private static boolean describesCause(Choice choice) {
    return choice.origin().isCall()
        && choice.way().stream()
            .filter(
                step ->
                    step.is(Kind.CALL)
                        && !step.name().matches("get\\w*(Message|Msg|Code)|toString"))
            .map(Value::receiver)
            .anyMatch(
                receiver ->
                    receiver != null
                        && receiver.lineage().values().stream()
                            .map(Value::parent)
                            .anyMatch(clause -> clause != null && clause.is(Kind.CATCH)));
  }

  /** Text in lower case may be only a message, so it counts last. */
  private static boolean isMessage(Choice choice) {
    return choice.origin().constant() instanceof String text && !text.matches("[A-Z_]+");
  }

  /** Its own name, or those of its class and of the factories that made it. */
  private static List<String> namesOf(Choice choice) {
    Value origin = choice.origin();
    return Stream.concat(
            choice.way().stream()
                .filter(
                    step -> step.is(Kind.CALL) && step.field() == null && step.receiver() == null)
                .map(Value::name),
            Stream.ofNullable(origin.is(Kind.NEW) ? origin.type().simpleName() : choice.name()))
        .toList();
  }

  /** What an object is made of, and what is put into it before it is returned. */
  private static Stream<Value> partsOf(Choice choice, Value result, Predicate<Value> counts) {
    Value origin = choice.origin();
    if (!origin.isCall() || origin.field() != null || origin.type().equals(Type.STRING)) {
      return Stream.empty();
    }
    return Stream.concat(
        origin.select(List.of("receiver", "arguments")).stream(),
        origin.uses().stream()
            .filter(use -> shapes(use, origin, result) && counts.test(use))
            .flatMap(use -> use.arguments().stream()));
  }

  /** Whether two words say the same. */
  static boolean areAlike(String one, String other, Program program) {
    Meaning meaning = Meaning.of(program, one);
    boolean bothConstants = (one + other).matches("[A-Z_]+");
    return one.equals(other)
        || (!bothConstants && meaning != Meaning.OTHER && meaning == Meaning.of(program, other));
  }

  private static boolean shapes(Value call, Value object, Value result) {
    Value receiver = call.receiver();
    return receiver != null
        && receiver.origins().contains(object)
        && (call.mayPrecede(result) || call.isWithin(result));
  }

  private static boolean isPaymentRequired(Value origin) {
    return Long.valueOf(PAYMENT_REQUIRED).equals(origin.constant())
        || origin.name().equals("PAYMENT_REQUIRED");
  }

  private static boolean isServerError(Value origin) {
    Model reply = origin.model("reply");
    return (origin.constant() instanceof Long status && status >= 500 && status < 600)
        || (reply != null && reply.number("status", 0) >= 500)
        || (!origin.is(Kind.LITERAL)
            && CallbackWords.says(origin.program(), origin.name(), "server-error-word"));
  }

  /** A sentence is a message and no state. */
  private static Optional<String> refusalAmong(List<String> names, Program program) {
    List<String> words = names.stream().filter(name -> name.matches("[\\w.-]+")).toList();
    if (words.stream()
        .map(word -> Meaning.of(program, word))
        .anyMatch(meaning -> meaning == Meaning.UNKNOWN || meaning == Meaning.PENDING)) {
      return Optional.empty();
    }
    return words.stream()
        .filter(word -> Meaning.of(program, word).isUnpaid())
        .min(Comparator.comparing(word -> Meaning.of(program, word)))
        .or(() -> words.stream().filter(FALSE::equalsIgnoreCase).map(word -> FALSE).findFirst());
  }
}
