package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Memo;
import dev.faultline.program.Resolution;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.Visited;
import dev.faultline.program.calls.CallGaps;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Matches what is put into an array, collection, map, stream or cell with what is taken out, in
 * both directions. What each library call does is data in the models.
 */
public final class Containers {
  /** Stands for the key of an element that a collector has put into a map. */
  static final Object ANY_KEY = new Symbol("", "any key");

  /** Stands for the place of what is itself a key of a map or an entry. */
  static final Object AMONG_KEYS = new Symbol("", "among the keys");

  private static final Map<String, Object> PLACES =
      Map.of("key", AMONG_KEYS, "first", 0L, "second", 1L, "third", 2L);

  private final Memo<Value, List<Load>> loads = new Memo<>(Containers::findLoads, key -> List.of());

  /** An expression that reads out of a container, by a constant key or index if it has one. */
  record Load(Value result, Value container, @Nullable Object key) {}

  /** A value in a container, and the expression {@code by} which it gets there. */
  public record Element(Value value, @Nullable Object key, Value by) {}

  public static boolean isLoad(Value value) {
    return containerOf(value) != null;
  }

  static boolean hasConstantKey(Value value) {
    Load load = loadAt(value);
    return load != null && load.key() != null;
  }

  static @Nullable Value containerOf(Value value) {
    return switch (value.kind()) {
      case INDEX -> FieldUses.assignedTo(value) == null ? value.child(0) : null;
      case VARIABLE -> value.container();
      case PARAMETER -> takesElement(value) ? value.container() : null;
      case CALL ->
          value.is("loads") && !CallGaps.isInSources(value) ? Parts.loadedFrom(value) : null;
      default -> null;
    };
  }

  static @Nullable Load loadAt(Value value) {
    Value container = containerOf(value);
    if (container == null) {
      return null;
    }
    Model model = value.model("loads");
    String place = model == null ? null : model.text("place");
    if (place != null) {
      return new Load(value, container, PLACES.get(place));
    }
    Value key =
        value.is(Kind.INDEX) ? value.child(1) : model == null ? null : Parts.keyOf(value, model);
    return new Load(value, container, key == null ? null : key.constant());
  }

  /** The first of a map's two parameters is the key. */
  private static boolean takesElement(Value parameter) {
    List<Value> all = parameter.frame().parameters();
    Value container = parameter.container();
    return container != null && (all.size() < 2 || all.indexOf(parameter) > 0 || !isMap(container));
  }

  /** The parameters to which a call hands the elements of its receiver. */
  static List<Value> parametersFedBy(Value call) {
    List<Value> parameters = new ArrayList<>(0);
    for (Value taker : StreamCollectors.withCollectors(call)) {
      for (Frame function : taker.callees()) {
        if (function.entry() == Frame.Entry.CALLBACK) {
          function.parameters().stream()
              .filter(each -> each.container() != null)
              .forEach(parameters::add);
        }
      }
    }
    return parameters;
  }

  /** What a load may give. It is open unless every container is made and filled in sight. */
  Backflow.Step read(Load load) {
    if (AMONG_KEYS.equals(load.key()) && isEntryOfMap(load.container())) {
      return Backflow.Step.ORIGIN;
    }
    LoadSearch search = new LoadSearch(load.result(), load.key());
    search.in(load.container(), true);
    search.found.addAll(fallbacksOf(load.result()));
    boolean mayBeAbsent = load.key() == null && isMap(load.container());
    return search.step(mayBeAbsent);
  }

  public Backflow.Step elementsOf(Value container) {
    LoadSearch search = new LoadSearch(container, null);
    search.in(container, true);
    return search.step(false);
  }

  private static List<Value> fallbacksOf(Value load) {
    Model model = load.model("loads");
    return model == null ? List.of() : load.select(model.list("otherwise"));
  }

  /** A name is matched only by the same name; a position, also by one that is not known. */
  static boolean matches(@Nullable Object wanted, @Nullable Object key, boolean inPlace) {
    if (AMONG_KEYS.equals(wanted) || AMONG_KEYS.equals(key)) {
      return Objects.equals(wanted, key);
    }
    return wanted == null
        || wanted.equals(key)
        || ANY_KEY.equals(key)
        || (wanted instanceof Long && (key == null || !inPlace));
  }

  /** The loads that may give a value, by what stands around it. */
  List<Value> readsOf(Value value) {
    Value user = Parts.userOf(value);
    if (user == null || !mayKeepOperand(user)) {
      return List.of();
    }
    List<Value> reads = new ArrayList<>(0);
    if (user.is(Kind.ARRAY) || user.isCall()) {
      for (Element element : Fillings.madeWithKeys(user)) {
        if (element.value().equals(value)) {
          addReads(user, element, reads);
        }
      }
      if (fallbacksOf(user).contains(value)) {
        reads.add(user);
      }
    }
    for (Parts.Placement placed : Parts.placements(value)) {
      if (!pours(placed.entry())) {
        placed
            .holder()
            .origins()
            .forEach(origin -> addReads(origin, elementOf(placed.entry()), reads));
      }
    }
    return reads;
  }

  /** Every step of every value asks this, and the answer is the same in all frames. */
  private static boolean mayKeepOperand(Value user) {
    if (!user.isCall()) {
      return user.is(Kind.ARRAY) || (user.is(Kind.ASSIGN) && user.node().child(0).is(Kind.INDEX));
    }
    Resolution known = Resolution.of(user.node(), user.program());
    if (known.mayKeepOperand == null) {
      known.mayKeepOperand =
          Stream.of("pairs", "derives", "loads", "stores", "copies", "stream-collector")
                  .anyMatch(user::is)
              || (user.method() == null && user.name().startsWith("set"));
    }
    return known.mayKeepOperand;
  }

