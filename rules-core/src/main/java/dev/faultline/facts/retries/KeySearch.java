package dev.faultline.facts.retries;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Contexts;
import dev.faultline.program.Field;
import dev.faultline.program.Parts;
import dev.faultline.program.Program;
import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Searches what one request is built from for the names of keys. */
final class KeySearch {
  private static final int MAX_VALUES = 400;
  private static final Pattern PLACEHOLDER = Pattern.compile("%[-#+0,(.\\d$]*[a-zA-Z]|\\{\\d*}");

  final Set<Keys.Key> found = new LinkedHashSet<>();

  /** Whether a part of the request that could hold a key is made out of sight. */
  boolean incomplete;

  private final List<String> names;
  private final Set<Value> seen = new HashSet<>();

  KeySearch(HttpCall request, List<String> names) {
    this.names = names;
    request.fields().forEach(this::visit);
    request.bodies().forEach(this::visit);
    incomplete |=
        request.unseen().stream().anyMatch(value -> !value.type().equals(Type.STRING))
            || request.bodies().stream().anyMatch(KeySearch::isForeignObject);
  }

  /** An SDK's request object that was filled in elsewhere may well hold a key. */
  private static boolean isForeignObject(Value body) {
    Type type = body.type();
    return type.source() == null
        && type.name().contains(".")
        && !type.name().startsWith("java.")
        && !body.program().is(type, "json-tree")
        && !body.program().isSubtype(type, Map.class.getName())
        && body.origins().stream().anyMatch(Contexts::isPassedIn);
  }

  private void visit(Parts.Entry entry) {
    Value key = entry.key();
    String name = entry.name() != null ? entry.name() : key == null ? "" : key.name();
    if (!add(name, entry.value())) {
      visit(entry.value());
    }
  }

  private void visit(Value value) {
    if (seen.size() > MAX_VALUES) {
      incomplete = true;
      return;
    } else if (value.is(Kind.LITERAL)
        || Type.isPrimitive(value.type().name())
        || !seen.add(value)) {
      return;
    }
    value.entries().forEach(this::visit);
    for (Value call : value.type().equals(Type.STRING) ? List.<Value>of() : value.shapingCalls()) {
      if (call.is(Kind.CALL) && call.arguments().size() == 1) {
        add(call.name(), call.arguments().get(0));
      }
    }
    for (Value origin : value.origins()) {
      ClassDef type =
          origin.type().source() != null ? origin.type().source() : value.type().source();
      if (type != null) {
        visitFields(value, origin, type);
      } else {
        visitParts(value, origin);
      }
    }
  }

  private void visitFields(Value holder, Value origin, ClassDef type) {
    for (Field field : type.lineage().stream().flatMap(each -> each.fields().stream()).toList()) {
      Annotation renamed = field.annotationIn("json-name");
      String name =
          field.name()
              + " "
              + (renamed == null ? "" : String.join(" ", renamed.texts("value", "name")));
      boolean isKey = nameIn(name) != null;
      if (field.is(Modifier.STATIC) || !(isKey || mayHoldMore(field.type(), holder.program()))) {
        continue;
      }
      List<Value> stored = holder.stored(field.name());
      if (!isKey) {
        stored.forEach(this::visit);
      } else if (!stored.isEmpty()) {
        stored.stream()
            .filter(each -> !Symbol.NULL.equals(each.constant()))
            .forEach(each -> add(name, each));
      } else if (!origin.is(Kind.NEW)) {
        add(name, holder);
      }
    }
  }

  private static boolean mayHoldMore(Type type, Program program) {
    return type.source() != null
        || program.isSubtype(type, Map.class.getName())
        || type.equals(Type.STRING);
  }

  /** In text that is put together, a key's value is the part that follows its name. */
  private void visitParts(Value value, Value origin) {
    List<Value> parts = new ArrayList<>(value.lineage().contentsOf(origin));
    if (origin.isCall() && Parts.builtFrom(origin).isEmpty() && origin.property() == null) {
      parts.addAll(0, Comparisons.operands(origin));
    } else if (parts.isEmpty() && origin.property() == null) {
      Stream.ofNullable(origin.container()).forEach(parts::add);
    }
    for (int i = 0; i < parts.size(); i++) {
      String text =
          parts.get(i).type().equals(Type.STRING)
                  && parts.get(i).constant() instanceof String constant
              ? constant
              : "";
      String name = nameIn(text);
      if (name != null) {
        int next = i + 1 + (origin.is("formats") ? placeholdersBefore(name, text) : 0);
        found.add(new Keys.Key(name, parts.get(Math.min(next, parts.size() - 1))));
      }
      visit(parts.get(i));
    }
  }

  private static int placeholdersBefore(String name, String template) {
    String[] pieces = PLACEHOLDER.split(template, -1);
    return IntStream.range(0, pieces.length)
        .filter(i -> Words.has(pieces[i], name))
        .findFirst()
        .orElse(0);
  }

  private boolean add(String written, Value value) {
    String name = nameIn(written);
    if (name != null) {
      found.add(new Keys.Key(name, value));
    }
    return name != null;
  }

  private @Nullable String nameIn(String text) {
    return names.stream().filter(name -> Words.has(text, name)).findFirst().orElse(null);
  }
}
