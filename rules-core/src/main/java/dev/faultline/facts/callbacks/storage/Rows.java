package dev.faultline.facts.callbacks.storage;

import dev.faultline.facts.callbacks.storage.Access.Change;
import dev.faultline.facts.callbacks.storage.Access.Operation;
import dev.faultline.facts.callbacks.storage.Access.Source;
import dev.faultline.facts.callbacks.storage.Access.Trait;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.flow.Lineage;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what an entity or a value writes into a row. */
final class Rows {
  private final Database database;

  Rows(Database database) {
    this.database = database;
  }

  static List<Field> fields(ClassDef entity) {
    return entity.lineage().stream()
        .flatMap(type -> type.fields().stream())
        .filter(field -> !field.is(Modifier.STATIC))
        .toList();
  }

  static boolean isVersioned(@Nullable ClassDef entity) {
    return entity != null
        && fields(entity).stream().anyMatch(field -> field.annotationIn("db-version") != null);
  }

  /** Adds the properties that the code has set on an entity. */
  void addEntity(AccessDraft draft, Value entity) {
    ClassDef type = entity.type().source() != null ? entity.type().source() : draft.table.entity();
    if (type == null || entity.origins().stream().anyMatch(this::isMadeOutOfSight)) {
      draft.traitIf(draft.operation != Operation.INSERT, Trait.UNSEEN);
    }
    for (Field field : type == null ? List.<Field>of() : fields(type)) {
      add(draft, Table.column(field.name()), entity.stored(field.name()));
    }
  }

  /** Adds a column, unless its values are unset or only put back what was read. */
  void add(AccessDraft draft, String column, List<Value> values) {
    List<Value> written =
        values.stream().filter(value -> !isUnset(value) && !isKept(value, column)).toList();
    if (!written.isEmpty()) {
      draft.changes.add(new Change(column, source(column, written), written));
    }
  }

  /** What saving an entity comes to, for a library that decides by the entity's state. */
  void settleSave(AccessDraft draft, @Nullable Value entity) {
    List<Value> origins =
        entity == null
            ? List.of()
            : entity.origins().stream().filter(each -> !each.is(Kind.LITERAL)).toList();
    ClassDef type = draft.table.entity();
    if (!origins.isEmpty() && origins.stream().allMatch(this::isLoaded)) {
      draft.operation = Operation.UPDATE;
    } else if (entity == null || type == null || origins.stream().anyMatch(this::isLoaded)) {
      draft.operation = Operation.UPSERT;
    } else if (hasId(entity, type)
        && !isVersioned(type)
        && !draft.call.program().is(type.type(), "db-always-new")) {
      draft.operation = Operation.UPSERT;
      draft.traits.add(Trait.MERGES);
    } else {
      boolean allNew =
          origins.stream()
              .allMatch(origin -> origin.is(Kind.NEW) || type.equals(entity.type().source()));
      draft.operation = allNew ? Operation.INSERT : Operation.UPSERT;
    }
  }

  /** Whether a persistent entity was read from this table, so that persisting it adds no row. */
  boolean isManaged(Value entity, Table table) {
    ClassDef type = table.entity();
    return type != null
        && type.annotationIn("db-managed") != null
        && entity.origins().stream()
            .allMatch(
                origin ->
                    !origin.is(Kind.NEW)
                        && DataSources.of(origin, database::isAccess).stream()
                            .anyMatch(use -> type.equals(Tables.of(use.source()).entity())));
  }

  /** Whether an object comes out of the database, itself or as a part of a result. */
  boolean isLoaded(Value origin) {
    return !origin.is(Kind.NEW) && origin.dependsOn(database::isAccess);
  }

  private boolean isMadeOutOfSight(Value origin) {
    return origin.is(Kind.CALL) && !isLoaded(origin) && origin.method() != null;
  }

  private static boolean hasId(Value entity, ClassDef type) {
    return fields(type).stream()
        .filter(field -> field.annotationIn("db-id") != null)
        .anyMatch(
            id -> {
              List<Value> values =
                  entity.stored(id.name()).stream().filter(value -> !isUnset(value)).toList();
              boolean bound = entity.origins().stream().noneMatch(origin -> origin.is(Kind.NEW));
              return values.isEmpty()
                  ? bound && id.annotationIn("db-generated") == null
                  : values.stream().noneMatch(Database::isFresh);
            });
  }

  private Source source(String column, List<Value> values) {
    if (values.stream()
        .flatMap(value -> sumsIn(value, column))
        .anyMatch(sum -> takesIn(sum, column))) {
      return Source.ACCUMULATED;
    }
    // The last of several stores is the one that counts: the others are defaults.
    Value last = values.get(values.size() - 1);
    return (areAlternatives(values) ? values : List.of(last)).stream().allMatch(Rows::isConstant)
        ? Source.CONSTANT
        : Source.GIVEN;
  }

