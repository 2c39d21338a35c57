package dev.faultline.facts.callbacks.storage;

import dev.faultline.facts.callbacks.storage.Access.Condition;
import dev.faultline.facts.callbacks.storage.Access.Trait;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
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
  private static final int MAX_DEPTH = 6;

  private final Rows rows;
  private final Draft draft;

  Criteria(Rows rows, Draft draft) {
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
    for (int depth = 0; !open.isEmpty() && depth < MAX_DEPTH; depth++) {
      Value next = open.poll();
      calls.addAll(next.shapingCalls());
      next.origins().stream()
          .filter(
              origin -> origin.is(Kind.CALL) && origin.method() == null && !origin.is("db-prepare"))
          .map(Value::receiver)
          .filter(receiver -> receiver != null && receiver.field() == null)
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
      chainOf(object).forEach(call -> addCall(call, 0));
    } else if (object.type().source() != null
        && !Objects.requireNonNull(object.type().source()).methods("createCriteria").isEmpty()) {
      object.shapingCalls().stream()
          .filter(call -> call.is(Kind.CALL))
          .forEach(call -> addExample(call, 0));
    }
  }

  private void addExample(Value call, int depth) {
    Matcher criterion = EXAMPLE_CRITERION.matcher(call.name());
    if (criterion.matches()) {
      draft.conditions.add(
          new Condition(Table.column(criterion.group(1)), criterion.group(2) != null));
    }
    if (depth < MAX_DEPTH) {
      call.uses().stream()
          .filter(use -> use.frame().equals(call.frame()) && !use.equals(call))
          .forEach(use -> addExample(use, depth + 1));
    }
  }

  private void addCall(Value call, int depth) {
    Model model = call.model("db-clause");
    Value first = call.argument(0);
    if (model == null || first == null) {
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
        columnsOf(subject, 0)
            .forEach(
                column ->
                    draft.conditions.add(
                        new Condition(column, model.text("as", "").equals("equal"))));
        draft.keys.add(last);
      }
      case "predicate" ->
          call.arguments().stream()
              .flatMap(each -> columnsOf(each, 0).stream())
              .forEach(column -> draft.conditions.add(new Condition(column, true)));
      case "group" -> addGroup(call, depth);
      case "set" ->
          columnsOf(subject, 0).stream().limit(1).forEach(column -> addAssignment(column, last));
      case "increment" ->
          columnsOf(subject, 0)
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
                          .forEach(new Statements(rows, draft)::assign));
      default -> subject.texts().stream().map(SqlTokens::of).forEach(this::addSql);
    }
  }

  private void addAssignment(String column, Value value) {
    if (value.is(Kind.CALL)
        && value.method() == null
        && value.program().is(value.type(), "db-criteria")
        && columnsOf(value, 0).contains(column)) {
      draft.changes.add(new Access.Change(column, Access.Source.ACCUMULATED, List.of(value)));
    } else {
      rows.add(draft, column, List.of(value));
    }
  }

  private void addGroup(Value call, int depth) {
    for (Frame group : depth < MAX_DEPTH ? call.callees() : List.<Frame>of()) {
      group.values(Kind.CALL).forEach(each -> addCall(each, depth + 1));
    }
  }

  private void addSql(SqlTokens text) {
    draft.conditions.addAll(Sql.conditions(text));
    draft.traitIf(Sql.locksRows(text), Trait.LOCKS_ROWS);
  }

  /**
   * The columns that a name, a getter reference, a metamodel field or a predicate of those
   * mentions.
   */
  private static List<String> columnsOf(Value value, int depth) {
    if (value.constant() instanceof String name) {
      return List.of(Table.column(name));
    }
    List<String> columns = new ArrayList<>();
    for (Value origin : depth < MAX_DEPTH ? value.origins() : List.<Value>of()) {
      if (origin.is(Kind.LAMBDA) && origin.name().equals("::")) {
        columns.add(Table.column(origin.node().last().child(0).text().replaceFirst("^get", "")));
      } else if (origin.is(Kind.FIELD)) {
        columns.add(Table.column(origin.name()));
      } else if (origin.is(Kind.CALL)) {
        origin
            .select(List.of("receiver", "arguments"))
            .forEach(part -> columns.addAll(columnsOf(part, depth + 1)));
      }
    }
    return columns;
  }
}
