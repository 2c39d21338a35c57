package dev.faultline.facts.callbacks.storage;

import dev.faultline.parse.Kind;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Frame;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Tells from types which table a call works on. */
final class Tables {
  private Tables() {}

  /** The table of a repository, or else that of an entity or class which the call is given. */
  static Table of(Value call) {
    Program program = call.program();
    Type owner = ownerOf(call);
    ClassDef repository = owner.source();
    if (repository != null && repository.annotationIn("db-managed") != null) {
      // An active record is its own repository.
      return Table.of(repository, program);
    }
    ClassDef entity =
        program.ancestors(owner).stream()
            .filter(type -> type.source() == null)
            .flatMap(type -> type.arguments().stream())
            .map(argument -> argument.bound().source())
            .filter(type -> type != null && !type.isInterface())
            .findFirst()
            .orElse(null);
    Table table =
        entity != null ? Table.of(entity, program) : among(call.select(List.of("arguments")));
    return repository != null && repository.isInterface()
        ? table.or(Table.named(repository.simpleName(), program))
        : table;
  }

  /** The table of the first value that is an entity, names one, or is made for one. */
  static Table among(List<Value> values) {
    for (Value value : values) {
      ClassDef entity =
          Stream.of(value.namedClass(), value.type(), value.type().argument(0))
              .map(type -> type.bound().source())
              .filter(
                  type ->
                      type != null && !type.isEnum() && type.methods("createCriteria").isEmpty())
              .findFirst()
              .orElse(null);
      if (entity != null) {
        return Table.of(entity, value.program());
      }
    }
    return Table.UNKNOWN;
  }

  /** Whether an argument is a row of the table, and not a key or a set of criteria. */
  static boolean isEntity(Value argument, Table table) {
    ClassDef entity = table.entity();
    return entity != null
        && argument.lineage().values().stream()
            .map(each -> each.type().source())
            .anyMatch(type -> type != null && type.lineage().contains(entity));
  }

  /** In a base repository's own method, the caller's type says what the type variables are. */
  private static Type ownerOf(Value call) {
    Value receiver = call.receiver();
    Value caller = call.frame().entry() == Frame.Entry.CALL ? call.frame().caller() : null;
    boolean inherited =
        receiver != null
            && (receiver.is(Kind.THIS) || receiver.is(Kind.SUPER))
            && caller != null
            && call.program().isSubtype(caller.ownerType(), call.ownerType().name());
    return inherited ? ownerOf(Objects.requireNonNull(caller)) : call.ownerType();
  }
}
