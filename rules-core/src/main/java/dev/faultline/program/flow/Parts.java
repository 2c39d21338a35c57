package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Relates a value to what it is built from, what is put into it, and what it is read out of. */
public final class Parts {
  private static final Set<String> IMMUTABLE =
      Set.of(
          "java.lang.String",
          "java.lang.Integer",
          "java.lang.Long",
          "java.lang.Boolean",
          "java.lang.Class");

  /**
   * Something that a call puts into a map, collection, buffer or library bean.
   *
   * @param name the constant key or the setter's property, if there is one
   * @param key the key's expression, if the call has one
   */
  public record Entry(@Nullable String name, @Nullable Value key, Value value, Value call) {}

  private Parts() {}

  /**
   * The operands that an expression joins or converts. Objects of the sources' classes have fields
   * instead.
   */
  public static List<Value> builtFrom(Value origin) {
    if (origin.is(Kind.ARRAY) || (origin.is(Kind.BINARY) && origin.name().equals("+"))) {
      return origin.children();
    }
    Model model = origin.model("derives");
    model = model != null ? model : origin.model("formats");
    if (model == null) {
      return origin.is("pairs")
          ? origin.arguments()
          : StreamCollectors.isGroup(origin) ? StreamCollectors.keptInGroup(origin) : List.of();
    }
    List<Value> operands = origin.select(model.listOr("from", "receiver", "arguments"));
    Value collector = origin.argument(0);
    return collector != null && collector.is(Kind.CALL)
        ? StreamCollectors.collected(collector, operands)
        : operands;
  }

  /** The stream or collection whose elements a call passes to one of its functions, or null. */
  private static @Nullable Value fedBy(Value call, Method function) {
    Value taker = takerOf(call);
    boolean feeds = taker.is("feeds-elements") || (!taker.equals(call) && taker.is("feeds"));
    return feeds ? taker.receiver() : StreamCollectors.collectedFrom(call, function.code());
  }

  /** A function that is wrapped, as by {@code Predicate.not}, gets what the wrapper is given. */
  private static Value takerOf(Value call) {
    Value outer = call.parent();
    return outer != null && outer.isCall() && call.program().is(call.type(), "function-type")
        ? takerOf(outer)
        : call;
  }

  public static List<Entry> entries(Value holder) {
    List<Entry> entries = new ArrayList<>();
    for (Value origin : holder.origins()) {
      List<Value> arguments = origin.is("pairs") ? origin.arguments() : List.of();
      for (int i = 0; i + 1 < arguments.size(); i += 2) {
        entries.add(keyed(arguments.get(i), arguments.get(i + 1), origin));
      }
      entries.addAll(added(origin, holder));
    }
    return entries;
  }

  /** What is put into the object made at {@code origin} before {@code reader} reads it. */
  static List<Entry> added(Value origin, Value reader) {
    List<Entry> entries = new ArrayList<>(0);
    for (Entry entry : everAdded(origin)) {
      if (entry.call().mayPrecede(reader)) {
        entries.add(entry);
      }
      if (entry.call().frame().caller() == null
          && Heap.isHandedIn(entry.value())
          && Heap.isShared(origin)) {
        Heap.besideChain(entry.call(), reader, call -> call.mayPrecede(reader))
            .forEach(call -> addStored(call, entries));
      }
    }
    return entries;
  }

  public static List<Entry> everAdded(Value origin) {
    boolean fixed =
        origin.is(Kind.LITERAL)
            || origin.is(Kind.BINARY)
            || origin.is(Kind.METHOD)
            || isImmutable(origin.type());
    return fixed ? List.of() : origin.program().additions.get(origin);
  }

  public static List<Entry> findAdded(Value origin) {
    return addedThrough(origin.aliases(), use -> true);
  }

  /** An entry, with the expression for the object that it is put into. */
  record Placement(Value holder, Entry entry) {}

  /** Where the code around a value puts it: {@link #added} read the other way. */
  static List<Placement> placements(Value value) {
    Value use = userOf(value);
    if (use == null) {
      return List.of();
    }
    Model copy = use.model("copies");
    List<Value> holders =
        use.is(Kind.ASSIGN) && use.node().child(0).is(Kind.INDEX)
            ? List.of(use.child(0).child(0))
            : copy != null ? use.select(copy.list("to")) : Value.ifPresent(use.receiver());
    List<Placement> placements = new ArrayList<>(0);
    for (Value holder : holders) {
      for (Entry entry :
          holder.equals(value) ? List.<Entry>of() : addedThrough(List.of(holder), any -> true)) {
        if (entry.value().equals(value)) {
          placements.add(new Placement(holder, entry));
        }
      }
    }
    return placements;
  }

