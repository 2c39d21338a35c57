package dev.faultline.advice.retries;

import dev.faultline.advice.edits.Mender;
import dev.faultline.advice.edits.NameSearch;
import dev.faultline.advice.edits.Range;
import dev.faultline.advice.edits.RemedyDraft;
import dev.faultline.advice.edits.SourceText;
import dev.faultline.advice.edits.Token;
import dev.faultline.advice.edits.Workshop;
import dev.faultline.facts.retries.RepeatsSuccess;
import dev.faultline.facts.retries.RetryKey;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.rules.Rewrite.Position;
import dev.faultline.rules.Verdict;
import dev.faultline.source.Place;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Moves the making of an idempotency key in front of the retry. Sharing a key between different
 * operations would lose all but the first, so whatever may repeat for another reason is left.
 */
public final class KeyMender implements Mender {
  private final Workshop workshop;

  public KeyMender(Workshop workshop) {
    this.workshop = workshop;
  }

  @Override
  public boolean mend(Verdict verdict, RemedyDraft draft) {
    Value retry = workshop.valueAt(verdict.place());
    List<Place> sources =
        workshop.facts(RetryKey.class).stream()
            .filter(key -> key.retry().place().equals(verdict.place()) && key.changes())
            .map(RetryKey::source)
            .distinct()
            .toList();
    if (retry == null
        || sources.size() != 1
        || !runsAtOnce(retry, sources.get(0))
        || workshop.facts(RepeatsSuccess.class).stream()
            .anyMatch(each -> each.retry().place().equals(verdict.place()))) {
      return false;
    }
    Value key = new MovableKeys(workshop).find(retry, sources.get(0));
    Range statement = statementOf(retry);
    if (key == null || statement == null || !workshop.mayEdit(key)) {
      return false;
    }
    SourceText text = workshop.text(key);
    String code = text.code(key.node());
    if (code.contains("${")) {
      return false; // It would be taken for a placeholder.
    }
    String name = "${idempotencyKey:" + key.node().hashCode() + "}";
    draft.add(Position.LINE_BEFORE, text, statement, "String " + name + " = " + code + ";");
    draft.say(
        retry.place(),
        "put `String idempotencyKey = " + text.quote(key.node()) + ";` before this statement.");
    if (MovableKeys.isInHelper(key, retry)) {
      passIn(key, name, text, draft);
    } else {
      draft.add(Position.INSTEAD, text, text.range(key.node()), name);
      draft.say(key.place(), "use `idempotencyKey` in place of that expression.");
    }
    return true;
  }

  /** A retry that is only set up here may be run for many operations. */
  private static boolean runsAtOnce(Value retry, Place source) {
    if (retry.is(Kind.LOOP) || retry.is("retries-at-once")) {
      return true;
    }
    Method helper = retry.method();
    List<Value> runs =
        helper == null ? List.of() : new Reach(each -> each.place().equals(source)).from(retry);
    return !runs.isEmpty()
        && runs.stream()
            .flatMap(run -> Stream.concat(Stream.of(run), run.surroundings().stream()))
            .filter(step -> step.frame().depth() > retry.frame().depth())
            .allMatch(step -> step.frame().entry() == Frame.Entry.CALL);
  }

  /** A variable that only holds the key becomes the helper's parameter. */
  private static void passIn(Value key, String name, SourceText text, RemedyDraft draft) {
    Value call = Objects.requireNonNull(key.frame().caller());
    Method helper = key.frame().method();
    Value variable = Objects.requireNonNull(key.parent());
    Range declaration =
        variable.is(Kind.VARIABLE)
                && variable.type().equals(Type.STRING)
                && key.frame().body().children().contains(variable)
                && isUnusedBefore(variable)
            ? text.statement(variable.node())
            : null;
    if (declaration == null) {
      draft.add(Position.INSTEAD, text, text.range(key.node()), name);
    } else {
      draft.add(Position.INSTEAD, text, declaration, "");
    }
    String comma = helper.parameterCount() == 0 ? "" : ", ";
    Token lastOfParameters = text.first(helper.place().span()).next().partner().previous();
    String parameter = declaration == null ? name : variable.name();
    draft.add(Position.AFTER, text, lastOfParameters, comma + "String " + parameter);
    draft.add(Position.AFTER, text, text.last(call.node().span()).previous(), comma + name);
    draft.say(key.place(), "take the key as a new parameter of `" + helper.name() + "`.");
  }

  /** Earlier code may mean a field, or a variable of an inner block, by the same name. */
  private static boolean isUnusedBefore(Value variable) {
    return variable.frame().body().children().stream()
        .takeWhile(statement -> !statement.equals(variable))
        .noneMatch(statement -> NameSearch.finds(statement.node(), variable.name()));
  }

  /** The statement before which the key is made exactly once for each run of the retry. */
  private @Nullable Range statementOf(Value retry) {
    Value statement = retry;
    for (Value parent = retry.parent();
        parent != null && !parent.is(Kind.BLOCK);
        parent = parent.parent()) {
      if (parent.kind().isLoop()) {
        return null;
      }
      statement = parent;
    }
    return workshop.text(retry).statement(statement.node());
  }
}
