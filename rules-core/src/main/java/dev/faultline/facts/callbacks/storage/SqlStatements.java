package dev.faultline.facts.callbacks.storage;

import dev.faultline.facts.callbacks.storage.Access.Change;
import dev.faultline.facts.callbacks.storage.Access.Operation;
import dev.faultline.facts.callbacks.storage.Access.Source;
import dev.faultline.facts.callbacks.storage.Access.Trait;
import dev.faultline.parse.Kind;
import dev.faultline.program.Method;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Texts;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills a draft from the text of a statement and the values that are bound to it. */
final class SqlStatements {
  private static final Set<String> CONSTANT_WORDS = Set.of("true", "false", "null");

  private static final String ENUM_CONSTANT = ".*\\.\\p{Lu}\\w*\\.[\\p{Lu}_]+";

  private final Rows rows;
  private final AccessDraft draft;
  private final Map<String, Value> bound = new HashMap<>();

  /** The objects whose properties or entries a statement can name without a prefix. */
  private final List<Value> holders = new ArrayList<>();

  SqlStatements(Rows rows, AccessDraft draft) {
    this.rows = rows;
    this.draft = draft;
  }

  /** Binds the arguments of a mapper's or repository's method, by position and by name. */
  SqlStatements withArgumentsOf(Method method) {
    List<Value> arguments = draft.call.arguments();
    List<Value> parameters = method.frame().parameters();
    for (int i = 0; i < Math.min(arguments.size(), parameters.size()); i++) {
      Value argument = arguments.get(i);
      bound.put(":" + parameters.get(i).name(), argument);
      parameters.get(i).annotated().annotations().stream()
          .flatMap(annotation -> annotation.texts("value").stream())
          .forEach(name -> bound.put(":" + name, argument));
    }
    return withValues(arguments);
  }

  /** Binds values by position. An array stands for its elements. */
  SqlStatements withValues(List<Value> given) {
    int position = 0;
    for (Value value : given) {
      Value array =
          value.origins().stream().filter(origin -> origin.is(Kind.ARRAY)).findFirst().orElse(null);
      for (Value each : array == null ? List.of(value) : array.children()) {
        bound.put("?" + ++position, each);
        draft.keys.add(each);
      }
      holders.add(value);
    }
    return this;
  }

  /** Binds what calls such as {@code setString} and {@code setParameter} give. */
  SqlStatements withParameterCalls(List<Value> calls) {
    List<Value> unnamed = new ArrayList<>();
    for (Value call :
        calls.stream()
            .filter(each -> each.is("db-parameter"))
            .sorted(SqlStatements::byPosition)
            .toList()) {
      List<Value> arguments = call.arguments();
      Model model = Objects.requireNonNull(call.model("db-parameter"));
      Object key =
          arguments.size() < 2 || model.flag("positional") ? null : arguments.get(0).constant();
      if (key == null) {
        unnamed.addAll(arguments);
      } else {
        bound.put(
            key instanceof Long index ? "?" + (index + 1 - model.number("first", 1)) : ":" + key,
            arguments.get(1));
        draft.keys.add(arguments.get(1));
      }
    }
    return withValues(unnamed);
  }

  /** Reads the texts that the statement may be. The longest shows the most. */
  void read(List<String> texts) {
    Sql sql = Sql.parse(texts.stream().max(Comparator.comparingInt(String::length)).orElse(""));
    Operation operation = sql.operation();
    if (operation == null) {
      draft.traits.add(Trait.UNSEEN);
      return;
    }
    Table named =
        sql.tables().stream()
            .map(name -> Table.named(name, draft.call.program()))
            .reduce(Table.UNKNOWN, Table::or);
    // A mapper may hold statements on other tables than its own.
    draft.table =
        named.aliases().isEmpty() || named.resembles(draft.table) ? named.or(draft.table) : named;
    draft.operation = operation;
    draft.conditions.addAll(sql.conditions());
    draft.selected.addAll(sql.selected());
    draft.traitIf(sql.locksRows(), Trait.LOCKS_ROWS);
    draft.traitIf(
        sql.hasHiddenCondition() && draft.conditions.size() == sql.conditions().size(),
        Trait.UNSEEN);
    sql.assignments().forEach(this::assign);
    draft.traitIf(
        sql.skipsDuplicates() && !isAlwaysNew(sql.conflictColumns()), Trait.SKIPS_DUPLICATES);
  }

