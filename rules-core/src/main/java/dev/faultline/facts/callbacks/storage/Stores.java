package dev.faultline.facts.callbacks.storage;

import dev.faultline.facts.callbacks.storage.Access.Medium;
import dev.faultline.facts.callbacks.storage.Access.Operation;
import dev.faultline.facts.callbacks.storage.Access.Trait;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Program;
import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Lineage;
import dev.faultline.program.flow.Texts;
import dev.faultline.ruleset.Model;
import java.time.Duration;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what a call does to Redis, to a cache, or to a collection that outlives the request. */
public final class Stores {
  private static final Duration LOCK_TIME = Duration.ofMinutes(1);

  private Stores() {}

  /**
   * The access that a call makes, or null if it is none or its collection dies with the request.
   */
  public static @Nullable Access describe(Value call) {
    Model model = call.model("store-access");
    Value store = call.receiver();
    if (model == null || store == null || !isAccess(call)) {
      return null;
    }
    Field holder = holderOf(store, new HashSet<>());
    boolean shared = call.program().is(store.type(), "shared-store");

    String does = lacksCondition(call, model) ? "set" : model.text("does", "");
    AccessDraft draft = new AccessDraft(call, operation(does));
    draft.keys.addAll(namesOf(store));
    draft.keys.addAll(keysOf(call));
    draft.table =
        shared || holder == null
            ? tableOf(draft.keys)
            : new Table(holder.toString(), Set.of(holder.toString()), null);
    draft.traitIf(does.equals("claim"), Trait.SKIPS_DUPLICATES);
    draft.traitIf(does.equals("expire"), Trait.EXPIRY);
    addLifetime(draft, model);
    return draft.in(mediumOf(store));
  }

  /** Whether a call may change a store, going by its own method alone. */
  public static boolean mayWrite(Value call) {
    Model model = call.model("store-access");
    return model != null
        && !model.text("does", "").equals("read")
        && isAccess(call.frame().method().frame().at(call.node()));
  }

  /** Whether {@link #describe} would give an access, which is much quicker to tell. */
  public static boolean isAccess(Value call) {
    Value store = call.is("store-access") ? call.receiver() : null;
    return store != null && outlivesRequest(store);
  }

  /** Whether a later request can find what is put into a store. */
  public static boolean outlivesRequest(Value store) {
    Program program = store.program();
    return program.is(store.type(), "shared-store")
        || holderOf(store, new HashSet<>()) != null
        || originsUpToFields(store).stream()
            .anyMatch(origin -> program.is(origin.ownerType(), "shared-store"));
  }

  private static List<Value> originsUpToFields(Value store) {
    return new Lineage(store, false, each -> each.field() != null || isViewOfStore(each)).origins();
  }

  /** Where an object keeps its state: its own type may show that, or else what it is made by. */
  public static Medium mediumOf(Value store) {
    return mediumOf(store, new HashSet<>());
  }

  private static Medium mediumOf(Value store, Set<Value> seen) {
    Program program = store.program();
    if (program.is(store.type(), "shared-store")) {
      return Medium.SHARED;
    }
    if (program.is(store.type(), "memory-store")) {
      return Medium.MEMORY;
    }
    Set<Medium> media = EnumSet.noneOf(Medium.class);
    for (Value origin : store.lineageEverywhere().origins()) {
      Value maker = origin.receiver();
      if (program.is(origin.type(), "shared-store")
          || program.is(origin.ownerType(), "shared-store")) {
        media.add(Medium.SHARED);
      } else if (program.is(origin.type(), "memory-store")
          || program.is(origin.ownerType(), "memory-store")) {
        media.add(Medium.MEMORY);
      } else if (!origin.is(Kind.LITERAL)) {
        media.add(maker != null && seen.add(maker) ? mediumOf(maker, seen) : Medium.UNKNOWN);
      }
    }
    return media.size() == 1 ? media.iterator().next() : Medium.UNKNOWN;
  }

