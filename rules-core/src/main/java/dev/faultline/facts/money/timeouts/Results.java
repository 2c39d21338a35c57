package dev.faultline.facts.money.timeouts;

import dev.faultline.facts.callbacks.work.Vocabulary;
import dev.faultline.facts.money.states.Choice;
import dev.faultline.facts.money.states.Meaning;
import dev.faultline.parse.Kind;
import dev.faultline.program.Program;
import dev.faultline.program.Run;
import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads whether a returned value says "refused". */
final class Results {
  static final String FALSE = "false";
  static final String NULL = "null";

  private Results() {}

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
      boolean empty = Symbol.NULL.equals(only) && !returned.isNullLiteral() && returned.isCall();
      return Boolean.TRUE.equals(only) || empty
          ? Optional.empty()
          : Optional.of(String.valueOf(only));
    }
    return only instanceof String || only instanceof Symbol
        ? refusalAmong(List.of(String.valueOf(only)), returned.program())
        : refusalIn(returned, run::reaches);
  }

  /** The same for an expression, of whose calls in its own method only some have run. */
  static Optional<String> refusalIn(Value result, Predicate<Value> hasRun) {
    List<String> names = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    Set<Value> seen = new HashSet<>();
    Deque<Value> open = new ArrayDeque<>(List.of(result));
    while (!open.isEmpty()) {
      for (Choice choice : Choice.of(open.poll())) {
        Value origin = choice.origin();
        Predicate<Value> counts =
            step -> !step.isCall() || !step.frame().equals(result.frame()) || hasRun.test(step);
        if (!seen.add(origin) || origin.isThrowable() || !choice.way().stream().allMatch(counts)) {
          continue;
        }
        choice.way().stream()
            .filter(step -> step.is(Kind.CALL) && step.field() == null && step.receiver() == null)
            .forEach(factory -> names.add(factory.name()));
        if (isServerError(origin)) {
          return Optional.empty();
        } else if (choice.name() != null) {
          (origin.constant() instanceof String text && !text.matches("[A-Z_]+") ? texts : names)
              .add(choice.name());
        } else if (origin.isCall()
            && origin.field() == null
            && !origin.type().equals(Type.STRING)) {
          if (origin.is(Kind.NEW)) {
            names.add(origin.type().simpleName());
          }
          Stream.concat(
                  Stream.of(origin), origin.uses().stream().filter(use -> shapes(use, result)))
              .filter(counts)
              .flatMap(
                  call ->
                      call
                          .select(
                              call.equals(origin)
                                  ? List.of("receiver", "arguments")
                                  : List.of("arguments"))
                          .stream())
              .forEach(open::add);
        }
      }
    }
    // Text in lower case may be only a message, so it counts last.
    Optional<String> byAny =
        refusalAmong(Stream.concat(names.stream(), texts.stream()).toList(), result.program());
    return byAny.isEmpty() ? byAny : refusalAmong(names, result.program()).or(() -> byAny);
  }

  /** Whether two words say the same. */
  static boolean areAlike(String one, String other, Program program) {
    Meaning meaning = Meaning.of(program, one);
    return one.equals(other) || (meaning != Meaning.OTHER && meaning == Meaning.of(program, other));
  }

  private static boolean shapes(Value call, Value result) {
    return call.is(Kind.CALL)
        && call.receiver() != null
        && !call.is("log")
        && (call.mayPrecede(result) || call.isWithin(result));
  }

  private static boolean isServerError(Value origin) {
    Model reply = origin.model("reply");
    return (origin.constant() instanceof Long status && status >= 500 && status < 600)
        || (reply != null && reply.number("status", 0) >= 500)
        || (!origin.is(Kind.LITERAL)
            && Vocabulary.says(origin.program(), origin.name(), "server-error-word"));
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
