package dev.faultline.facts.callbacks.storage;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.storage.Access.Medium;
import dev.faultline.facts.callbacks.storage.Access.Operation;
import dev.faultline.facts.callbacks.storage.Access.Trait;
import dev.faultline.facts.callbacks.storage.AccessWays.AccessWay;
import dev.faultline.facts.callbacks.storage.AccessWays.Way;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Lineage;
import dev.faultline.program.flow.Parts;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what each call that reads or writes a database does. */
public final class Database {

  private final Program program;
  private final AccessWays ways;
  private final Rows rows = new Rows(this);

  private final Map<Value, Access> described = new HashMap<>();

  private Database(Observations observations) {
    this.program = observations.program();
    this.ways = new AccessWays(observations);
  }

  public static Database in(Observations observations) {
    return observations.shared(Database.class, Database::new);
  }

  /**
   * Whether a value is a call that reads or writes a database. That does not depend on its frame.
   */
  public boolean isAccess(Value value) {
    return ways.of(value) != null;
  }

  /** Whether a value is a call that writes to a database. */
  public boolean isWrite(Value value) {
    AccessWay route = ways.of(value);
    if (route == null) {
      return false;
    }
    if (route.way() == Way.DERIVED) {
      return route.operation() != Operation.READ;
    }
    List<String> statement =
        route.way() == Way.DECLARED ? route.statement() : statementOf(value, route.model());
    Operation shown = statement.isEmpty() ? null : Sql.parse(statement.get(0)).operation();
    return Objects.requireNonNullElse(shown, route.operation()) != Operation.READ;
  }

  /** Describes a call for which {@link #isAccess} holds. */
  public Access describe(Value call) {
    Access access = described.get(call);
    if (access == null) {
      access = read(call, Objects.requireNonNull(ways.of(call)));
      described.put(call, access);
    }
    return access;
  }

  /** What a call does to a database or else to a store, or null if it is no access. */
  public @Nullable Access describeAny(Value call) {
    return isAccess(call) ? describe(call) : Stores.describe(call);
  }

  /** The field of a persistent entity that a setter call or an assignment changes, or null. */
  public static @Nullable Field entityFieldSet(Value value) {
    Field field = null;
    if (value.is(Kind.ASSIGN) && !value.frame().method().isConstructor()) {
      field = value.child(0).field();
    } else if (value.is(Kind.CALL)
        && value.name().startsWith("set")
        && value.arguments().size() == 1) {
      Method setter = value.method();
      field =
          setter == null || !setter.isGenerated()
              ? null
              : setter.frame().values(Kind.ASSIGN).stream()
                  .map(assignment -> assignment.child(0).field())
                  .filter(Objects::nonNull)
                  .findFirst()
                  .orElse(null);
    }
    return field != null
            && !field.is(Modifier.STATIC)
            && field.owner().annotationIn("db-managed") != null
        ? field
        : null;
  }

  /**
   * The update that follows from changing a field of a loaded entity; null if the entity is new.
   */
  public @Nullable Access describeManaged(Value change, Field field) {
    Value entity = change.isCall() ? change.receiver() : change.child(0).container();
    if (entity == null || entity.origins().stream().noneMatch(rows::isLoaded)) {
      return null;
    }
    ClassDef type = rowTypeOf(entity, field);
    AccessDraft draft = new AccessDraft(change, Operation.UPDATE);
    draft.table = Table.of(type, program);
    draft.traits.add(Trait.MANAGED);
    draft.traitIf(Rows.isVersioned(type), Trait.VERSIONED);
    rows.add(
        draft,
        Table.column(field.name()),
        change.isCall() ? change.arguments() : List.of(change.child(1)));
    return draft.in(Medium.DATABASE);
  }

  /** The entity in whose row a field lies. An embedded object has no row of its own. */
  private static ClassDef rowTypeOf(Value object, Field field) {
    ClassDef own =
        object.origins().stream()
            .map(origin -> origin.type().source())
            .filter(each -> each != null && each.lineage().contains(field.owner()))
            .findFirst()
            .orElse(field.owner());
    return own.annotationIn("db-embedded") == null
        ? own
        : object.origins().stream()
            .map(Value::field)
            .filter(Objects::nonNull)
            .map(Field::owner)
            .findFirst()
            .orElse(own);
  }

  /** Whether a value is made anew each time, so that it cannot tell a repeat. */
  public static boolean isFresh(Value value) {
    return isAlwaysFresh(value, new HashSet<>());
  }

  /** A random id that only stands in for a missing one leaves the others as they are. */
  private static boolean isAlwaysFresh(Value value, Set<Value> enclosing) {
    List<Value> origins =
        new Lineage(value, false, each -> each.is("unrepeatable")).presentOrigins();
    return !origins.isEmpty()
        && origins.stream().allMatch(origin -> isMadeFresh(origin, enclosing));
  }

  private static boolean isMadeFresh(Value origin, Set<Value> enclosing) {
    List<Value> parts = Parts.builtFrom(origin);
    if (!parts.isEmpty()) {
      return enclosing.add(origin)
          && parts.stream().anyMatch(part -> isAlwaysFresh(part, enclosing));
    }
    return enclosing.isEmpty()
        ? origin.is("unrepeatable")
        : origin.dependsOn(each -> each.is("unrepeatable"));
  }

