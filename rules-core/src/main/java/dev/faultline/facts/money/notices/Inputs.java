package dev.faultline.facts.money.notices;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.DataSources;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.callbacks.storage.Stores;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.callbacks.work.Effects;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.logs.Incoming;
import dev.faultline.facts.money.Phrases;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Found;
import dev.faultline.program.Gap;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says which fields of the notice, of stored rows and of a provider's answers a value rests on. */
public final class Inputs {
  private final Work work;
  private final Program program;
  private final Database database;
  private final Requests requests;
  private final Map<Value, List<Input>> known = new HashMap<>();
  private final Map<Value, Gap> gaps = new HashMap<>();

  /** Where data comes from. */
  public enum Source {
    NOTICE,
    STORE,
    /** The answer to a request. */
    ANSWER,
    UNKNOWN
  }

  /**
   * One thing that is read.
   *
   * @param field empty if the source is used as a whole
   * @param access the read of a store that it comes from, or null
   */
  public record Input(Source source, String field, Value read, @Nullable Access access) {
    /** Whether the provider says it, in its notice or in an answer. */
    boolean isProviders() {
      return source != Source.STORE;
    }

    boolean endsIn(String role) {
      return Phrases.endsIn(read.program(), field, role);
    }
  }

  public Inputs(Observations observations, Work work) {
    this.work = work;
    this.program = work.program();
    this.database = Database.in(observations);
    this.requests = Requests.in(observations);
  }

  public List<Input> of(Value value) {
    List<Input> inputs = known.get(value);
    if (inputs == null) {
      Found<DataSources.Use> found =
          DataSources.search(value, each -> isRoot(each) || isFieldRead(each));
      found.gaps().forEach(gap -> gaps.put(value, gap));
      inputs =
          found.items().stream()
              .map(DataSources.Use::source)
              .distinct()
              .filter(source -> !isProof(source) && !isUnsetInBuilder(source))
              .flatMap(this::describe)
              .toList();
      known.put(value, inputs);
    }
    return inputs;
  }

  /** Where the search for a value's inputs lost sight, or null. */
  @Nullable Gap gapOf(Value value) {
    of(value);
    return gaps.get(value);
  }

  /** The name of the field that an expression reads, if it is a plain read; else null. */
  static @Nullable String fieldName(Value value) {
    if (value.is(Kind.NAME) || value.is(Kind.FIELD)) {
      Field field = value.field();
      return field == null || field.is(Modifier.STATIC) || field.is(Modifier.ENUM_CONSTANT)
          ? null
          : nameOnWire(field);
    }
    if (!value.is(Kind.CALL) || (value.method() != null && value.field() == null)) {
      return null;
    }
    if (value.ownerType().name().startsWith("java.") && !value.is("loads")) {
      return null;
    }
    Field field = value.field();
    String property = field != null ? nameOnWire(field) : value.property();
    if (property != null) {
      // A path such as /amount/value is named by the field that it unwraps.
      return property.replaceFirst("[/.]value$", "");
    }
    if (!CallbackWords.says(value.program(), value.name(), "keyed-read-word")) {
      return null;
    }
    return value.arguments().stream()
        .map(Value::constant)
        .filter(String.class::isInstance)
        .map(String.class::cast)
        .findFirst()
        .orElse(null);
  }

  static String nameOnWire(Field field) {
    return field.jsonNames().stream()
        .filter(name -> !name.equals(field.name()))
        .findFirst()
        .orElse(field.name());
  }

  private boolean isFieldRead(Value value) {
    String name = fieldName(value);
    if (name == null || program.models().words("wrapper-field").contains(name)) {
      return false;
    }
    Value holder = value.container();
    ClassDef type = holder == null ? null : holder.type().source();
    if (type != null && type.isEnum()) {
      return false;
    }
    // The field of an object that the code makes stands for what was put into it.
    return holder == null
        || value.origins().contains(value)
        || !holder.origins().stream()
            .allMatch(origin -> origin.is(Kind.NEW) || origin.is(Kind.LITERAL));
  }

  /** A field of a new object that leads nowhere, such as one that a builder was not given. */
  private static boolean isUnsetInBuilder(Value read) {
    Value holder = read.isCall() ? null : read.container();
    return holder != null && holder.origins().stream().allMatch(origin -> origin.is(Kind.NEW));
  }

  private boolean isRoot(Value value) {
    return work.isEvent(value)
        || (value.isCall() && (isStore(value) || isAsked(value) || isProof(value)));
  }

  private boolean isStore(Value call) {
    return database.isAccess(call)
        || (Stores.isAccess(call) && program.is(call.ownerType(), "shared-store"));
  }

  private boolean isAsked(Value call) {
    return call.is("provider-query") || requests.isRequest(call);
  }

  /** A signature is made of every field, and its test is a test of none of them. */
  private boolean isProof(Value call) {
    return call.is("signature-digest")
        || (call.is("signature-check") && givesNoNotice(call))
        || (requests.isRequest(call) && Effects.asksForProof(requests.describe(call)));
  }

  private static boolean givesNoNotice(Value check) {
    return Objects.requireNonNull(check.model("signature-check")).text("throws") == null;
  }

  private Stream<Input> describe(Value read) {
    if (isRoot(read)) {
      return describeRoot(read);
    }
    String field = Objects.requireNonNull(fieldName(read));
    Value holder = read.container();
    List<Value> holders =
        holder != null ? List.of(holder) : read.select(List.of("receiver", "arguments"));
    List<Value> loaded =
        holders.stream().flatMap(each -> each.origins().stream()).filter(this::isStore).toList();
    List<Value> roots =
        !loaded.isEmpty()
            ? loaded
            : holders.stream()
                .flatMap(each -> DataSources.of(each, this::isRoot).stream())
                .map(DataSources.Use::source)
                .toList();
    return Stream.of(
        roots.stream()
            .map(root -> input(root, field, read))
            .min(Comparator.comparing(Input::source))
            .orElse(new Input(Source.UNKNOWN, field, read, null)));
  }

  private Stream<Input> describeRoot(Value root) {
    Input whole = input(root, "", root);
    Access access = whole.access();
    if (access != null && !access.selected().isEmpty()) {
      return access.selected().stream().map(column -> input(root, column, root));
    }
    Incoming part = Incoming.at(root);
    boolean plain = root.type().boxed().name().matches("java\\.(lang|math)\\..*");
    String name =
        part != null ? part.name() : root.is(Kind.PARAMETER) && plain ? root.name() : null;
    return Stream.of(name == null ? whole : input(root, name, root));
  }

  private Input input(Value root, String field, Value read) {
    if (work.isEvent(root)) {
      return new Input(Source.NOTICE, field, read, null);
    }
    return isStore(root)
        ? new Input(Source.STORE, field, read, database.describeAny(root))
        : new Input(isAsked(root) ? Source.ANSWER : Source.UNKNOWN, field, read, null);
  }
}
