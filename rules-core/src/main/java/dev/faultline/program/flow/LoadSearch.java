package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Frame;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Visited;
import dev.faultline.program.flow.Containers.Element;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The search for what one load gives, through the containers that share their elements. */
final class LoadSearch {
  final Value reader;
  final @Nullable Object key;
  final Set<Value> found = new LinkedHashSet<>();
  final Set<Value> seen = new HashSet<>();
  boolean open;

  LoadSearch(Value reader, @Nullable Object key) {
    this.reader = reader;
    this.key = key;
  }

  Backflow.Step step(boolean mayBeAbsent) {
    return new Backflow.Step(List.copyOf(found), open || mayBeAbsent || found.isEmpty());
  }

  /** Positions hold only in the container itself: a view may skip or sort. */
  void in(Value container, boolean inPlace) {
    Lineage lineage =
        container.type().isArray()
            ? new Lineage(container, false, Fillings::isSpread)
            : container.lineage();

    for (Value origin : lineage.origins()) {
      origin.program().budget.step();
      if (seen.add(origin)) {
        at(origin, inPlace, lineage.origins().size() == 1);
      }
    }
  }

  private void at(Value origin, boolean isItself, boolean isOnly) {
    if (origin.isNullLiteral()) {
      return;
    }
    boolean inPlace = isItself && !(key instanceof Long && Containers.mayBeRearranged(origin));
    Value entries = isEntry(origin) ? origin.container() : null;
    List<Value> maps = entries == null ? List.of() : mapsListedBy(entries);
    maps.forEach(map -> in(map, false));
    if (origin.is("lists-keys")) {
      addAll(Value.ifPresent(origin.receiver()), Containers.AMONG_KEYS);
      return;
    }
    List<Value> shared = new ArrayList<>(Fillings.sharedBy(origin));
    shared.addAll(iteratorsOf(origin));
    List<Element> elements = Fillings.madeWithKeys(origin);
    open |=
        (elements.isEmpty() && shared.isEmpty() && maps.isEmpty() && !isFresh(origin))
            || Containers.mayBeFilledByLibrary(origin);
    for (Parts.Entry entry :
        isView(origin) ? List.<Parts.Entry>of() : Parts.added(origin, reader)) {
      if (Containers.pours(entry)) {
        shared.add(entry.value());
      } else if (Containers.AMONG_KEYS.equals(key)) {
        Value.ifPresent(entry.key())
            .forEach(each -> elements.add(new Element(each, key, entry.call())));
      } else {
        List<Value> copied = copiedFrom(entry);
        if (!copied.isEmpty()) {
          shared.addAll(copied);
          continue;
        }
        Element element = Containers.elementOf(entry);
        if (isOnly && inPlace && Containers.replaces(element)) {
          elements.removeIf(
              earlier ->
                  Objects.equals(earlier.key(), element.key())
                      && Order.overwrites(element.by(), earlier.by(), origin, reader));
        }
        elements.add(element);
      }
    }
    if (Containers.AMONG_KEYS.equals(key) && Containers.isMap(origin)) {
      // Code that goes through a map's names is about all of them, and not about one.
      elements.removeIf(element -> element.value().constant() != null);
      open = true;
    }
    for (Element element : elements) {
      if (Containers.matches(key, element.key(), inPlace)) {
        found.add(element.value());
      }
      open |=
          key != null
              && !Containers.AMONG_KEYS.equals(key)
              && (element.key() == null
                  ? !(key instanceof Long)
                  : Containers.ANY_KEY.equals(element.key()));
    }
    if (key != null && Fillings.hasCollector(origin)) {
      // A collector may have put any element under any key.
      addAll(shared, null);
      open = true;
    } else {
      shared.forEach(other -> in(other, false));
    }
  }

  /** Adds what other containers hold under another key. */
  private void addAll(List<Value> containers, @Nullable Object otherKey) {
    LoadSearch other = new LoadSearch(reader, otherKey);
    other.seen.addAll(seen);
    containers.forEach(container -> other.in(container, false));
    found.addAll(other.found);
    open |= other.open;
  }

  /** The maps whose entries a container holds. */
  private static List<Value> mapsListedBy(Value container) {
    List<Value> maps = new ArrayList<>();
    Visited views = new Visited(container);
    for (int i = 0; i < views.size(); i++) {
      for (Value origin : views.get(i).origins()) {
        maps.addAll(Fillings.listsEntries(origin) ? Parts.builtFrom(origin) : List.of());
        views.addAll(Fillings.sharedBy(origin));
      }
    }
    return maps;
  }

  private static boolean isEntry(Value origin) {
    return !origin.type().isKnown()
        || origin.program().isSubtype(origin.type(), "java.util.Map.Entry");
  }

  /** Whether it starts out empty. A class of a library other than the JDK may fill itself. */
  private static boolean isFresh(Value origin) {
    Type type = origin.type();
    return origin.is(Kind.ARRAY)
        || (origin.is(Kind.NEW)
            && (type.source() != null
                || type.name().startsWith("java.util.")
                || origin.program().isSubtype(type, "java.lang.ThreadLocal"))
            && origin.arguments().stream()
                .allMatch(
                    each -> Type.isPrimitive(each.type().name()) || each.is(Kind.CLASS_LITERAL)));
  }

  /** Nothing is put into a stream or an iterator, so their uses need not be searched. */
  private static boolean isView(Value origin) {
    String type = origin.type().name();
    return (type.startsWith("java.util.stream.") && type.endsWith("Stream"))
        || type.equals("java.util.Iterator");
  }

  /**
   * The map or entry from which a store takes both its key and its value, as a loop that copies
   * does.
   */
  private List<Value> copiedFrom(Parts.Entry entry) {
    Value stored = entry.key();
    Value ofKey = key == null || stored == null || entry.name() != null ? null : holderOf(stored);
    Value ofValue = ofKey == null ? null : holderOf(entry.value());
    return ofKey != null && ofValue != null && ofKey.origins().equals(ofValue.origins())
        ? List.of(ofValue)
        : List.of();
  }

  private static @Nullable Value holderOf(Value part) {
    return new Lineage(part, false, each -> each.container() != null)
        .origins().stream()
            .filter(origin -> origin.is(Kind.PARAMETER) || origin.is("loads"))
            .map(Value::container)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
  }

  /** What a loop gets from an object whose class in the sources is iterable. */
  private static List<Value> iteratorsOf(Value origin) {
    ClassDef type = origin.is(Kind.NEW) ? origin.type().source() : null;
    return type == null
        ? List.of()
        : type.lineage().stream()
            .flatMap(each -> each.methods("iterator").stream())
            .filter(
                method ->
                    method.hasBody() && method.parameterCount() == 0 && method.enclosing() == null)
            .limit(1)
            .flatMap(method -> new Frame(method, origin, null, Frame.Entry.CALL).returns().stream())
            .toList();
  }
}