  private Access read(Value call, AccessWay route) {
    AccessDraft draft = new AccessDraft(call, route.operation());
    draft.table = route.way() == Way.STATEMENT ? Table.UNKNOWN : Tables.of(call);
    Criteria criteria = new Criteria(rows, draft);
    List<Value> operands = call.select(List.of("receiver", "arguments"));
    operands.forEach(criteria::addObject);
    switch (route.way()) {
      case STATEMENT -> readStatement(draft, route.model(), criteria);
      case DECLARED ->
          new SqlStatements(rows, draft)
              .withArgumentsOf(Objects.requireNonNull(call.method()))
              .read(route.statement());
      case DERIVED -> readDerived(draft, route.model(), criteria);
    }
    draft.traitIf(locksRows(call), Trait.LOCKS_ROWS);
    return draft.in(Medium.DATABASE);
  }

  private void readStatement(AccessDraft draft, Model model, Criteria criteria) {
    Value call = draft.call;
    List<Value> chain = chainOf(call);
    if (model.flag("built") && new BuiltStatements(rows, draft, criteria).read(stepsOf(call))) {
      return;
    }
    List<Value> built =
        prepared(chain).filter(each -> program.is(each.type(), "db-criteria")).toList();
    if (!built.isEmpty()) {
      built.forEach(criteria::addObject);
      draft.table = Tables.among(built);
      draft.operation =
          draft.operation == Operation.READ
              ? Operation.READ
              : draft.changes.isEmpty() ? Operation.DELETE : Operation.UPDATE;
      return;
    }
    List<Value> values = new ArrayList<>(call.select(model.list("values")));
    values.removeIf(value -> value.is(Kind.CLASS_LITERAL) || value.is(Kind.LAMBDA));
    new SqlStatements(rows, draft)
        .withValues(values)
        .withParameterCalls(chain)
        .read(statementOf(call, model));
  }

  private void readDerived(AccessDraft draft, Model model, Criteria criteria) {
    Value call = draft.call;
    criteria.addDerived(call.name());
    draft.keys.addAll(call.arguments());
    Value entity =
        call.select(List.of("arguments", "receiver")).stream()
            .filter(operand -> Tables.isEntity(operand, draft.table))
            .findFirst()
            .orElse(null);
    if (model.text("does", "").equals("save")) {
      rows.settleSave(draft, entity);
    } else if (draft.operation == Operation.INSERT
        && entity != null
        && rows.isManaged(entity, draft.table)) {
      draft.operation = Operation.UPDATE;
    }
    if (draft.operation == Operation.READ || draft.operation == Operation.DELETE) {
      return;
    }
    if (entity != null) {
      rows.addEntity(draft, entity);
      draft.traitIf(Rows.isVersioned(draft.table.entity()), Trait.VERSIONED);
    } else {
      draft.traitIf(
          draft.changes.isEmpty() && draft.operation != Operation.INSERT && !call.is("db-write"),
          Trait.UNSEEN);
    }
  }

  private static List<String> statementOf(Value call, Model model) {
    List<Value> given = call.select(model.list("sql"));
    Stream<Value> texts = given.isEmpty() ? prepared(chainOf(call)) : given.stream();
    // A statement may be prepared inside a function that the call is given.
    return texts
        .flatMap(text -> text.is(Kind.LAMBDA) ? prepared(callsIn(call)) : Stream.of(text))
        .flatMap(text -> text.texts().stream())
        .toList();
  }

  private static List<Value> callsIn(Value call) {
    return call.callees().stream().flatMap(callee -> callee.values(Kind.CALL).stream()).toList();
  }

  private static List<Value> chainOf(Value call) {
    Value receiver = call.receiver();
    List<Value> chain = new ArrayList<>(callsIn(call));
    if (receiver != null && receiver.field() == null) {
      chain.addAll(Criteria.chainOf(receiver));
    }
    return chain;
  }

  /** The calls that build what a call runs, be that its receiver or a query which it is given. */
  private static List<Value> stepsOf(Value call) {
    List<Value> steps = new ArrayList<>(chainOf(call));
    call.arguments().stream()
        .filter(query -> query.is("db-step") || query.is("db-clause"))
        .forEach(query -> steps.addAll(Criteria.chainOf(query)));
    steps.add(call);
    return steps;
  }

  private static Stream<Value> prepared(List<Value> calls) {
    return calls.stream()
        .filter(call -> call.is("db-prepare"))
        .flatMap(call -> Stream.ofNullable(call.argument(0)));
  }

  private boolean locksRows(Value call) {
    Method method = call.method();
    Annotation lock = method == null ? null : method.annotationIn("db-lock");
    List<Value> modes = new ArrayList<>(lock == null ? call.arguments() : lock.values("value"));
    List<Value> chain = chainOf(call);
    // A query that is returned unexecuted may be told to lock afterwards.
    call.surroundings().stream()
        .takeWhile(outer -> outer.is(Kind.CALL) && outer.frame().equals(call.frame()))
        .forEach(chain::add);
    chain.forEach(each -> modes.addAll(each.arguments()));
    List<String> locking = program.models().words("db-lock-mode");
    return chain.stream().anyMatch(each -> each.is(Kind.CALL) && each.is("db-lock"))
        || modes.stream()
            .anyMatch(
                mode ->
                    mode.constant() instanceof Symbol symbol && locking.contains(symbol.name()));
  }
}
