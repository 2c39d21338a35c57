package dev.faultline.facts.callbacks.storage;

import dev.faultline.facts.callbacks.storage.Access.Operation;
import dev.faultline.facts.callbacks.storage.Access.Trait;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Reads a statement that a chain of calls builds, as jOOQ's do. */
final class BuiltStatements {
  private final Rows rows;
  private final AccessDraft draft;
  private final Criteria criteria;
  private final List<String> columns = new ArrayList<>();

  BuiltStatements(Rows rows, AccessDraft draft, Criteria criteria) {
    this.rows = rows;
    this.draft = draft;
    this.criteria = criteria;
  }

  /** Takes the calls in any order. Returns false if none of them names a table. */
  boolean read(List<Value> chain) {
    List<Value> steps =
        chain.stream()
            .filter(call -> call.is("db-step"))
            .distinct()
            .sorted(Comparator.comparingInt(call -> call.subtree().size()))
            .toList();
    if (steps.stream().noneMatch(step -> modelOf(step).flag("table"))) {
      return false;
    }
    steps.forEach(this::add);
    chain.stream().distinct().forEach(criteria::addCall);
    draft.traitIf(draft.operation == Operation.UPDATE && draft.changes.isEmpty(), Trait.UNSEEN);
    return true;
  }

  private void add(Value step) {
    Model model = modelOf(step);
    List<Value> operands = step.arguments();
    if (model.flag("table") && !operands.isEmpty()) {
      draft.table = draft.table.or(tableOf(operands.get(0)));
      operands = operands.subList(1, operands.size());
    }
    List<String> named =
        operands.stream()
            .flatMap(operand -> Criteria.columnsOf(operand).stream().limit(1))
            .toList();
    switch (model.text("as", "")) {
      case "insert" -> {
        draft.operation = Operation.INSERT;
        columns.addAll(named);
      }
      case "update" -> draft.operation = Operation.UPDATE;
      case "delete" -> draft.operation = Operation.DELETE;
      case "upsert" -> draft.operation = Operation.UPSERT;
      case "columns" -> columns.addAll(named);
      case "values" -> {
        for (int i = 0; i < Math.min(columns.size(), operands.size()); i++) {
          rows.add(draft, columns.get(i), List.of(operands.get(i)));
        }
        draft.keys.addAll(operands);
      }
      case "select" -> draft.selected.addAll(named);
      case "skip-duplicates" -> draft.traits.add(Trait.SKIPS_DUPLICATES);
      case "lock" -> draft.traits.add(Trait.LOCKS_ROWS);
      default -> operands.forEach(criteria::addPredicate);
    }
  }

  /** A generated table is a constant of its name, and any other is made from a text. */
  private static Table tableOf(Value table) {
    Value text = table.isCall() ? table.argument(0) : null;
    String name =
        text != null && text.constant() instanceof String given
            ? given
            : table.isCall() ? "" : table.name();
    return Table.named(name.toLowerCase(Locale.ROOT), table.program());
  }

  private static Model modelOf(Value step) {
    return Objects.requireNonNull(step.model("db-step"));
  }
}
