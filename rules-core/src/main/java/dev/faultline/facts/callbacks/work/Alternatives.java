package dev.faultline.facts.callbacks.work;

import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells two sites of which one event, or one item of it, can reach only one. */
final class Alternatives {
  private Alternatives() {}

  /** A site runs only if {@code subject} equals {@code constant}. */
  private record Case(Value subject, Object constant) {}

  /** Two branches of one test follow each other only in a loop, and then for different items. */
  static boolean exclude(Value first, Value second) {
    List<Case> others = casesOf(second);
    return first.surroundings().stream().anyMatch(outer -> parts(outer, first, second))
        || casesOf(first).stream()
            .anyMatch(own -> others.stream().anyMatch(other -> contradict(own, other)));
  }

  private static boolean parts(Value branch, Value first, Value second) {
    return branch.is(Kind.IF)
        && ((first.isWithin(branch.child(1)) && second.isWithin(branch.child(2)))
            || (first.isWithin(branch.child(2)) && second.isWithin(branch.child(1))));
  }

  private static boolean contradict(Case first, Case second) {
    return !first.constant().equals(second.constant())
        && Copies.areSame(first.subject(), second.subject());
  }

  private static List<Case> casesOf(Value site) {
    return site.surroundings().stream()
        .filter(outer -> outer.is(Kind.IF) && site.isWithin(outer.child(1)))
        .flatMap(branch -> casesIn(branch.child(0)))
        .toList();
  }

  private static Stream<Case> casesIn(Value test) {
    if (test.is(Kind.BINARY) && test.name().equals("&&")) {
      return test.children().stream().flatMap(Alternatives::casesIn);
    }
    Model computes = test.model("computes");
    List<Value> operands =
        test.is(Kind.BINARY) && test.name().equals("==")
            ? test.children()
            : computes != null
                    && computes.text("as", "").startsWith("equal")
                    && !computes.flag("negated")
                ? test.select(List.of("receiver", "arguments"))
                : List.of();
    return IntStream.range(0, operands.size() == 2 ? 2 : 0)
        .filter(side -> operands.get(side).constant() != null)
        .mapToObj(
            side ->
                new Case(
                    operands.get(1 - side), Objects.requireNonNull(operands.get(side).constant())));
  }
}