  /** The static field, or the field of a bean, that keeps a collection between requests. */
  private static @Nullable Field holderOf(Value store, Set<Value> seen) {
    Frame root = store.frame().root();
    List<Value> origins = originsUpToFields(store);
    for (Value each : origins) {
      Field field = each.field();
      Value owner = field == null ? null : each.container();
      if (field != null
          && (owner == null
              || originsUpToFields(owner).stream()
                  .noneMatch(origin -> livesForOneRequest(origin, root)))) {
        return field;
      }
    }
    return origins.stream()
        .filter(origin -> origin.method() == null && isViewOfStore(origin) && seen.add(origin))
        .map(origin -> holderOf(Objects.requireNonNull(origin.receiver()), seen))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private static boolean livesForOneRequest(Value object, Frame root) {
    Field field = object.field();
    return (field == null || !field.is(Modifier.STATIC))
        && (object.isCall() || object.is(Kind.PARAMETER) || object.is(Kind.VARIABLE))
        && object.frame().root().equals(root);
  }

  private static boolean isViewOfStore(Value call) {
    return call.receiver() != null && call.is("store-view");
  }

  /** Whether a call that claims a key only if it is told to, as Redis's SET is by NX, is not. */
  private static boolean lacksCondition(Value call, Model model) {
    String option = model.text("only-with");
    return option != null
        && call.arguments().stream().skip(2).noneMatch(argument -> mayHold(argument, option));
  }

  private static boolean mayHold(Value options, String option) {
    if (options.constant() != null || Type.isPrimitive(options.type().name())) {
      return option.equalsIgnoreCase(String.valueOf(options.constant()));
    }
    Lineage made = options.lineageEverywhere();
    return made.origins().stream().anyMatch(origin -> !origin.isCall())
        || made.shapingCalls().stream().anyMatch(call -> call.name().equals(option));
  }

  private static Operation operation(String does) {
    return switch (does) {
      case "read" -> Operation.READ;
      case "claim" -> Operation.INSERT;
      case "count" -> Operation.UPDATE;
      case "remove" -> Operation.DELETE;
      case "script" -> Operation.WRITE;
      default -> Operation.UPSERT;
    };
  }

  /** A handle such as {@code getBucket(key)} carries the key for the calls on it. */
  private static List<Value> namesOf(Value store) {
    return store.origins().stream()
        .filter(
            origin ->
                origin.is(Kind.CALL) && store.program().is(origin.ownerType(), "shared-store"))
        .flatMap(origin -> Stream.ofNullable(origin.argument(0)))
        .toList();
  }

  /** In a set or a hash, the member is as much a part of the key as the name. */
  private static List<Value> keysOf(Value call) {
    Model model = Objects.requireNonNull(call.model("store-access"));
    return call.select(model.listOr("key", "0"));
  }

  /** Keys of one family have the same fixed text. */
  private static Table tableOf(List<Value> keys) {
    Set<String> fixed = new HashSet<>();
    keys.stream()
        .limit(1)
        .flatMap(key -> key.texts().stream())
        .forEach(text -> fixed.add(text.replace(Texts.HOLE, "")));
    return fixed.contains("") ? Table.UNKNOWN : new Table("", fixed, null);
  }

  private static void addLifetime(AccessDraft draft, Model model) {
    List<Value> arguments = draft.call.arguments();
    for (Value seconds : draft.call.select(model.list("seconds"))) {
      addLifetime(draft, seconds, TimeUnit.SECONDS.convert(LOCK_TIME));
    }
    for (int i = 0; i < arguments.size(); i++) {
      Value argument = arguments.get(i);
      if (i > 0
          && argument.constant() instanceof Symbol unit
          && unit.type().equals(TimeUnit.class.getName())) {
        addLifetime(draft, arguments.get(i - 1), TimeUnit.valueOf(unit.name()).convert(LOCK_TIME));
      } else if (i > 2
          && ("EX".equals(arguments.get(i - 1).constant())
              || "PX".equals(arguments.get(i - 1).constant()))) {
        addLifetime(
            draft,
            argument,
            "EX".equals(arguments.get(i - 1).constant())
                ? LOCK_TIME.toSeconds()
                : LOCK_TIME.toMillis());
      } else if (argument.type().name().equals(TimeUnit.class.getName())) {
        draft.traits.add(Trait.UNKNOWN_LIFETIME);
      } else if (argument.program().is(argument.type(), "store-lifetime")) {
        addLifetimeOf(draft, argument);
      }
    }
  }

  private static void addLifetimeOf(AccessDraft draft, Value duration) {
    List<Value> makers =
        duration.shapingCalls().stream()
            .filter(call -> call.is("lifetime-of") && call.argument(0) != null)
            .toList();
    draft.traitIf(makers.isEmpty(), Trait.UNKNOWN_LIFETIME);
    for (Value maker : makers) {
      int unitMillis = Objects.requireNonNull(maker.model("lifetime-of")).number("millis", 1);
      addLifetime(draft, maker.arguments().get(0), LOCK_TIME.toMillis() / Math.max(1, unitMillis));
    }
  }

  /** {@code lockTime} is the longest life of a lock, in the amount's own unit. */
  private static void addLifetime(AccessDraft draft, Value amount, long lockTime) {
    if (amount.constant() instanceof Long number) {
      draft.traitIf(number <= lockTime, Trait.SHORT_LIVED);
    } else {
      draft.traitIf(lockTime > 0, Trait.UNKNOWN_LIFETIME);
    }
  }
}
