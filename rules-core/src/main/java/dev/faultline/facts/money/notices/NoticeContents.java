package dev.faultline.facts.money.notices;

import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.facts.money.Phrases;
import dev.faultline.facts.money.notices.Inputs.Input;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.calls.Reach;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the SDK, the declared types and the code show of the notice that one callback gets. */
final class NoticeContents {
  private final Work work;
  private final Program program;
  private final Inputs inputs;
  private final List<Value> sdkCalls = new ArrayList<>();
  private final List<Value> namedReads = new ArrayList<>();
  private final List<Sighting> sightings = new ArrayList<>();

  /** A field that the notice has, and where that is seen. */
  record Shown(String field, Place place) {}

  /** The read, parse or parameter that shows a field. One endpoint may serve several providers. */
  private record Sighting(Shown shown, Value by) {}

  NoticeContents(Work work, Inputs inputs) {
    this.work = work;
    this.program = work.program();
    this.inputs = inputs;
    for (Value parameter : work.frame().parameters()) {
      addFieldsOf(parameter);
      addRead(parameter);
    }
    for (Value sign : new Reach(this::isSign).from(work.frame())) {
      if (sign.is("payment-notice") || modelOfClassIn(sign) != null) {
        sdkCalls.add(sign);
      }
      if (Inputs.fieldName(sign) != null) {
        namedReads.add(sign);
        addRead(sign);
      } else {
        addFieldsOf(sign);
      }
    }
  }

  /** The calls on a provider's own notice types, and the reads of the fields that matter. */
  List<Value> signs() {
    return Stream.of(sdkCalls.stream(), namedReads.stream(), sightings.stream().map(Sighting::by))
        .flatMap(signs -> signs)
        .filter(sign -> !sign.is(Kind.PARAMETER))
        .distinct()
        .toList();
  }

  /** Whether the sender or the endpoint's name shows the callback to be about payments. */
  boolean isAboutPayments() {
    return !sdkCalls.isEmpty()
        || providers(sign -> true).findAny().isPresent()
        || endpointSays("payment-provider-word")
        || endpointSays("payment-word")
        || endpointSays("money-moving-word");
  }

  boolean endpointSays(String role) {
    return Stream.concat(work.endpoint().paths().stream(), Stream.of(work.name()))
        .anyMatch(name -> CallbackWords.says(program, name, role));
  }

  /** The plainest field with a name of this role that the code or the notice's class shows. */
  @Nullable Shown field(String role, Predicate<Value> onPath) {
    return shown(onPath)
        .filter(each -> Phrases.endsIn(program, each.field(), role))
        .min(Comparator.comparing(each -> Words.of(each.field()).size()))
        .orElse(null);
  }

  /** The field that the model of the provider's notice names under a detail, or null. */
  @Nullable Shown documented(String detail, Predicate<Value> precedes) {
    for (Value call : sdkCalls) {
      for (Model model : program.models().role("payment-notice")) {
        String field = model.text(detail);
        if (field != null
            && (call.matches(model.signature()) || model.equals(modelOfClassIn(call)))
            && precedes.test(call)) {
          return new Shown(field, call.place());
        }
      }
    }
    return providers(precedes)
        .filter(provider -> provider.text(detail) != null)
        .map(provider -> new Shown(provider.text(detail, ""), firstSignOf(provider, precedes)))
        .findFirst()
        .orElse(null);
  }

  private Place firstSignOf(Model provider, Predicate<Value> onPath) {
    return shown(onPath)
        .filter(each -> provider.list("fields").contains(each.field()))
        .map(Shown::place)
        .findFirst()
        .orElse(work.place());
  }

  /** As in {@code parser.parse(request, Transaction.class)}. */
  private @Nullable Model modelOfClassIn(Value call) {
    Value last = call.argument(-1);
    return last != null && last.is(Kind.CLASS_LITERAL)
        ? program.model(last.namedClass(), "payment-notice")
        : null;
  }

  private Stream<Shown> shown(Predicate<Value> onPath) {
    return sightings.stream()
        .filter(each -> each.by().is(Kind.PARAMETER) || onPath.test(each.by()))
        .map(Sighting::shown);
  }

  private Stream<Model> providers(Predicate<Value> onPath) {
    return program.models().role("payment-provider").stream()
        .filter(provider -> isFrom(provider, onPath));
  }

  /** Two signs tell a provider, since others copy a field or two of its notices. */
  private boolean isFrom(Model provider, Predicate<Value> onPath) {
    long fields =
        provider.list("fields").stream()
            .filter(field -> shown(onPath).anyMatch(each -> each.field().equals(field)))
            .count();
    boolean named =
        Stream.concat(work.endpoint().paths().stream(), Stream.of(work.name()))
            .anyMatch(name -> Words.hasAny(name, provider.list("names")));
    return fields + (named ? 1 : 0) >= 2;
  }

  private boolean isSign(Value value) {
    String field = Inputs.fieldName(value);
    if (field != null) {
      return matters(field) || value.is("payment-notice");
    }
    return value.is(Kind.CALL)
        && value.method() == null
        && value.callees().isEmpty()
        && (value.is("payment-notice") || value.is("json-parse") || namesClass(value));
  }

  private static boolean namesClass(Value call) {
    return call.arguments().stream().anyMatch(argument -> argument.is(Kind.CLASS_LITERAL));
  }

  private boolean matters(String field) {
    return Stream.of("outcome-field", "outcome-hint", "amount-field", "event-type-field")
            .anyMatch(role -> Phrases.endsIn(program, field, role))
        || isProvidersKey(field);
  }

  private boolean isProvidersKey(String field) {
    return program.models().role("payment-provider").stream()
        .anyMatch(provider -> provider.list("fields").contains(field));
  }

  private void addRead(Value read) {
    for (Input input : inputs.of(read)) {
      // A provider's own key speaks for itself where the map's way from the request is lost.
      boolean ofNotice =
          input.source() == Inputs.Source.NOTICE
              || (input.source() == Inputs.Source.UNKNOWN && isProvidersKey(input.field()));
      if (ofNotice && input.read().equals(read)) {
        sightings.add(new Sighting(new Shown(input.field(), read.place()), read));
      }
    }
  }

  private void addFieldsOf(Value bound) {
    Type type =
        bound.arguments().stream()
            .filter(argument -> argument.is(Kind.CLASS_LITERAL))
            .map(Value::namedClass)
            .findFirst()
            .orElse(bound.type());
    if (type.source() != null
        && inputs.of(bound).stream().anyMatch(input -> input.source() == Inputs.Source.NOTICE)) {
      addFieldsOf(type, bound, new HashSet<>());
    }
  }

  private void addFieldsOf(Type type, Value bound, Set<ClassDef> seen) {
    ClassDef declared = type.source();
    type.arguments().forEach(argument -> addFieldsOf(argument, bound, seen));
    if (declared == null || declared.isEnum() || !seen.add(declared)) {
      return;
    }
    for (ClassDef owner : declared.lineage()) {
      for (Field field : owner.fields()) {
        if (!field.is(Modifier.STATIC)) {
          sightings.add(new Sighting(new Shown(Inputs.nameOnWire(field), field.place()), bound));
          addFieldsOf(field.type(), bound, seen);
        }
      }
    }
  }
}
