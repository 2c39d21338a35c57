package dev.faultline.facts.retries.keys;

import dev.faultline.facts.http.Headers;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Gap;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.calls.Contexts;
import dev.faultline.program.flow.Edge;
import dev.faultline.program.flow.FlowSearch;
import dev.faultline.program.flow.FlowSpec;
import dev.faultline.program.flow.Parts;
import dev.faultline.program.flow.Route;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Searches what one request is made of for the names of keys. */
final class KeySearch implements FlowSpec<KeySearch.Part> {
  private static final Pattern PLACEHOLDER = Pattern.compile("%[-#+0,(.\\d$]*[a-zA-Z]|\\{\\d*}");

  /** What a value is to the request. */
  enum Part {
    /** It is sent, or the request is written from it. */
    DOCUMENT,
    /**
     * It is one named field's value, and holds a key only if it is a structure or a document of its
     * own.
     */
    FIELD
  }

  /** The keys that are sent. */
  final Set<Keys.Key> found = new LinkedHashSet<>();

  final KeyConditions conditions;

  /** Where a part of the request that could hold a key is made out of sight. */
  final Set<Gap> gaps = new LinkedHashSet<>();

  private final Program program;
  private final KeyNames names;
  private final Set<KeyConditions.Placement> placements = new LinkedHashSet<>();

  KeySearch(HttpCall request, KeyNames names) {
    this.program = request.call().program();
    this.names = names;
    request.fields().stream().filter(field -> !isDefault(field)).forEach(field -> add(field, true));
    for (String name : KeyNames.outsideBody(request)) {
      request.fields().stream()
          .filter(
              field ->
                  Words.joined(nameOf(field)).equals(Words.joined(name)) && field.name() != null)
          .forEach(field -> place(name, field.value(), field.call(), true));
    }
    for (Value holder : request.keyHolders()) {
      List<Gap> unread = FlowSearch.backward(this).from(holder, Part.DOCUMENT).gaps();
      gaps.addAll(request.details().flag("keyless") ? List.of() : unread);
    }
    KeyConditions own = new KeyConditions(request, placements, names);
    if (own.sent.isEmpty() && request.fields().stream().anyMatch(KeySearch::isDefault)) {
      request.fields().stream().filter(KeySearch::isDefault).forEach(field -> add(field, true));
      own = new KeyConditions(request, placements, names);
    }
    conditions = own;
    found.addAll(conditions.sent);
    gaps.addAll(conditions.doubtful.values());
    Stream.concat(
            request.unseen().stream().filter(KeySearch::mayHideKey),
            request.keyHolders().stream().filter(holder -> isForeignObject(holder, request)))
        .filter(unseen -> mayHaveKey(request.details()))
        .map(
            unseen ->
                Objects.requireNonNullElseGet(
                    unseen.gap(),
                    () -> Gap.unknownValue(unseen, "all of the request's headers and body")))
        .forEach(gaps::add);
  }

  /**
   * Where an API has no key, or one that few use and that the sources never set, none is hidden.
   */
  private boolean mayHaveKey(Model library) {
    List<String> setters = library.list("rare-key");
    return !library.flag("keyless")
        && (setters.isEmpty()
            || !program.filesMentioning(setters.toArray(String[]::new)).isEmpty());
  }

  @Override
  public @Nullable Part visit(Route<Part> route, Trail<Part> trail) {
    Value value = route.value();
    ClassDef declared = value.type().source();
    if (value.is(Kind.LITERAL)
        || KeyNames.isScalar(value.type())
        || (declared != null && !declared.isAbstract() && !names.mayBeIn(declared))) {
      return null;
    } else if (route.state() == Part.FIELD && isDocument(value)) {
      return visit(route.with(Part.DOCUMENT), trail);
    } else if (route.state() == Part.FIELD
        && value.type().equals(Type.STRING)
        && !value.is(Kind.NAME)
        && !value.is(Kind.VARIABLE)) {
      return null;
    }
    if (value.isOrigin()) {
      readOrigin(route, trail);
    }
    return route.state();
  }

  @Override
  public boolean follows(Route<Part> route, Edge.Via via) {
    return via != Edge.Via.CALLER && via != Edge.Via.LOAD && via != Edge.Via.STORE;
  }

  @Override
  public Part step(Route<Part> route, Edge edge, Trail<Part> trail) {
    return route.state();
  }

  /** A field may hold JSON of its own, as Alipay's business content does. */
  private static boolean isDocument(Value text) {
    return text.is("json-write")
        || Parts.builtFrom(text).stream()
            .anyMatch(part -> part.constant() instanceof String piece && piece.contains("\":"));
  }

