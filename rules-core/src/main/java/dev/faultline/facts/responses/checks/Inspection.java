package dev.faultline.facts.responses.checks;

import dev.faultline.facts.responses.flow.Form;
import dev.faultline.facts.responses.flow.Positions;
import dev.faultline.facts.responses.flow.ResponseValue;
import dev.faultline.facts.responses.flow.ResponseWords;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Decisions;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place where the code tests a piece of a response.
 *
 * @param at the condition, or the library call that lets only a good value pass
 */
public record Inspection(Value at, Form form, Style style) {
  public enum Style {
    /** A condition of a statement, of {@code ?:}, or before {@code &&} or {@code ||}. */
    BRANCH,
    /** A call that throws. */
    ASSERTION,
    /** A call that skips what follows, as {@code filter} and {@code ifPresent} do. */
    FILTER
  }

  /** The test that a piece is the subject of, or null. */
  static @Nullable Inspection of(ResponseValue piece) {
    Value value = piece.value();
    Value parent = value.parent();
    Form form = piece.form();
    Value caller = value.frame().caller();
    if (parent == null || value.is(Kind.VARIABLE)) {
      return null;
    }
    if (isCondition(value, parent, form)) {
      return new Inspection(value, form, Style.BRANCH);
    }
    if (piece.isSelected(parent.model("requires"), "value", "0")) {
      return new Inspection(parent, form.presence(), Style.ASSERTION);
    }
    if (parent.is("when-present") && value.equals(parent.receiver())) {
      return new Inspection(value, form.presence(), Style.FILTER);
    }
    return parent.is(Kind.RETURN) && caller != null && caller.is("filters")
        ? new Inspection(caller, form, Style.FILTER)
        : null;
  }

  private static boolean isCondition(Value value, Value parent, Form form) {
    return switch (parent.kind()) {
      case IF, CONDITIONAL, SWITCH -> parent.child(0).equals(value);
      // A loop on the body's own content only reads it to its end.
      case LOOP -> parent.child(1).equals(value) && !form.subject().is(Form.Part.BODY);
      case BINARY ->
          (parent.name().equals("&&") || parent.name().equals("||"))
              && parent.node().last() != value.node();
      default -> false;
    };
  }

  public Signal signal(ResponseWords vocabulary) {
    Form subject = form.subject();
    boolean presence = form.is(Form.Part.PRESENCE);
    if (vocabulary.isFlag(subject)) {
      return Signal.FLAG;
    }
    return switch (subject.part()) {
      case STATUS -> Signal.STATUS;
      case TYPE -> Signal.TYPE;
      case HEADERS -> presence ? Signal.PRESENCE : Signal.TYPE;
      case LENGTH -> presence ? Signal.PRESENCE : Signal.LENGTH;
      case BODY -> presence ? Signal.PRESENCE : Signal.CONTENT;
      case RESPONSE -> presence ? Signal.PRESENCE : Signal.OTHER;
      default -> presence ? Signal.PRESENCE : Signal.DATA;
    };
  }

  /** Whether it has a say in whether a way is taken to its end. */
  boolean guards(List<Value> way) {
    return style == Style.BRANCH
        ? Decisions.decides(at, way)
        : Positions.precedes(at, way.get(way.size() - 1));
  }

  /** Whether it leads to a failure path. A {@code ?:} that only supplies a default does not. */
  public boolean hasFailurePath(ResponseWords vocabulary) {
    Value fork = fork();
    return style == Style.ASSERTION
        || (fork != null
            && (!fork.is(Kind.CONDITIONAL)
                || branchesOf(fork)
                    .anyMatch(branch -> namesFailure(branch, vocabulary) || fails(branch))));
  }

  /** Whether it can end the work that follows it, even if that is after the use. */
  public boolean canAbort() {
    Value fork = fork();
    return style == Style.ASSERTION
        || (fork != null
            && (fork.node().subtree().stream()
                    .anyMatch(node -> node.is(Kind.THROW) || node.is(Kind.RETURN))
                || branchesOf(fork).anyMatch(Inspection::fails)));
  }

  /** The {@code if}, {@code switch} or {@code ?:} that it is in the condition of, or null. */
  private @Nullable Value fork() {
    Value around = at.parent();
    while (around != null && (around.is(Kind.BINARY) || around.is(Kind.UNARY))) {
      around = around.parent();
    }
    return around != null
            && (around.is(Kind.IF) || around.is(Kind.SWITCH) || around.is(Kind.CONDITIONAL))
        ? around
        : null;
  }

  /** A switch has none that could be run alone. */
  private static Stream<Value> branchesOf(Value fork) {
    return fork.is(Kind.SWITCH) ? Stream.empty() : fork.children().stream().skip(1);
  }

  /** As {@code Result.fail(...)} and {@code Mono.error(...)} do. */
  private static boolean namesFailure(Value branch, ResponseWords vocabulary) {
    return branch.is(Kind.CALL)
        && branch.property() == null
        && vocabulary.occursIn("failure-word", branch.name());
  }

  /** Whether every way through a branch throws, by itself or in a helper. */
  private static boolean fails(Value branch) {
    List<Run.Exit> exits = new Scenario().withoutOtherFailures().run(branch).exits();
    return !exits.isEmpty() && exits.stream().allMatch(Run.Exit::thrown);
  }
}
