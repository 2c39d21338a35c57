package dev.faultline.facts.retries;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Contexts;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Parts;
import dev.faultline.program.Program;
import dev.faultline.program.Scenario;
import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Searches what one request is built from for the names of keys. */
final class KeySearch {
  /** How many wrappers, serialisers and nested objects may lie between a body and its key. */
  private static final int MAX_NESTING = 8;

  /** What a step into another object counts for, beside a step through a wrapper. */
  private static final int OBJECT_NESTING = 2;

  private static final Pattern PLACEHOLDER = Pattern.compile("%[-#+0,(.\\d$]*[a-zA-Z]|\\{\\d*}");

  private static final Pattern SCALAR =
      Pattern.compile("java\\.(lang\\.(Integer|Long|Double|Boolean|Class)|time\\..*|math\\..*)");

  final Set<Keys.Key> found = new LinkedHashSet<>();

  /** Whether a part of the request that could hold a key is made out of sight. */
  final boolean incomplete;

  private final Program program;
  private final List<String> names;
  private final Set<Value> seen = new HashSet<>();

  KeySearch(HttpCall request, List<String> names) {
    this.program = request.call().program();
    this.names = names;
    request.fields().stream().filter(field -> !isDefault(field)).forEach(this::add);
    request.keyHolders().forEach(holder -> visit(holder, MAX_NESTING));
    if (found.isEmpty()) {
      request.fields().stream().filter(KeySearch::isDefault).forEach(this::add);
    }
    incomplete =
        request.unseen().stream().anyMatch(KeySearch::mayHideKey)
            || request.keyHolders().stream().anyMatch(KeySearch::isForeignObject);
  }

  private static boolean isDefault(Parts.Entry field) {
    Model part = field.call().model("http-part");
    return part != null && part.flag("until-set");
  }

