package dev.faultline.facts.callbacks.storage;

import dev.faultline.facts.callbacks.storage.Access.Change;
import dev.faultline.facts.callbacks.storage.Access.Condition;
import dev.faultline.facts.callbacks.storage.Access.Medium;
import dev.faultline.facts.callbacks.storage.Access.Operation;
import dev.faultline.facts.callbacks.storage.Access.Trait;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** An {@link Access} while it is read from statement, entity and criteria. */
final class AccessDraft {
  final Value call;
  final List<Change> changes = new ArrayList<>();
  final List<Condition> conditions = new ArrayList<>();
  final List<String> selected = new ArrayList<>();
  final List<Value> keys = new ArrayList<>();
  final Set<Trait> traits = EnumSet.noneOf(Trait.class);
  Operation operation;
  Table table = Table.UNKNOWN;

  AccessDraft(Value call, Operation operation) {
    this.call = call;
    this.operation = operation;
  }

  void traitIf(boolean holds, Trait trait) {
    if (holds) {
      traits.add(trait);
    }
  }

  Access in(Medium medium) {
    return new Access(call, medium, operation, table, changes, conditions, selected, keys, traits);
  }
}