  private void readOrigin(Route<Part> route, Trail<Part> trail) {
    Value origin = route.value();
    Value holder = route.reader();
    ClassDef type =
        origin.type().source() != null ? origin.type().source() : holder.type().source();
    Model part = origin.model("http-part");
    if (part != null) {
      Headers fields = new Headers(origin);
      fields.read(origin, part);
      fields.entries().forEach(field -> add(field, false));
    }
    if (origin.is(Kind.LAMBDA)) {
      origin
          .functions("accept")
          .forEach(
              builds -> builds.values(Kind.CALL).forEach(call -> readSetter(call, route, trail)));
    } else if (type != null) {
      readFields(type, route, trail);
    } else if (origin.property() == null) {
      List<Value> text = new ArrayList<>(Parts.builtFrom(origin));
      if (!origin.type().equals(Type.STRING)) {
        for (Parts.Entry entry : holder.entries()) {
          if (!add(entry, false)) {
            trail.follow(route, entry.value(), entry.name() == null ? route.state() : Part.FIELD);
            text.addAll(entry.name() == null ? List.of(entry.value()) : List.of());
          }
        }
        holder.shapingCalls().forEach(call -> readSetter(call, route, trail));
      }
      findInText(
          text.isEmpty() && origin.isCall()
              ? origin.select(List.of("receiver", "arguments"))
              : text,
          origin.is("formats"));
    }
  }

  private void readFields(ClassDef type, Route<Part> route, Trail<Part> trail) {
    Value holder = route.reader();
    boolean isMadeHere = route.value().is(Kind.NEW);
    for (Field field : KeyNames.fieldsOf(type)) {
      String name = KeyNames.nameOf(field);
      if (names.in(name) != null) {
        List<Value> stored = holder.stored(field.name());
        stored.forEach(each -> add(name, each));
        if (stored.isEmpty() && !isMadeHere) {
          place(Objects.requireNonNull(names.in(name)), holder, null, false);
        }
      } else if (isMadeHere && names.mayBeIn(field.type())) {
        holder.stored(field.name()).forEach(inner -> trail.follow(route, inner, Part.FIELD));
      }
    }
  }

  /** A library's builder names each value by its method. */
  private void readSetter(Value call, Route<Part> route, Trail<Part> trail) {
    if (call.is(Kind.CALL)
        && call.arguments().size() == 1
        && !add(call.name(), call.arguments().get(0))
        && call.method() == null) {
      trail.follow(route, call.arguments().get(0), Part.FIELD);
    }
  }

  /** In text that is put together, a key's value is the part that follows its name. */
  private void findInText(List<Value> parts, boolean isTemplate) {
    for (int i = 0; i < parts.size(); i++) {
      Value part = parts.get(i);
      boolean fixed =
          part.is(Kind.LITERAL) || (part.field() != null && part.field().is(Modifier.STATIC));
      String text = fixed && part.constant() instanceof String constant ? constant : "";
      String name = names.in(text);
      if (name != null) {
        int next = i + 1 + (isTemplate ? placeholdersBefore(name, text) : 0);
        placements.add(
            new KeyConditions.Placement(
                new Keys.Key(name, parts.get(Math.min(next, parts.size() - 1))), part, false));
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

  private boolean add(Parts.Entry entry, boolean mayBeClients) {
    String name = names.in(nameOf(entry));
    if (name != null) {
      place(name, entry.value(), entry.call(), mayBeClients);
    }
    return name != null;
  }

  private static boolean isNull(Value value) {
    List<Value> origins = value.origins();
    return !origins.isEmpty() && origins.stream().allMatch(Value::isNullLiteral);
  }

  private boolean add(String written, Value value) {
    String name = names.in(written);
    if (name != null) {
      place(name, value, value, false);
    }
    return name != null;
  }

  private void place(String name, Value value, @Nullable Value site, boolean mayBeClients) {
    if (!isNull(value)) {
      placements.add(new KeyConditions.Placement(new Keys.Key(name, value), site, mayBeClients));
    }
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
  private static boolean isForeignObject(Value body, HttpCall request) {
    Type type = body.type();
    return type.source() == null
        && (type.name().contains(".")
            || (type.isKnown()
                && !Type.isPrimitive(type.name())
                && !request.bodies().contains(body)))
        && !type.name().startsWith("java.")
        && !body.program().is(type, "json-tree")
        && !body.program().isSubtype(type, Map.class.getName())
        && body.origins().stream().anyMatch(Contexts::isPassedIn);
  }

  private static String nameOf(Parts.Entry entry) {
    Value key = entry.key();
    return entry.name() != null ? entry.name() : key == null ? "" : key.name();
  }
}