  /**
   * The code around a value or, if a function returns it, the library's call that keeps the result.
   */
  static @Nullable Value userOf(Value value) {
    Value parent = value.parent();
    if (parent == null
        || !parent.is(Kind.RETURN)
        || value.frame().entry() != Frame.Entry.CALLBACK) {
      return parent;
    }
    Value call = value.frame().caller();
    while (call != null && call.is("stream-collector") && !StreamCollectors.isGroup(call)) {
      call = call.parent();
    }
    return call;
  }

  /** What is put into an object through these of its aliases before {@code reader} reads it. */
  public static List<Entry> addedThrough(List<Value> aliases, Value reader) {
    return addedThrough(aliases, use -> use.mayPrecede(reader));
  }

  private static List<Entry> addedThrough(List<Value> aliases, Predicate<Value> counts) {
    List<Entry> entries = new ArrayList<>();
    for (Value alias : aliases) {
      Value use = alias.parent();
      if (use == null || !(use.isCall() || use.is(Kind.INDEX)) || !counts.test(use)) {
        continue;
      }
      use.program().budget.step();
      Model copy = use.model("copies");
      Value element =
          use.is(Kind.INDEX) && use.node().child(0) == alias.node()
              ? FieldUses.assignedTo(use)
              : null;
      if (copy != null && use.select(copy.list("to")).contains(alias)) {
        use.select(copy.list("from"))
            .forEach(source -> entries.add(new Entry(null, null, source, use)));
      } else if (element != null) {
        entries.add(new Entry(null, use.child(1), element, use));
      } else if (alias.equals(use.receiver())) {
        addStored(use, entries);
      }
    }
    return entries;
  }

  /** The calls on the object made at {@code origin} that may come before {@code reader}. */
  static List<Value> callsOn(Value origin, Value reader) {
    List<Value> calls = new ArrayList<>();
    for (Value alias : origin.aliases()) {
      Value use = alias.parent();
      if (use != null && alias.equals(use.receiver()) && use.mayPrecede(reader)) {
        calls.add(use);
      }
    }
    return calls;
  }

  public static @Nullable String property(Value value) {
    Field field = value.field();
    if (field != null || value.is(Kind.FIELD)) {
      return field != null ? field.name() : value.name();
    }
    Model load = value.model("loads");
    if (load != null) {
      Value key = keyOf(value, load);
      return key != null && key.constant() instanceof String name ? name : load.text("place");
    }
    String property =
        value.is(Kind.CALL)
            ? after(value.name().startsWith("is") ? "is" : "get", value.name())
            : null;
    return property != null && value.arguments().isEmpty() ? property : null;
  }

  public static @Nullable Value container(Value value) {
    Field field = value.field();
    Value parent = value.parent();
    Value caller = value.frame().caller();
    if (field != null) {
      return FieldUses.owner(value, field);
    } else if (value.is(Kind.INDEX)
        || (value.is(Kind.FIELD) && !value.child(0).type().equals(Type.UNKNOWN))) {
      return value.child(0);
    } else if (value.is(Kind.VARIABLE)) {
      return parent != null && parent.is(Kind.FOR_EACH) ? parent.child(0) : null;
    } else if (value.is(Kind.PARAMETER)) {
      return parent == null && caller != null && value.frame().entry() == Frame.Entry.CALLBACK
          ? fedBy(caller, value.frame().method())
          : null;
    }
    return value.is("loads")
        ? loadedFrom(value)
        : property(value) != null ? value.receiver() : null;
  }

  static @Nullable Value loadedFrom(Value load) {
    Model model = Objects.requireNonNull(load.model("loads"));
    return model.text("from") == null ? load.receiver() : load.argument(model.number("from", 0));
  }

  static @Nullable Value keyOf(Value load, Model model) {
    return load.argument(model.number("key", model.number("from", -1) + 1));
  }

  private static void addStored(Value call, List<Entry> entries) {
    Model store = call.model("stores");
    String property = after("set", call.name());
    if (store != null) {
      Value key = call.select(store.list("key")).stream().findFirst().orElse(null);
      for (Value stored : call.select(store.listOr("value", "0"))) {
        entries.add(
            key == null
                ? new Entry(store.text("name"), null, stored, call)
                : keyed(key, stored, call));
      }
    } else if (property != null && call.method() == null && call.arguments().size() == 1) {
      entries.add(new Entry(property, null, call.arguments().get(0), call));
    }
  }

  private static Entry keyed(Value key, Value value, Value call) {
    return new Entry(key.constant() instanceof String name ? name : null, key, value, call);
  }

  private static boolean isImmutable(Type type) {
    return IMMUTABLE.contains(type.name()) || Type.isPrimitive(type.name());
  }

  /** The property in an accessor's name, or null if the name is not of that form. */
  private static @Nullable String after(String prefix, String name) {
    char first = name.length() > prefix.length() ? name.charAt(prefix.length()) : ' ';
    return first >= 'A' && first <= 'Z' && name.startsWith(prefix)
        ? Character.toLowerCase(first) + name.substring(prefix.length() + 1)
        : null;
  }
}
