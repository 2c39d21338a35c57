package dev.faultline.facts.callbacks.answers;

import dev.faultline.facts.callbacks.answers.SenderReply.Says;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.parse.Kind;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Lineage;
import dev.faultline.program.flow.Parts;
import dev.faultline.program.paths.Run;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the status and the text out of the expressions that build an answer. */
final class ReplyBodies {

  private ReplyBodies() {}

  /** A call that builds an answer, standing for that answer in a scenario. */
  record Built(Value call) {}

  /** The assumption under which each answer keeps its identity on its way out of a method. */
  static Function<Value, @Nullable Object> tracking(Method method) {
    return value ->
        value.isCall() && (headOf(value) != null || saysByName(value, method) != null)
            ? new Built(value)
            : null;
  }

  /**
   * The answers that a call in a builder's chain, or a provider's or the project's helper, gives.
   */
  static List<SenderReply> of(Built built, Method method, int status, Run run) {
    Value head = headOf(built.call());
    if (head == null) {
      return List.of(
          new SenderReply(status, Objects.requireNonNull(saysByName(built.call(), method))));
    }
    Model model = Objects.requireNonNull(head.model("reply"));
    List<Value> from = head.select(model.list("status-from"));
    Says says = Says.SUCCESS;
    for (Value link = built.call(); link != null && link.isCall(); link = link.receiver()) {
      Value body = link.argument(0);
      if (body != null && !from.contains(body) && CallbackWords.lists(link, "answer-body")) {
        says = says(body, run);
      }
    }
    Says text = says;
    List<Integer> statuses =
        from.isEmpty() ? List.of(model.number("status", 0)) : statuses(from.get(0));
    return statuses.stream().map(each -> new SenderReply(each, text)).toList();
  }

  /** The answers that an expression which no run evaluates may give. */
  static List<SenderReply> ofOrigin(Value origin, Method method, Run run) {
    if (tracking(method).apply(origin) instanceof Built built) {
      return of(built, method, Replies.declaredStatus(method, 200), run);
    }
    return List.of(
        origin.constant() instanceof String text
            ? new SenderReply(Replies.declaredStatus(method, 200), says(origin.program(), text))
            : SenderReply.UNKNOWN);
  }

  /** The numbers that a status may be, with 0 for one that is out of sight. */
  static List<Integer> statuses(Value status) {
    List<Value> values = status.constant() != null ? List.of(status) : status.origins();
    return values.stream()
        .map(each -> each.constant() instanceof Long number ? number.intValue() : 0)
        .distinct()
        .toList();
  }

  static Says says(Program program, String text) {
    if (CallbackWords.says(program, text, "failure-word")) {
      return Says.FAILURE;
    }
    return text.matches("[\\s{}]*") || CallbackWords.says(program, text, "success-word")
        ? Says.SUCCESS
        : Says.UNKNOWN;
  }

  /** What a body says, going by those of its parts that a run has built. */
  static Says says(Value body, Run run) {
    Set<Says> found = EnumSet.noneOf(Says.class);
    collect(body, run, new HashSet<>(), found);
    return found.size() == 1 ? found.iterator().next() : Says.UNKNOWN;
  }

  private static void collect(Value body, Run run, Set<Value> seen, Set<Says> found) {
    Lineage lineage =
        new Lineage(body, false, each -> each.is("reply-text") || wordOf(each) != null);
    for (Value origin : lineage.origins()) {
      Says named = origin.is("reply-text") ? modelled(origin) : wordOf(origin);
      Set<Says> parts = EnumSet.noneOf(Says.class);
      if (named != null) {
        parts.add(named);
      } else if (origin.constant() != null) {
        parts.add(says(body.program(), String.valueOf(origin.constant())));
      } else if (seen.add(origin)) {
        partsOf(origin, body, run).forEach(part -> collect(part, run, seen, parts));
      }
      // One word of failure is enough, whatever else the same text holds.
      found.add(
          parts.contains(Says.FAILURE)
              ? Says.FAILURE
              : parts.contains(Says.SUCCESS) ? Says.SUCCESS : Says.UNKNOWN);
    }
  }

  private static List<Value> partsOf(Value origin, Value body, Run run) {
    List<Value> parts =
        new ArrayList<>(origin.is(Kind.NEW) ? origin.arguments() : Parts.builtFrom(origin));
    body.entries().stream()
        .filter(entry -> run.reaches(entry.call()))
        .forEach(entry -> parts.add(entry.value()));
    return parts;
  }

  private static @Nullable Value headOf(Value call) {
    Value link = call;
    while (link != null && link.isCall() && !link.is("reply")) {
      link = link.method() == null ? link.receiver() : null;
    }
    return link != null && link.isCall() ? link : null;
  }

  private static @Nullable Says saysByName(Value call, Method method) {
    if (call.is("reply-text")) {
      return modelled(call);
    }
    Says named = wordOf(call);
    return named != null && call.type().name().equals(method.returnType().name()) ? named : null;
  }

  private static Says modelled(Value call) {
    return Objects.requireNonNull(call.model("reply-text")).text("says", "").equals("success")
        ? Says.SUCCESS
        : Says.FAILURE;
  }

  /**
   * What the name of a static factory such as {@code Result.fail} says of an object of the
   * project's own.
   */
  private static @Nullable Says wordOf(Value call) {
    if (!call.is(Kind.CALL) || call.receiver() != null || call.type().source() == null) {
      return null;
    }
    Program program = call.program();
    return CallbackWords.says(program, call.name(), "failure-word")
        ? Says.FAILURE
        : CallbackWords.says(program, call.name(), "success-word") ? Says.SUCCESS : null;
  }
}