  /** The loads that may give one of the arguments that a method's last parameter gathers. */
  List<Value> readsOfSpread(Value argument, Value parameter) {
    if (!Fillings.isSpread(parameter)) {
      return List.of();
    }
    List<Value> reads = new ArrayList<>(0);
    for (Element element : Fillings.madeWith(parameter)) {
      if (element.value().equals(argument)) {
        addReads(parameter, element, reads);
      }
    }
    return reads;
  }

  private void addReads(Value origin, Element element, List<Value> reads) {
    for (Load load : origin.is(Kind.LITERAL) ? List.<Load>of() : loads.get(origin)) {
      origin.program().budget.step();
      if (load.result().frame().caller() == null
          && element.by().frame().caller() != null
          && Heap.isShared(origin)) {
        Heap.besideChain(load.result(), element.by(), element.by()::mayPrecede).stream()
            .filter(
                read -> {
                  Load own = loadAt(read);
                  return own != null && matches(own.key(), element.key(), true);
                })
            .forEach(reads::add);
      }
      boolean inPlace =
          load.key() instanceof Long
              && load.container().lineage().values().contains(origin)
              && !mayBeRearranged(origin);
      if (matches(load.key(), element.key(), inPlace)
          && (element.by().equals(origin) || element.by().mayPrecede(load.result()))) {
        reads.add(load.result());
      }
    }
  }

  /** The loads from the container that is made at an origin, and from those that share with it. */
  private static List<Load> findLoads(Value origin) {
    List<Load> found = new ArrayList<>();
    Visited containers = new Visited(origin);
    Set<Value> ofEntries = new HashSet<>();
    for (int i = 0; i < containers.size(); i++) {
      Value container = containers.get(i);
      for (Value alias : container.aliases()) {
        Value user = Parts.userOf(alias);
        if (user == null) {
          continue;
        }
        for (Load load : loadsAround(alias, user)) {
          if (ofEntries.contains(container)) {
            containers.add(load.result());
          } else {
            found.add(load);
          }
        }
        if (Fillings.sharedBy(user).contains(alias)
            || (Fillings.listsEntries(user) && alias.equals(user.receiver()))) {
          containers.add(user);
          if (Fillings.listsEntries(user) || ofEntries.contains(container)) {
            ofEntries.add(user);
          }
        }
        if (Fillings.hasCollector(user)) {
          StreamCollectors.withCollectors(user).stream()
              .filter(group -> Fillings.sharedBy(group).contains(alias))
              .forEach(containers::add);
        }
        for (Parts.Placement placed : Parts.placements(alias)) {
          if (pours(placed.entry())) {
            containers.addAll(placed.holder().origins());
          }
        }
      }
    }
    return found;
  }

  private static List<Load> loadsAround(Value container, Value user) {
    List<Value> candidates =
        new ArrayList<>(List.of(user.is(Kind.FOR_EACH) ? user.child(1) : user));
    if (user.is(Kind.CALL) && user.method() == null) {
      candidates.addAll(parametersFedBy(user));
    }
    return candidates.stream()
        .map(Containers::loadAt)
        .filter(load -> load != null && load.container().equals(container))
        .toList();
  }

  static Element elementOf(Parts.Entry entry) {
    Value key = entry.key();
    return new Element(entry.value(), key == null ? entry.name() : key.constant(), entry.call());
  }

  /** Whether a store adds the elements of another container, as {@code addAll} does. */
  static boolean pours(Parts.Entry entry) {
    Model model = entry.call().model("stores");
    Model copy = entry.call().model("copies");
    return model != null
        ? model.flag("all")
        : copy != null && (!copy.flag("each") || entry.value().type().isArray());
  }

  /** Whether a store takes the place of what was there under its key. */
  static boolean replaces(Element element) {
    Model model = element.by().model("stores");
    return model == null
        ? element.key() != null
        : model.flag("replaces") && (element.key() != null || model.list("key").isEmpty());
  }

  static boolean isMap(Value container) {
    return container.program().isSubtype(container.type(), Map.class.getName());
  }

  /** Whether a library may move the elements, as sorting and removing do. */
  static boolean mayBeRearranged(Value origin) {
    return origin.uses().stream()
        .anyMatch(
            use ->
                use.method() == null
                    && !use.is("derives")
                    && !use.is("same")
                    && !readsPlace(use)
                    && !use.name().equals("get")
                    && !use.name().equals("size"));
  }

  /** Whether it is the argument of a library's call that no model describes. */
  public static boolean mayBeFilledByLibrary(Value origin) {
    return (origin.is(Kind.NEW) || origin.is(Kind.ARRAY))
        && origin.aliases().stream()
            .anyMatch(
                alias -> {
                  Value use = alias.parent();
                  return use != null
                      && use.isCall()
                      && use.method() == null
                      && !alias.equals(use.receiver())
                      && Stream.of("derives", "same", "stores", "formats", "pairs", "computes")
                          .noneMatch(use::is);
                });
  }

  private static boolean readsPlace(Value call) {
    Model model = call.model("loads");
    return model != null && model.text("place") != null;
  }

  /** Its key is nearly always a name, which is not worth a search for all that fills the map. */
  private static boolean isEntryOfMap(Value entry) {
    return entry.type().name().equals("java.util.Map.Entry")
        && new Lineage(entry, false, Containers::isLoad)
            .origins().stream().anyMatch(Containers::isLoad);
  }
}
