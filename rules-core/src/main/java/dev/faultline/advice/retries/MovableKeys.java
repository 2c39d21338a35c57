package dev.faultline.advice.retries;

import dev.faultline.advice.edits.Token;
import dev.faultline.advice.edits.Workshop;
import dev.faultline.facts.logs.LogStatements;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the expression that makes a key, if it means the same in front of the retry. */
record MovableKeys(Workshop workshop) {
  /** The one expression in the retried code, or in a helper of its own, that runs the source. */
  @Nullable Value find(Value retry, Place source) {
    List<Value> keys = new ArrayList<>();
    repeatedParts(retry).forEach(part -> collectKeys(part, source, retry, keys));
    return keys.size() == 1 && isMadeOncePerAttempt(keys.get(0), retry) && hasOneUse(keys.get(0))
        ? keys.get(0)
        : null;
  }

  /** Whether it calls a method that can be given another parameter, since nothing else calls it. */
  private static boolean isOwnHelper(Value call, Value retry) {
    Method method = call.is(Kind.CALL) ? call.method() : null;
    return method != null
        && call.frame().method().declared() == retry.frame().method().declared()
        && !call.frame().method().name().equals("::")
        && method.is(Modifier.PRIVATE)
        && !method.is(Modifier.VARARGS)
        && method.annotations().isEmpty()
        && method.owner() == call.frame().method().owner()
        && method.owner().methods(method.name()).size() == 1
        && method.callers().size() == 1
        && call.callees().size() == 1;
  }

  static boolean isInHelper(Value key, Value retry) {
    return key.frame().method().declared() != retry.frame().method().declared();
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
      if (isOwnHelper(value, retry)) {
        collectKeys(value.callees().get(0).body(), source, retry, keys);
      }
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
      return field.is(Modifier.FINAL) && (field.is(Modifier.STATIC) || !isInHelper(name, retry));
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
    return namesType
        || (immutable
            && !isInHelper(name, retry)
            && name.is(Kind.NAME)
            && !isWritten(name.name(), retry.node()));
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
            .filter(alias -> alias.surroundings().stream().noneMatch(MovableKeys::isLogOrExit))
            .count()
        <= 1;
  }

  private static boolean isLogOrExit(Value value) {
    return value.is(Kind.THROW) || (value.isCall() && LogStatements.isLog(value));
  }
}
