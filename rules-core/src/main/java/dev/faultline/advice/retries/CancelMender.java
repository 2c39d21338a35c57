package dev.faultline.advice.retries;

import dev.faultline.advice.edits.Mender;
import dev.faultline.advice.edits.Range;
import dev.faultline.advice.edits.RemedyDraft;
import dev.faultline.advice.edits.SourceText;
import dev.faultline.advice.edits.Token;
import dev.faultline.advice.edits.Workshop;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.rules.Rewrite.Position;
import dev.faultline.rules.Verdict;
import dev.faultline.ruleset.Model;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Ends a retry when its wait is interrupted. It throws, since a {@code break} would have the code
 * after the loop take the interruption for a result, and may not compile.
 */
public final class CancelMender implements Mender {
  private static final String INTERRUPTION = InterruptedException.class.getName();
  private static final Set<String> CATCH_IT =
      Set.of(INTERRUPTION, Exception.class.getName(), Throwable.class.getName());
  private static final String RESTORE = "Thread.currentThread().interrupt();";
  private static final String THROW =
      "throw new IllegalStateException(\"Interrupted before the next attempt\"%s);";

  private final Workshop workshop;

  public CancelMender(Workshop workshop) {
    this.workshop = workshop;
  }

  @Override
  public boolean mend(Verdict verdict, RemedyDraft draft) {
    Value retry = workshop.valueAt(verdict.place());
    if (retry == null) {
      return false;
    }
    // A recursion's wait stands beside the call that repeats.
    Value region = retry.kind().isLoop() ? retry : retry.frame().body();
    Set<Value> handlers = new LinkedHashSet<>();
    for (Value wait : new Reach(CancelMender::isInterruptible).from(region)) {
      Stream.ofNullable(handlerOf(wait))
          .filter(each -> each.isWithin(region))
          .forEach(handlers::add);
    }
    // These need no wait in sight, which may lie behind an interface.
    retry.subtree().stream()
        .filter(each -> each.is(Kind.CATCH) && caught(each).contains(INTERRUPTION))
        .forEach(handlers::add);
    for (Value handler : handlers) {
      if (goesOn(handler.child(1)) && !mend(handler, region, draft)) {
        return false;
      }
    }
    return !draft.isEmpty();
  }

  private boolean mend(Value handler, Value region, RemedyDraft draft) {
    if (!workshop.mayEdit(handler)) {
      return false;
    }
    boolean own =
        handler.frame().equals(region.frame())
            || (handler.frame().method().callers().size() == 1
                && handler.frame().depth() == region.frame().depth() + 1);
    if (!handler.frame().equals(region.frame()) && restoresFlag(handler)) {
      return testFlagAfter(Objects.requireNonNull(handler.seenFrom(region.frame())), draft);
    }
    return own && throwFrom(handler, draft);
  }

  private static boolean isInterruptible(Value call) {
    Model wait = call.model("wait");
    return wait != null && wait.flag("interruptible");
  }

  private static @Nullable Value handlerOf(Value wait) {
    for (Value around : wait.surroundings()) {
      if (around.is(Kind.TRY) && wait.isWithin(around.child(0))) {
        for (Value handler : around.children()) {
          if (handler.is(Kind.CATCH) && caught(handler).stream().anyMatch(CATCH_IT::contains)) {
            return handler;
          }
        }
      }
    }
    return null;
  }

  private static List<String> caught(Value handler) {
    return handler.child(0).children().stream().map(each -> each.namedClass().name()).toList();
  }

  private static boolean goesOn(Value block) {
    return block.children().isEmpty()
        || !Set.of(Kind.THROW, Kind.RETURN, Kind.BREAK).contains(block.node().last().kind());
  }

  /** Whether the compiler surely takes the end of a block to be reachable. */
  private static boolean reachesItsEnd(Value block) {
    if (block.children().isEmpty()) {
      return true;
    }
    Value last = block.child(block.children().size() - 1);
    return Set.of(Kind.CALL, Kind.ASSIGN, Kind.VARIABLE).contains(last.kind())
        || (last.is(Kind.IF)
            && (last.child(2).is(Kind.NONE)
                || reachesItsEnd(last.child(1))
                || reachesItsEnd(last.child(2))));
  }

  private static boolean restoresFlag(Value handler) {
    return handler.child(1).children().stream().anyMatch(each -> each.is("interrupts"));
  }

  private boolean throwFrom(Value handler, RemedyDraft draft) {
    SourceText text = workshop.text(handler);
    Token opening = text.last(handler.node().span()).partner();
    String name = handler.child(0).name();
    String leave = THROW.formatted(name.equals("_") ? "" : ", " + name);
    Value attempt = Objects.requireNonNull(handler.parent());
    String code;
    if (caught(handler).equals(List.of(INTERRUPTION))) {
      // Were the handler the only way past the try, the code after it would no longer compile.
      if (!reachesItsEnd(handler.child(1)) || !reachesItsEnd(attempt.child(0))) {
        return false;
      }
      code = restoresFlag(handler) ? leave : RESTORE + "\n" + leave;
      draft.add(Position.END_OF_BLOCK, text, opening, code);
      draft.say(
          handler.place(), "end the catch block with `" + RemedyDraft.show(code, Map.of()) + "`.");
    } else if (name.equals("_")) {
      return false;
    } else {
      code =
          "if (%s instanceof InterruptedException) {\n  %s\n  %s\n}"
              .formatted(name, RESTORE, leave);
      if (opening.next().is("}")) {
        draft.add(Position.END_OF_BLOCK, text, opening, code);
      } else {
        draft.add(Position.LINE_BEFORE, text, opening.next(), code);
      }
      draft.say(
          handler.place(),
          "begin the catch block with `" + RemedyDraft.show(code, Map.of()) + "`.");
    }
    return true;
  }

  private boolean testFlagAfter(Value call, RemedyDraft draft) {
    SourceText text = workshop.text(call);
    Range statement = workshop.mayEdit(call) ? text.statement(call.node()) : null;
    if (statement == null) {
      return false;
    }
    String code = "if (Thread.currentThread().isInterrupted()) {\n  " + THROW.formatted("") + "\n}";
    draft.add(Position.LINE_AFTER, text, statement, code);
    draft.say(
        call.place(),
        "add `" + RemedyDraft.show(code, Map.of()) + "` after the call of `" + call.name() + "`.");
    return true;
  }
}