  /** A map of headers that the sources keep in a field holds settings, not one call's key. */
  private static boolean mayHideKey(Value unseen) {
    Field field = unseen.field();
    return !unseen.type().equals(Type.STRING)
        && (field == null || field.assignedValues().isEmpty());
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

  private static String nameOf(Parts.Entry entry) {
    Value key = entry.key();
    return entry.name() != null ? entry.name() : key == null ? "" : key.name();
  }

  private void visit(Value value, int nesting) {
    if (nesting <= 0 || value.is(Kind.LITERAL) || isScalar(value.type()) || !seen.add(value)) {
      return;
    }
    ClassDef declared = value.type().source();
    if (declared != null && !declared.isAbstract() && !mayHoldKey(declared, nesting)) {
      return;
    }
    boolean plainRead = value.property() != null && value.type().equals(Type.STRING);
    for (Value origin :
        plainRead && nesting < MAX_NESTING - 1 ? List.<Value>of() : value.origins()) {
      ClassDef type = origin.type().source() != null ? origin.type().source() : declared;
      if (origin.is(Kind.LAMBDA)) {
        origin
            .functions("accept")
            .forEach(
                builds -> builds.values(Kind.CALL).forEach(call -> visitSetter(call, nesting - 1)));
      } else if (type != null) {
        visitFields(value, origin, type, nesting - 1);
      } else if (origin.property() == null) {
        visitParts(value, origin, nesting - 1);
      }
    }
  }

  private void visitFields(Value holder, Value origin, ClassDef type, int nesting) {
    for (Field field : fieldsOf(type)) {
      String name = nameOf(field);
      if (nameIn(name) != null) {
        List<Value> stored = holder.stored(field.name());
        stored.stream()
            .filter(each -> !Symbol.NULL.equals(each.constant()))
            .forEach(each -> add(name, each));
        if (stored.isEmpty() && !origin.is(Kind.NEW)) {
          add(name, holder);
        }
      } else if (origin.is(Kind.NEW) && mayHoldKey(field, nesting)) {
        holder.stored(field.name()).forEach(inner -> visit(inner, nesting - OBJECT_NESTING));
      }
    }
  }

  /** Declarations are cheap to read, and what is stored in an object is not. */
  private boolean mayHoldKey(ClassDef type, int nesting) {
    return fieldsOf(type).stream()
        .anyMatch(field -> nameIn(nameOf(field)) != null || mayHoldKey(field, nesting - 1));
  }

  private boolean mayHoldKey(Field field, int nesting) {
    Type type = field.type();
    if (nesting <= OBJECT_NESTING || isScalar(type)) {
      return false;
    } else if (type.source() != null) {
      return mayHoldKey(type.source(), nesting - OBJECT_NESTING);
    }
    boolean isOpen =
        type.isVariable()
            || type.equals(Type.OBJECT)
            || program.isSubtype(type, Map.class.getName())
            || program.is(type, "json-tree");
    return isOpen && nesting > MAX_NESTING / 2;
  }

  private static List<Field> fieldsOf(ClassDef type) {
    return type.lineage().stream()
        .flatMap(each -> each.fields().stream())
        .filter(field -> !field.is(Modifier.STATIC))
        .toList();
  }

  private static String nameOf(Field field) {
    return field.name() + " " + String.join(" ", field.jsonNames());
  }

  private void visitParts(Value value, Value origin, int nesting) {
    List<Value> parts = new ArrayList<>(Parts.builtFrom(origin));
    if (parts.isEmpty() && origin.isCall()) {
      parts.addAll(Comparisons.operands(origin));
    }
    if (!origin.type().equals(Type.STRING) && !origin.is(Kind.LITERAL)) {
      for (Parts.Entry entry : value.entries()) {
        boolean isKey = add(entry);
        if (!isKey && entry.name() == null) {
          parts.add(entry.value());
        } else if (!isKey
            && entry.value().property() == null
            && (!entry.value().type().equals(Type.STRING) || entry.value().is("json-write"))) {
          visit(entry.value(), nesting - OBJECT_NESTING);
        }
      }
      // A library's builder names each value by its method.
      value.shapingCalls().forEach(call -> visitSetter(call, nesting));
    }
    findInText(parts, origin.is("formats"));
    // A longer chain of a builder's calls is no deeper.
    parts.forEach(
        part ->
            visit(part, part.isCall() && part.equals(origin.receiver()) ? nesting + 1 : nesting));
  }

  private void visitSetter(Value call, int nesting) {
    if (call.is(Kind.CALL) && call.arguments().size() == 1) {
      Value argument = call.arguments().get(0);
      if (!add(call.name(), argument)
          && call.method() == null
          && !argument.type().equals(Type.STRING)) {
        visit(argument, nesting - 1);
      }
    }
  }

  /** In text that is put together, a key's value is the part that follows its name. */
  private void findInText(List<Value> parts, boolean isTemplate) {
    for (int i = 0; i < parts.size(); i++) {
      Value part = parts.get(i);
      boolean fixed =
          part.is(Kind.LITERAL) || (part.field() != null && part.field().is(Modifier.STATIC));
      String text = fixed && part.constant() instanceof String constant ? constant : "";
      String name = nameIn(text);
      if (name != null) {
        int next = i + 1 + (isTemplate ? placeholdersBefore(name, text) : 0);
        found.add(new Keys.Key(name, parts.get(Math.min(next, parts.size() - 1))));
      }
    }
  }

  private static int placeholdersBefore(String name, String template) {
    String[] pieces = PLACEHOLDER.split(template, -1);
    return IntStream.range(0, pieces.length)
        .filter(i -> Words.has(pieces[i], name))
        .findFirst()
        .orElse(0);
  }

  private static boolean isScalar(Type type) {
    return SCALAR.matcher(type.boxed().name()).matches()
        || (type.source() != null && type.source().isEnum());
  }

  private boolean add(Parts.Entry entry) {
    return nameIn(nameOf(entry)) != null && (isSkipped(entry) || add(nameOf(entry), entry.value()));
  }

  /** Generated clients convert a key, and add it, only if it is not null. */
  private static boolean isSkipped(Parts.Entry entry) {
    Value call = entry.call();
    return entry.value().dependsOn(Value::isNullLiteral)
        && call.surroundings().stream()
            .allMatch(around -> around.frame().entry() != Frame.Entry.DETACHED)
        && !new Scenario().watch(call).run(call.frame().root()).reaches(call);
  }

  private static boolean isNull(Value value) {
    List<Value> origins = value.origins();
    return !origins.isEmpty() && origins.stream().allMatch(Value::isNullLiteral);
  }

  private boolean add(String written, Value value) {
    String name = nameIn(written);
    if (name != null && !isNull(value)) {
      found.add(new Keys.Key(name, value));
    }
    return name != null;
  }

  private @Nullable String nameIn(String text) {
    return Words.firstIn(text, names);
  }
}