  /** A key that is made anew for each delivery never meets an earlier row. */
  private boolean isAlwaysNew(List<String> key) {
    List<Change> parts =
        draft.changes.stream().filter(change -> key.contains(change.column())).toList();
    return parts.size() == key.size()
        && parts.stream().anyMatch(SqlStatements::isFresh)
        && parts.stream().allMatch(part -> isFresh(part) || part.source() == Source.CONSTANT);
  }

  private static boolean isFresh(Change change) {
    return !change.values().isEmpty() && change.values().stream().allMatch(Database::isFresh);
  }

  void assign(String column, SqlTokens expression) {
    List<String> tokens = expression.tokens();
    List<Value> values =
        tokens.stream()
            .filter(SqlTokens::isParameter)
            .flatMap(token -> valuesOf(token).stream())
            .toList();
    boolean readsItself =
        tokens.stream()
            .anyMatch(token -> SqlTokens.isName(token) && Table.column(token).equals(column));
    if (readsItself
        && (expression.has("+")
            || expression.has("-")
            || expression.has("concat")
            || expression.has("|"))) {
      draft.changes.add(new Change(column, Source.ACCUMULATED, values));
    } else if (tokens.size() == 1
        && SqlTokens.isParameter(tokens.get(0))
        && isResolved(tokens.get(0))) {
      rows.add(draft, column, values);
    } else {
      draft.changes.add(
          new Change(
              column,
              source(tokens, readsItself),
              values,
              tokens.size() == 1 ? literal(tokens.get(0)) : null));
    }
  }

  private static @Nullable Object literal(String token) {
    if (token.length() > 1 && token.startsWith("'")) {
      return token.substring(1, token.length() - 1);
    }
    if (token.equalsIgnoreCase("true") || token.equalsIgnoreCase("false")) {
      return Boolean.valueOf(token);
    }
    if (token.matches(ENUM_CONSTANT)) {
      int dot = token.lastIndexOf('.');
      return new Symbol(token.substring(0, dot), token.substring(dot + 1));
    }
    return token.matches("\\d{1,18}") ? Long.valueOf(token) : null;
  }

  private static Source source(List<String> tokens, boolean readsItself) {
    if (readsItself
        || tokens.stream()
            .anyMatch(token -> SqlTokens.isParameter(token) || token.equals(Texts.HOLE))) {
      return Source.GIVEN;
    }
    boolean constant =
        tokens.stream()
            .allMatch(
                token ->
                    !SqlTokens.isName(token)
                        || CONSTANT_WORDS.contains(token.toLowerCase(Locale.ROOT))
                        || token.matches(ENUM_CONSTANT));
    return constant ? Source.CONSTANT : Source.GENERATED;
  }

  /** Whether no value for a parameter means that the code leaves it as it is. */
  private boolean isResolved(String parameter) {
    return !valuesOf(parameter).isEmpty()
        || (parameter.startsWith(":")
            && holdersOf(parameter).stream()
                .anyMatch(
                    holder ->
                        holder.type().source() != null
                            && holder.origins().stream()
                                .allMatch(origin -> origin.is(Kind.NEW) || rows.isLoaded(origin))));
  }

  private List<Value> valuesOf(String parameter) {
    Value direct = bound.get(parameter);
    if (direct != null || parameter.startsWith("?")) {
      return Stream.ofNullable(direct).toList();
    }
    String property = parameter.substring(Math.max(0, parameter.lastIndexOf('.')) + 1);
    return holdersOf(parameter).stream()
        .flatMap(holder -> holder.stored(property).stream())
        .toList();
  }

  private List<Value> holdersOf(String parameter) {
    int dot = parameter.indexOf('.');
    return dot < 0 ? holders : Stream.ofNullable(bound.get(parameter.substring(0, dot))).toList();
  }

  private static int byPosition(Value first, Value second) {
    return Comparator.comparingInt(Span::line)
        .thenComparingInt(Span::column)
        .compare(first.node().span(), second.node().span());
  }
}
