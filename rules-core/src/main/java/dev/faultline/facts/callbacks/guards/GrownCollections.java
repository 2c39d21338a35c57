package dev.faultline.facts.callbacks.guards;

import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.Table;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the collections of a loaded entity that one callback adds to. */
final class GrownCollections {
  private final Work work;
  private final Map<Field, Boolean> grown = new HashMap<>();

  GrownCollections(Work work) {
    this.work = work;
  }

  /** Such a collection among the properties that are taken from a read's result, or null. */
  @Nullable Field grownAmong(Set<String> columns, Access read) {
    ClassDef entity = read.table().entity();
    return entity == null
        ? null
        : entity.lineage().stream()
            .flatMap(type -> type.fields().stream())
            .filter(field -> columns.contains(Table.column(field.name())))
            .filter(field -> work.program().isSubtype(field.type(), Collection.class.getName()))
            .filter(
                field -> grown.computeIfAbsent(field, key -> getsRow(field) || getsElement(field)))
            .findFirst()
            .orElse(null);
  }

  private boolean getsRow(Field collection) {
    ClassDef element = collection.type().argument(0).source();
    return element != null
        && work.effects().stream()
            .map(Effect::access)
            .anyMatch(
                write ->
                    write != null && write.addsRow() && element.equals(write.table().entity()));
  }

  private boolean getsElement(Field collection) {
    return new Reach(call -> call.is("stores"))
        .search(work.frame().body()).items().stream()
            .map(Value::receiver)
            .filter(Objects::nonNull)
            .flatMap(receiver -> receiver.lineage().values().stream())
            .anyMatch(copy -> collection.equals(copy.field()));
  }
}
