package dev.faultline.facts.logs;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.calls.Contexts;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Models;
import dev.faultline.source.index.Outline;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the calls that write to a log, and the project's wrappers around them. */
public final class LogStatements {

  private final Program program;
  private final Map<Method, Boolean> wrappers = new HashMap<>();

  public LogStatements(Program program) {
    this.program = program;
  }

  /**
   * Whether a value is a call that writes to a log. A print stream counts only if it is the
   * console.
   */
  public static boolean isLog(Value call) {
    Model model = call.model("log");
    if (model == null) {
      return isOnUndeclaredLogger(call);
    }
    if (!model.flag("console")) {
      return true;
    }
    String streamPart = model.list("value").contains("receiver") ? "0" : "receiver";
    return call.select(List.of(streamPart)).stream()
        .flatMap(stream -> stream.origins().stream())
        .anyMatch(LogStatements::isConsole);
  }

  /** What a log statement writes. */
  public static List<Value> written(Value statement) {
    Model model = statement.model("log");
    List<String> parts = model == null ? List.of() : model.list("value");
    return parts.isEmpty() ? statement.arguments() : statement.select(parts);
  }

  public List<Value> all() {

    Set<String> names = Set.copyOf(program.models().words("log-level"));
    List<String> levels = names.stream().sorted().map(Outline::called).toList();
    Stream<Value> byName =
        program.methodsIn(program.filesMentioning(levels.toArray(String[]::new)), levels).stream()
            .flatMap(method -> method.frame().values(Kind.CALL).stream())
            .filter(call -> names.contains(call.name()));
    return Stream.concat(program.calls("log").stream(), byName)
        .filter(LogStatements::isLog)
        .distinct()
        .toList();
  }

  /** Whether a call reads like {@code log.info(..)}, and no code in the sources says otherwise. */
  private static boolean isOnUndeclaredLogger(Value call) {
    Models models = call.program().models();
    if (!call.is(Kind.CALL)
        || !models.words("log-level").contains(call.name())
        || call.arguments().isEmpty()) {
      return false;
    }
    Value logger = call.child(0);
    Method declared = call.method();
    boolean inherited = logger.is(Kind.THIS) && declared == null && call.name().equals("log");
    return (declared == null
            || (!declared.hasBody()
                && declared.implementations().isEmpty()
                && call.callees().isEmpty()))
        && (inherited
            || Stream.of(logger.name(), call.ownerType().simpleName())
                .map(Words::of)
                .anyMatch(
                    words ->
                        !words.isEmpty()
                            && models.words("logger-name").contains(words.get(words.size() - 1))));
  }

  /** Whether a method does nothing but put its arguments into words and log them. */
  public boolean isWrapper(Method method) {
    // One that comes back to itself is none.
    if (wrappers.putIfAbsent(method, false) == null
        && mayWrap(method)
        && onlyLogs(method)
        && (method.overridden().isEmpty() || isNamedForLogs(method) || isRelay(method))) {
      wrappers.put(method, true);
    }
    return wrappers.getOrDefault(method, false);
  }

  private static boolean mayWrap(Method method) {
    return !method.isConstructor() && method.returnType().name().equals("void");
  }

  /** An implementation that merely logs is a handler, unless it or its interface says otherwise. */
  private boolean isNamedForLogs(Method method) {
    return Stream.concat(Stream.of(method), method.overridden().stream())
        .map(each -> each.owner().simpleName() + " " + each.name())
        .anyMatch(names -> Words.hasAny(names, program.models().words("log-word")));
  }

  /** Whether the caller words the message, and no other implementation does more than log it. */
  private boolean isRelay(Method method) {
    List<Value> messages =
        method.frame().values(Kind.CALL).stream()
            .filter(LogStatements::isLog)
            .flatMap(log -> written(log).stream().limit(1))
            .toList();
    return !messages.isEmpty()
        && messages.stream()
            .flatMap(message -> message.origins().stream())
            .allMatch(Contexts::isPassedIn)
        && method.overridden().stream()
            .flatMap(declared -> declared.implementations().stream())
            .allMatch(this::onlyLogs);
  }

  private boolean onlyLogs(Method method) {
    return method.frame().values().stream().allMatch(this::onlyLogs);
  }

  private boolean leadsToWrapper(Method callee) {
    return callee.hasBody()
        ? isWrapper(callee)
        : isNamedForLogs(callee) && callee.implementations().stream().anyMatch(this::isWrapper);
  }

  private boolean onlyLogs(Value value) {
    if (value.is(Kind.THROW) || value.is(Kind.ASSIGN)) {
      return value.is(Kind.ASSIGN) && value.child(0).field() == null;
    }
    if (!value.is(Kind.CALL) || isLog(value) || value.is("stores") || value.field() != null) {
      return true;
    }
    Value parent = value.parent();
    Method callee = value.method();
    if (parent != null && isStatementIn(value, parent)) {
      return callee != null && leadsToWrapper(callee);
    }
    return callee == null
        ? !value.is("http-request")
        : callee.is(Modifier.STATIC) || callee.owner() == value.frame().method().owner();
  }

  private static boolean isStatementIn(Value call, Value parent) {
    return parent.is(Kind.BLOCK)
        || ((parent.is(Kind.IF) || parent.is(Kind.FOR_EACH)) && !parent.child(0).equals(call));
  }

  private static boolean isConsole(Value stream) {
    return stream.constant() instanceof Symbol symbol
        && symbol.type().equals(System.class.getName());
  }
}
