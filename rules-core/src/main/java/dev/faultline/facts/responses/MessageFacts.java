package dev.faultline.facts.responses;

import dev.faultline.facts.responses.checks.Inspection;
import dev.faultline.facts.responses.checks.Signal;
import dev.faultline.facts.responses.flow.Positions;
import dev.faultline.facts.responses.flow.ResponseTrail;
import dev.faultline.facts.responses.flow.ResponseValue;
import dev.faultline.facts.responses.flow.ResponseWords;
import dev.faultline.parse.Kind;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.paths.Decisions;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Observes where an answer's message is compared with text. */
final class MessageFacts {
  private final Exchange exchange;
  private final ResponseTrail trail;
  private final ReceivedResponse answer;
  private final ResponseWords vocabulary;

  MessageFacts(Exchange exchange) {
    this.exchange = exchange;
    this.trail = exchange.trail;
    this.answer = exchange.answer;
    this.vocabulary = exchange.tools.vocabulary();
  }

  void observe() {
    for (ResponseValue piece : trail.pieces()) {
      Value use = piece.value().parent();
      String field = piece.form().name();
      if (use != null
          && piece.form().isTopField()
          && vocabulary.isMessage(field)
          && judges(piece, use)) {
        Usage usage = exchange.usage(piece, use, use, "judged by its " + field);
        exchange.add(new ResponseFacts.MessageComparison(answer, usage, field));
        if (decisionsOf(use).stream().allMatch(this::followsFlagTest)) {
          exchange.add(new ResponseFacts.CheckedBefore(usage, Signal.FLAG));
        }
        exchange.addCheck(usage, piece, use, List.of(Signal.FAILURE));
      }
    }
  }

  /** A field called "message" may be any text, unless an envelope or the words show an outcome. */
  private boolean judges(ResponseValue message, Value use) {
    List<Value> operands = comparedWith(message, use);
    if (textsOf(operands.stream().flatMap(MessageFacts::alternatives)).stream()
        .anyMatch(this::namesOutcome)) {
      return steers(use);
    }
    List<String> texts = textsOf(operands.stream());
    return !texts.isEmpty()
        && steers(use)
        && (vocabulary.lists("error-message-field", message.form().name())
            || exchange.envelope().isPresent()
            || texts.stream().anyMatch(this::namesOutcome));
  }

  private static List<String> textsOf(Stream<Value> values) {
    return values
        .map(Value::constant)
        .filter(String.class::isInstance)
        .map(text -> text.toString().toLowerCase(Locale.ROOT))
        .filter(text -> !text.isBlank())
        .toList();
  }

  /** What a collection of texts holds, or what a pattern is compiled from. */
  private static Stream<Value> alternatives(Value operand) {
    if (operand.type().equals(Type.STRING)) {
      return Stream.empty();
    }
    return Stream.concat(
        operand.contents().stream(),
        operand.origins().stream().flatMap(origin -> origin.arguments().stream()));
  }

  /** A comparison that is kept in a variable decides where that variable is read. */
  private static List<Value> decisionsOf(Value comparison) {
    Value around = conditionOf(comparison).parent();
    return around != null && around.is(Kind.VARIABLE) ? around.copiedTo() : List.of(comparison);
  }

  /** The whole boolean expression that a comparison is a part of. */
  private static Value conditionOf(Value comparison) {
    Value around = comparison.parent();
    return around != null
            && (around.is(Kind.BINARY)
                || around.is(Kind.UNARY)
                || comparison.equals(around.receiver()))
        ? conditionOf(around)
        : comparison;
  }

  private boolean namesOutcome(String text) {
    // Chinese has no spaces to tell its words by.
    return vocabulary.entries("outcome-word").stream()
        .anyMatch(word -> word.matches("\\w+") ? Words.has(text, word) : text.contains(word));
  }

  private List<Value> comparedWith(ResponseValue message, Value use) {
    if (use.is(Kind.SWITCH)) {
      return use.children().stream()
          .filter(child -> child.is(Kind.CASE))
          .flatMap(entry -> entry.children().stream())
          .filter(label -> !label.is(Kind.BLOCK))
          .toList();
    }
    List<Value> operands = List.of();
    if (use.is(Kind.BINARY) && List.of("==", "!=").contains(use.name())) {
      operands = use.children();
    } else if (use.is(Kind.CALL) && vocabulary.lists("text-comparison", use.name())) {
      operands = use.select(List.of("receiver", "arguments"));
    }
    return operands.stream().filter(operand -> !operand.equals(message.value())).toList();
  }

  /** Whether a comparison does more than pick the text to show or the line to log. */
  private static boolean steers(Value comparison) {
    Value condition = conditionOf(comparison);
    Value around = condition.parent();
    if (around != null && around.is(Kind.CONDITIONAL) && around.child(0).equals(condition)) {
      return !around.type().equals(Type.STRING);
    }
    return around == null
        || !around.is(Kind.IF)
        || !around.children().stream().skip(1).allMatch(MessageFacts::onlyLogs);
  }

  private static boolean onlyLogs(Value statement) {
    return statement.is(Kind.NONE)
        || statement.is("log")
        || (statement.is(Kind.BLOCK)
            && statement.children().stream().allMatch(MessageFacts::onlyLogs));
  }

  /** A test in a helper counts only if it has a say, and does not just fill in a result. */
  private boolean comesFirst(Inspection test, Value comparison) {
    return Positions.precedes(test.at(), comparison)
        && (test.style() != Inspection.Style.BRANCH
            || comparison.frame().isWithin(test.at().frame())
            || Decisions.decides(test.at(), List.of(comparison)));
  }

  private boolean followsFlagTest(Value comparison) {
    return exchange.checks.tests(Signal.FLAG).anyMatch(test -> comesFirst(test, comparison))
        || trail.pieces().stream()
            .filter(piece -> piece.form().isOutcome() && vocabulary.isFlag(piece.form().subject()))
            .anyMatch(piece -> comparison.isWithin(piece.value()));
  }
}
