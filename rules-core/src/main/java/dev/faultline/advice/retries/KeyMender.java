package dev.faultline.advice.retries;

import dev.faultline.advice.edits.Draft;
import dev.faultline.advice.edits.Mender;
import dev.faultline.advice.edits.Range;
import dev.faultline.advice.edits.SourceText;
import dev.faultline.advice.edits.Token;
import dev.faultline.advice.edits.Workshop;
import dev.faultline.facts.logs.LogStatements;
import dev.faultline.facts.retries.RepeatsSuccess;
import dev.faultline.facts.retries.RetryKey;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Reach;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.rules.Rewrite.Position;
import dev.faultline.rules.Verdict;
import dev.faultline.source.Place;
import java.util.ArrayList;
import java.util.List;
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
  public boolean mend(Verdict verdict, Draft draft) {
    Value retry = workshop.valueAt(verdict.place());
    List<Place> sources =
        workshop.facts(RetryKey.class).stream()
            .filter(key -> key.retry().place().equals(verdict.place()) && key.changes())
            .map(RetryKey::source)
            .distinct()
            .toList();
    if (retry == null
        || !(retry.is(Kind.LOOP) || retry.is("retries-at-once"))
        || sources.size() != 1
        || workshop.facts(RepeatsSuccess.class).stream()
            .anyMatch(each -> each.retry().place().equals(verdict.place()))) {
      return false;
    }
    List<Value> keys = new ArrayList<>();
    for (Value part : repeatedParts(retry)) {
      collectKeys(part, sources.get(0), retry, keys);
    }
    Range statement = statementOf(retry);
    if (keys.size() != 1 || statement == null || !workshop.mayEdit(keys.get(0))) {
      return false;
    }
    Value key = keys.get(0);
    SourceText text = workshop.text(key);
    String code = text.code(key.node());
    if (!isMadeOncePerAttempt(key, retry) || !hasOneUse(key) || code.contains("${")) {
      return false;
    }
    String name = "${idempotencyKey:" + key.node().hashCode() + "}";
    draft.add(Position.LINE_BEFORE, text, statement, "String " + name + " = " + code + ";");
    draft.add(Position.INSTEAD, text, text.range(key.node()), name);
    draft.say(
        retry.place(),
        "put `String idempotencyKey = " + text.quote(key.node()) + ";` before this statement.");
    draft.say(key.place(), "use `idempotencyKey` in place of that expression.");
    return true;
  }

  private static List<Value> repeatedParts(Value retry) {
    return retry.is(Kind.LOOP)
        ? List.of(retry.child(2))
        : retry.arguments().stream()
            .filter(argument -> argument.is(Kind.LAMBDA))
            .flatMap(lambda -> lambda.functions("run").stream())
            .map(Frame::body)
            .toList();
  }

  /** The largest texts that are made from the source and from nothing that the retry changes. */
  private void collectKeys(Value value, Place source, Value retry, List<Value> keys) {
    boolean expression = value.isCall() || value.is(Kind.BINARY);
    if (expression
        && value.type().equals(Type.STRING)
        && runs(value, source)
        && isSelfContained(value, retry)
        && !mayHoldMore(value)) {
      keys.add(value);
    } else if (!value.is(Kind.LAMBDA)) {
      value.children().forEach(child -> collectKeys(child, source, retry, keys));
    }
  }

  /** A URL or a JSON text around the key is not the key. */
  private static boolean mayHoldMore(Value value) {
    return value.is(Kind.BINARY)
        && value.children().stream()
            .anyMatch(part -> part.constant() instanceof String text && !text.matches("[\\w:-]*"));
  }

  private static boolean runs(Value expression, Place source) {
    return !new Reach(each -> each.place().equals(source)).from(expression).isEmpty();
  }

  private boolean isSelfContained(Value expression, Value retry) {
    return expression.subtree().stream()
        .allMatch(
            part ->
                switch (part.kind()) {
                  case LITERAL, BINARY, THIS, CAST -> !part.name().contains("\n");
                  case NAME, FIELD -> isFixed(part, retry);
                  case CALL, NEW -> onlyMakesText(part, new ArrayList<>());
                  default -> false;
                });
  }

  private static boolean isFixed(Value name, Value retry) {
    Field field = name.field();
    if (field != null) {
      return field.is(Modifier.FINAL);
    }
    // A type's name, or a variable that the retried code only reads.
    Type type = name.type();
    Value parent = name.parent();
    boolean namesType =
        parent != null
            && parent.is(Kind.CALL)
            && parent.child(0).equals(name)
            && parent.receiver() == null;
    boolean immutable = type.equals(Type.STRING) || Type.isPrimitive(type.name());
    return namesType || (immutable && name.is(Kind.NAME) && !isWritten(name.name(), retry.node()));
  }

  private static boolean isWritten(String name, Node code) {
    Node target = code.is(Kind.ASSIGN) ? code.child(0) : code;
    boolean writes = code.is(Kind.ASSIGN) || code.is(Kind.VARIABLE) || code.is(Kind.PARAMETER);
    return (writes && target.text().equals(name))
        || code.children().stream().anyMatch(child -> isWritten(name, child));
  }

  /** Whether a call can run earlier: it sends and stores nothing, and declares no exception. */
  private boolean onlyMakesText(Value call, List<Method> entered) {
    Method method = call.method();
    if (method == null) {
      return call.is("fresh-value") || call.is("clock") || call.is("no-effect");
    }
    if (entered.contains(method) || method.isGenerated() || call.callees().size() != 1) {
      return false;
    }
    Token parameters = workshop.text(method.owner().file()).first(method.place().span()).next();
    List<Method> path = Stream.concat(entered.stream(), Stream.of(method)).toList();
    return !parameters.partner().next().is("throws")
        && call.callees().get(0).values().stream()
            .allMatch(
                part ->
                    !part.is(Kind.THROW)
                        && !(part.is(Kind.ASSIGN) && part.child(0).field() != null)
                        && (!part.isCall() || onlyMakesText(part, path)));
  }

  /** In an inner loop or a handler, it is made for each item or only for some attempts. */
  private static boolean isMadeOncePerAttempt(Value key, Value retry) {
    return key.surroundings().stream()
        .takeWhile(around -> around.node() != retry.node())
        .noneMatch(around -> around.kind().isLoop() || around.is(Kind.CATCH));
  }

  /** The same text may also serve as a nonce, which has to change. */
  private static boolean hasOneUse(Value key) {
    Value parent = key.parent();
    if (parent == null || !(parent.is(Kind.VARIABLE) || parent.is(Kind.ASSIGN))) {
      return true;
    }
    String name = parent.is(Kind.ASSIGN) ? parent.child(0).name() : parent.name();
    return key.aliases().stream()
            .filter(alias -> alias.frame().equals(key.frame()))
            .filter(alias -> alias.is(Kind.NAME) && alias.name().equals(name))
            .filter(alias -> alias.surroundings().stream().noneMatch(KeyMender::isLogOrExit))
            .count()
        <= 1;
  }

  private static boolean isLogOrExit(Value value) {
    return value.is(Kind.THROW) || (value.isCall() && LogStatements.isLog(value));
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
