package dev.faultline.facts.callbacks.storage;

import dev.faultline.facts.callbacks.storage.Access.Condition;
import dev.faultline.facts.callbacks.storage.Access.Trait;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the conditions and assignments that wrappers, criteria and method names spell out. */
final class Criteria {
  private static final Pattern EXAMPLE_CRITERION =
      Pattern.compile(
          "and(\\p{Lu}\\w*?)(?:(EqualTo)|NotEqualTo|NotIn|In|IsNull|IsNotNull|(?:Less|Greater)Than\\w*)");
  private static final Pattern DERIVED_OPERATOR =
      Pattern.compile(
          "(?:Is)?(?:Not)?(?:In|Null|True|False|Equals|Before|After|(?:Less|Greater)Than(?:Equal)?)?$");
  private static final Pattern DERIVED_EXTRAS =
      Pattern.compile("OrderBy\\p{Lu}.*|(?:All)?Ignor(?:e|ing)Case");

  private final Rows rows;
  private final AccessDraft draft;
  private final Set<Value> read = new HashSet<>();

  Criteria(Rows rows, AccessDraft draft) {
    this.rows = rows;
    this.draft = draft;
  }

  /**
   * The calls that made and shaped an object, and those that made the objects before it in its
   * chain.
   */
  static List<Value> chainOf(Value object) {
    Set<Value> calls = new LinkedHashSet<>();
    Deque<Value> open = new ArrayDeque<>(List.of(object));
    Set<Value> seen = new HashSet<>(open);
    while (!open.isEmpty()) {
      Value next = open.poll();
      calls.addAll(next.shapingCalls());
      next.origins().stream()
          .filter(
              origin -> origin.is(Kind.CALL) && origin.method() == null && !origin.is("db-prepare"))
          .map(Value::receiver)
          .filter(receiver -> receiver != null && receiver.field() == null && seen.add(receiver))
          .forEach(open::add);
    }
    return List.copyOf(calls);
  }

  /** Reads a name such as {@code findByReferenceAndStateNot}. */
  void addDerived(String methodName) {
    String[] halves = methodName.split("By(?=\\p{Lu})", 2);
    if (halves.length < 2) {
      return;
    }
    String conditions = DERIVED_EXTRAS.matcher(halves[1]).replaceAll("");
    for (String part : conditions.split("(?:And|Or)(?=\\p{Lu})", -1)) {
      String property = DERIVED_OPERATOR.matcher(part).replaceFirst("");
      draft.conditions.add(new Condition(Table.column(property), property.equals(part)));
    }
  }

  /**
   * Reads what an argument or a receiver says, if it is a wrapper, an example or a criteria object.
   */
  void addObject(Value object) {
    if (object.program().is(object.type(), "db-criteria")) {
      chainOf(object).forEach(this::addCall);
    } else if (object.type().source() != null
        && !Objects.requireNonNull(object.type().source()).methods("createCriteria").isEmpty()) {
      object.shapingCalls().stream().filter(call -> call.is(Kind.CALL)).forEach(this::addExample);
    }
  }

  private void addExample(Value call) {
    if (!read.add(call)) {
      return;
    }
    Matcher criterion = EXAMPLE_CRITERION.matcher(call.name());
    if (criterion.matches()) {
      draft.conditions.add(
          new Condition(Table.column(criterion.group(1)), criterion.group(2) != null));
    }
    call.uses().stream().filter(use -> use.frame().equals(call.frame())).forEach(this::addExample);
  }

  void addCall(Value call) {
    Model model = call.model("db-clause");
    Value first = call.argument(0);
    if (model == null || first == null || !read.add(call)) {
      return;
    }
    // Many of these methods have an overload that starts with "whether to add it".
    Value subject =
        first.type().isBoolean() && call.argument(1) != null
            ? Objects.requireNonNull(call.argument(1))
            : first;
    Value last = Objects.requireNonNull(call.argument(-1));
    switch (model.text("as", "")) {
      case "equal", "comparison" -> {
        columnsOf(subject)
            .forEach(
                column ->
                    draft.conditions.add(
                        new Condition(column, model.text("as", "").equals("equal"))));
        draft.keys.add(last);
      }
      case "predicate" -> call.arguments().forEach(this::addPredicate);
      case "group" ->
          call.callees().forEach(group -> group.values(Kind.CALL).forEach(this::addCall));
      case "set" ->
          columnsOf(subject).stream().limit(1).forEach(column -> addAssignment(column, last));
      case "increment" ->
          columnsOf(subject)
              .forEach(
                  column ->
                      draft.changes.add(
                          new Access.Change(column, Access.Source.ACCUMULATED, List.of(last))));
      case "set-sql" ->
          subject
              .texts()
              .forEach(
                  text ->
                      Sql.assignments(SqlTokens.of(text))
                          .forEach(new SqlStatements(rows, draft)::assign));
      default -> subject.texts().stream().map(SqlTokens::of).forEach(this::addSql);
    }
  }

  private void addAssignment(String column, Value value) {
    if (value.is(Kind.CALL)
        && value.method() == null
        && (value.program().is(value.type(), "db-criteria") || isArithmetic(value))
        && columnsOf(value).contains(column)) {
      draft.changes.add(new Access.Change(column, Access.Source.ACCUMULATED, List.of(value)));
    } else {
      rows.add(draft, column, List.of(value));
    }
  }

  void addPredicate(Value predicate) {
    columnsOf(predicate).forEach(column -> draft.conditions.add(new Condition(column, true)));
    predicate.subtree().stream()
        .filter(Value::isCall)
        .flatMap(call -> call.arguments().stream())
        .forEach(draft.keys::add);
  }

  /** As in {@code WALLET.CENTS.plus(amount)}. */
  private static boolean isArithmetic(Value call) {
    Value column = call.receiver();
    return column != null
        && (column.is(Kind.FIELD) || column.name().equals("field") || column.is(Kind.NAME))
        && call.program().models().words("db-arithmetic").contains(call.name());
  }

  private void addSql(SqlTokens text) {
    draft.conditions.addAll(Sql.conditions(text));
    draft.traitIf(Sql.locksRows(text), Trait.LOCKS_ROWS);
  }

  /**
   * The columns that a name, a getter reference, a metamodel field or a predicate of those
   * mentions.
   */
  static List<String> columnsOf(Value value) {
    return columnsOf(value, new HashSet<>());
  }

  private static List<String> columnsOf(Value value, Set<Value> seen) {
    if (value.constant() instanceof String name) {
      return List.of(Table.column(name));
    }
    List<String> columns = new ArrayList<>();
    for (Value origin :
        !seen.add(value)
            ? List.<Value>of()
            : value.is(Kind.FIELD) ? List.of(value) : value.origins()) {
      if (origin.is(Kind.LAMBDA) && origin.name().equals("::")) {
        columns.add(Table.column(origin.node().last().child(0).text().replaceFirst("^get", "")));
      } else if (origin.is(Kind.FIELD)) {
        columns.add(Table.column(origin.name()));
      } else if (origin.is(Kind.CALL)) {
        origin
            .select(List.of("receiver", "arguments"))
            .forEach(part -> columns.addAll(columnsOf(part, seen)));
      }
    }
    return columns;
  }
}