  /** Whether each of several stores stands in a branch of its own. */
  static boolean areAlternatives(List<Value> values) {
    return values.size() > 1 && values.stream().allMatch(Rows::isInBranch);
  }

  private static boolean isInBranch(Value stored) {
    return stored.surroundings().stream()
        .anyMatch(each -> each.is(Kind.IF) || each.is(Kind.SWITCH));
  }

  private static boolean isConstant(Value value) {
    if (value.constant() != null) {
      return true;
    }
    List<Value> origins =
        new Lineage(
                value,
                false,
                each ->
                    (each.is(Kind.FIELD) || (each.is(Kind.NAME) && each.field() != null))
                        && each.constant() != null)
            .origins().stream()
                .filter(origin -> !isBuilderDefault(origin) && !isReadOfNothing(origin))
                .toList();
    return !origins.isEmpty()
        && origins.stream()
            .allMatch(origin -> origin.constant() != null || isPartOfConstant(origin))
        && (origins.size() == 1
            || (origins.stream().noneMatch(Rows::translatesStatus)
                && value.lineage().values().stream().noneMatch(step -> step.is("loads"))));
  }

  /**
   * One of several constants that a status picks stands for that status, in the program's own
   * words.
   */
  private static boolean translatesStatus(Value constant) {
    return constant.surroundings().stream()
        .takeWhile(outer -> outer.frame().equals(constant.frame()))
        .filter(outer -> outer.is(Kind.SWITCH) || outer.is(Kind.IF) || outer.is(Kind.CONDITIONAL))
        .flatMap(choice -> choice.child(0).subtree().stream())
        .anyMatch(
            part ->
                !part.is(Kind.LITERAL)
                    && Words.hasAny(
                        Objects.requireNonNullElse(part.property(), part.name()),
                        part.program().models().words("state-word")));
  }

  /** As in {@code State.PAID.code}, whose enum may lie in a jar. */
  private static boolean isPartOfConstant(Value value) {
    Value owner = value.is(Kind.FIELD) ? value.child(0) : value.container();
    return value.arguments().isEmpty() && owner != null && owner.constant() != null;
  }

  /** An amount may be rounded, bounded or wrapped after it has been added up. */
  private Stream<Value> sumsIn(Value value, String column) {
    Stream<Value> made =
        Words.hasAny(column, value.program().models().words("quantity-word"))
            ? DataSources.of(value, each -> isSum(each) || database.isAccess(each)).stream()
                .map(DataSources.Use::source)
            : value.origins().stream();
    return made.filter(Rows::isSum);
  }

  private static boolean isSum(Value value) {
    return value.is(Kind.BINARY)
        ? (value.name().equals("+") || value.name().equals("-"))
        : (value.is("adds-up")
            || (value.isCall()
                && value.method() == null
                && !value.is("stores")
                && value.program().models().words("db-arithmetic").contains(value.name())));
  }

  private boolean takesIn(Value sum, String column) {
    return DataSources.of(sum, database::isAccess).stream()
        .anyMatch(use -> use.columns().isEmpty() || use.columns().contains(column));
  }

  private static boolean isUnset(Value value) {
    return value.origins().stream()
        .allMatch(origin -> isBuilderDefault(origin) || Symbol.NULL.equals(origin.constant()));
  }

  /**
   * A field of a builder that the chain of calls makes, and in which it leaves that field alone.
   */
  private static boolean isBuilderDefault(Value origin) {
    Field field = origin.field();
    Value holder = origin.container();
    return field != null
        && (origin.frame().method().isGenerated()
            || (holder != null
                && field.owner().equals(origin.frame().method().owner())
                && holder.origins().stream().allMatch(made -> made.is(Kind.NEW))));
  }

  private boolean isKept(Value value, String column) {
    return value.origins().stream()
        .allMatch(
            origin ->
                origin.property() != null
                    && Table.column(Objects.requireNonNull(origin.property())).equals(column)
                    && isLoaded(origin));
  }

  /** A read that stays open only because its object may be absent, in which case it is not made. */
  private static boolean isReadOfNothing(Value origin) {
    Value holder = origin.field() == null ? null : origin.container();
    List<Value> objects = holder == null ? List.of() : holder.origins();
    return objects.stream().anyMatch(Rows::isNothing)
        && objects.stream().allMatch(object -> object.is(Kind.NEW) || isNothing(object));
  }

  private static boolean isNothing(Value value) {
    Model computes = value.model("computes");
    return value.isNullLiteral() || (computes != null && computes.text("as", "").equals("null"));
  }
}
