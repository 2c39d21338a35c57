package dev.faultline.facts.callbacks.storage;

import dev.faultline.facts.callbacks.storage.Access.Condition;
import dev.faultline.facts.callbacks.storage.Access.Operation;
import dev.faultline.program.flow.Texts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The outline of a statement in SQL or JPQL. It may have holes and the leftovers of a dynamic
 * mapper, which is why no grammar is applied.
 *
 * @param operation null if the text does not show it
 * @param tables the one that is written, or all that a query reads
 * @param assignments the expression for each written column; for an upsert, when the row is there
 */
record Sql(
    SqlTokens text,
    @Nullable Operation operation,
    List<String> tables,
    Map<String, SqlTokens> assignments) {

  static Sql parse(String statement) {
    SqlTokens all = SqlTokens.of(statement);
    SqlTokens text =
        all.isAt(0, "with") ? all.from(all.find("select", "insert", "update", "delete")) : all;
    return switch (text.at(0).toLowerCase(Locale.ROOT)) {
      case "select", "from" -> new Sql(text, Operation.READ, queried(text), Map.of());
      case "update" ->
          new Sql(text, Operation.UPDATE, table(text.from(1)), assignments(text.after("set")));
      case "delete" ->
          new Sql(
              text,
              Operation.DELETE,
              table(text.has("from") ? text.after("from") : text.from(1)),
              Map.of());
      case "insert", "replace", "merge", "upsert" -> insert(text);
      // These set up the session, and change no row.
      case "pragma", "set", "use", "show", "savepoint" ->
          new Sql(text, Operation.READ, List.of(), Map.of());
      default -> new Sql(text, null, List.of(), Map.of());
    };
  }

  /** The columns that a {@code set} clause assigns. */
  static Map<String, SqlTokens> assignments(SqlTokens clause) {
    Map<String, SqlTokens> assignments = new LinkedHashMap<>();
    for (SqlTokens part : clause.before("where", "returning", "when", ";").split(",")) {
      if (part.isAt(1, "=")) {
        assignments.put(Table.column(part.at(0)), part.from(2));
      }
    }
    return assignments;
  }

  /** The columns that a {@code where} clause compares. */
  static List<Condition> conditions(SqlTokens clause) {
    List<Condition> conditions = new ArrayList<>();
    for (int i = 0; i < clause.size(); i++) {
      boolean compared =
          clause.isAt(i + 1, "=", "<>", "!=", "<", ">", "<=", ">=", "in", "is", "not");
      boolean flag = clause.isAt(i - 1, "and", "not") && clause.isAt(i + 1, "and", "");
      boolean wrapped = clause.isAt(i - 2, "coalesce", "ifnull", "nvl");
      if (SqlTokens.isName(clause.at(i))
          && !clause.isAt(i, "and", "or", "is", "null")
          && (compared || flag || wrapped)) {
        conditions.add(new Condition(Table.column(clause.at(i)), clause.isAt(i + 1, "=")));
      }
    }
    return conditions;
  }

  List<Condition> conditions() {
    return conditions(text.after("where"));
  }

  List<String> selected() {
    return text.isAt(0, "select") ? text.from(1).before("from").columns() : List.of();
  }

  boolean locksRows() {
    return locksRows(text);
  }

  static boolean locksRows(SqlTokens text) {
    return text.has("for", "update")
        || text.has("for", "no", "key", "update")
        || text.has("updlock")
        || text.has("pg_advisory_xact_lock");
  }

  boolean skipsDuplicates() {
    return operation == Operation.INSERT
        && (text.isAt(1, "ignore")
            || text.has("or", "ignore")
            || text.has("do", "nothing")
            || text.has("not", "exists")
            || text.has("not", "matched")
            || text.has("duplicate", "key"));
  }

  /**
   * The columns by which an insert may meet an earlier row: those that it names, or else all. None
   * if a query decides.
   */
  List<String> conflictColumns() {
    if (text.has("exists") || text.has("matched")) {
      return List.of();
    }
    SqlTokens target = text.after("conflict");
    return target.isAt(0, "(")
        ? target.inParentheses().columns()
        : List.copyOf(assignments.keySet());
  }

  /** Whether the rows that it picks depend on text that is out of sight. */
  boolean hasHiddenCondition() {
    SqlTokens clause = text.after("where");
    return (text.isAt(text.size() - 1, Texts.HOLE) && !text.isAt(text.size() - 2, "="))
        || IntStream.range(0, clause.size())
            .anyMatch(i -> clause.isAt(i, Texts.HOLE) && clause.isAt(i - 1, "", "and", "or"));
  }

  private static Sql insert(SqlTokens text) {
    SqlTokens target = text.has("into") ? text.after("into") : text.from(1);
    SqlTokens onConflict = text.after("update");
    Map<String, SqlTokens> overwritten =
        assignments(onConflict.isAt(0, "set") ? onConflict.from(1) : onConflict);
    // "on duplicate key update id = id" is a way to say "do nothing".
    overwritten
        .entrySet()
        .removeIf(each -> each.getValue().size() == 1 && each.getValue().isAt(0, each.getKey()));
    if (!overwritten.isEmpty()) {
      return new Sql(text, Operation.UPSERT, table(target), overwritten);
    }
    List<String> columns = target.isAt(1, "(") ? target.inParentheses().columns() : List.of();
    List<SqlTokens> values = text.after("values", "value").inParentheses().split(",");
    Map<String, SqlTokens> assignments = assignments(text.after("set"));
    for (int i = 0; i < columns.size(); i++) {
      assignments.put(columns.get(i), i < values.size() ? values.get(i) : SqlTokens.of(Texts.HOLE));
    }
    boolean replaces =
        text.has("replace", "into")
            || text.isAt(0, "upsert")
            || (text.isAt(0, "merge") && !text.has("matched"));
    return new Sql(
        text, replaces ? Operation.UPSERT : Operation.INSERT, table(target), assignments);
  }

  private static List<String> queried(SqlTokens text) {
    return IntStream.range(0, text.size())
        .filter(i -> text.isAt(i, "from", "join") && !onlyGivesKey(text, i))
        .mapToObj(i -> table(text.from(i + 1)))
        .flatMap(List::stream)
        .toList();
  }

  /**
   * In {@code id = (select plan_id from seat where id = ?)}, no state of the inner table counts.
   */
  private static boolean onlyGivesKey(SqlTokens text, int from) {
    return text.isAt(from - 4, "=")
        && text.isAt(from - 3, "(")
        && conditions(text.from(from).before(")").after("where")).size() == 1;
  }

  private static List<String> table(SqlTokens text) {
    String name = text.at(0);
    return SqlTokens.isName(name) ? List.of(name.substring(name.lastIndexOf('.') + 1)) : List.of();
  }
}
