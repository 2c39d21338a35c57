package dev.faultline.facts.http;

import dev.faultline.parse.Kind;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Parts;
import dev.faultline.program.flow.Texts;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what the calls around one request say about it. */
final class RequestReader {
  private static final List<String> OUTCOME_DETAILS = List.of("result", "status-error");

  private final RequestDraft draft;
  private final Set<Value> skipped;
  private final List<Value> verbSetters = new ArrayList<>();
  private @Nullable String defaultVerb;
  private boolean verbUnseen;
  private boolean objectUnseen;

  private RequestReader(Value call, Model model, Set<Value> skipped) {
    this.draft = new RequestDraft(call, model);
    this.skipped = skipped;
    apply(call, model);
  }

  static HttpCall read(Value call, Model model) {
    RequestReader reader = new RequestReader(call, model, Set.of());
    if (!reader.hasChoiceOfVerb(model)) {
      return reader.finish();
    }
    VerbChoice choice = new VerbChoice(call, reader.verbSetters);
    Set<Value> notRun = choice.notRun();
    if (!notRun.isEmpty()) {
      reader = new RequestReader(call, model, notRun);
    }
    reader.draft.callerPicksVerb = notRun.isEmpty() && choice.isLeftToCaller();
    return reader.finish();
  }

  /** Reads a call whose method stands for one operation of an API. */
  static HttpCall readOperation(Value call, Model model) {
    RequestReader reader = new RequestReader(call, model, Set.of());
    CompiledOperation compiled = new CompiledOperation(call, model);
    HttpCall.Operation operation =
        new HttpCall.Operation(
            GeneratedClients.operationOf(call, model), !compiled.paths.isEmpty());
    reader.draft.verbs.addAll(compiled.verbs);
    reader.draft.addressSteps.add(destination -> destination.named.add(operation));
    reader.draft.addressSteps.add(destination -> destination.append(compiled.paths));
    for (int i = 0; i < compiled.parameters.size(); i++) {
      Parts.Entry field =
          new Parts.Entry(compiled.parameters.get(i), null, call.arguments().get(i), call);
      reader.draft.headerSteps.add(headers -> headers.add(field));
    }
    return reader.finish();
  }

  /** Whether it makes a difference which of the calls that set the HTTP method run. */
  private boolean hasChoiceOfVerb(Model model) {
    Set<String> possible = new HashSet<>(draft.verbs);
    possible.addAll(model.list("default-verb"));
    Stream.ofNullable(defaultVerb).forEach(possible::add);
    return possible.size() > 1;
  }

  private HttpCall finish() {
    if (verbUnseen) {
      draft.verbs.clear();
    } else if (draft.verbs.isEmpty() && defaultVerb != null && !objectUnseen) {
      draft.verbs.add(defaultVerb);
    }
    Value call = draft.call;
    if (call.arguments().stream().anyMatch(argument -> argument.namedClass().isKnown())) {
      Model decoding = call.program().model(call.ownerType(), "http-decoding");
      if (decoding != null) {
        draft.details.put("result", List.of("body"));
        takeOutcome(decoding);
      }
    }
    Value next = call.parent();
    Model onResult = next == null ? null : next.model("http-result");
    if (onResult != null) {
      takeOutcome(onResult);
    }
    return draft.finish();
  }

  private void apply(Value call, Model model) {
    if (skipped.contains(call) || !draft.shapedBy.add(call)) {
      return;
    }
    for (Value base : call.select(model.list("extends"))) {
      if (base.origins().stream().anyMatch(RequestObjects::isMadeElsewhere)) {
        draft.addressSteps.add(destination -> destination.urls.add(Texts.HOLE));
      }
      base.origins().forEach(this::applyPart);
    }
    readVerb(call, model);
    noteAddress(call, model);
    call.select(model.list("operation")).forEach(this::addOperation);
    draft.headerSteps.add(headers -> headers.read(call, model));
    draft.bodies.addAll(call.select(model.list("body")));
    draft.keyHolders.addAll(call.select(model.list("key-in")));
    call.select(model.list("body-stream")).forEach(this::addWrittenTo);
    draft.clients.addAll(call.select(model.list("client")));
    takeOutcome(model);
    call.select(model.list("request")).forEach(this::follow);
  }

  private void noteAddress(Value call, Model model) {
    List<Value> variables = call.select(model.list("variables"));
    for (Value url : call.select(model.list("url"))) {
      draft.addressSteps.add(destination -> destination.addUrl(url));
      draft.headerSteps.add(headers -> headers.addQuery(url, variables, call));
    }
    for (Value path : call.select(model.list("path"))) {
      draft.addressSteps.add(destination -> destination.addPath(path));
    }
  }

  private void follow(Value object) {
    noteUnseen(object);
    object.shapingCalls().forEach(this::applyPart);
  }

  private void applyPart(Value call) {
    Model part = call.model("http-part");
    if (part != null) {
      apply(call, part);
    } else if (call.isCall()) {
      draft.shapedBy.add(call);
    }
  }

  private void noteUnseen(Value object) {
    for (Value origin : object.origins()) {
      if (!isRequestObject(origin) && !(isRequestObject(object) && !origin.is(Kind.LITERAL))) {
        continue;
      }
      if (RequestObjects.isMadeElsewhere(origin)) {
        objectUnseen = true;
        draft.unseen.add(origin);
      } else if (origin.isCall() && RequestObjects.isHandedAway(origin, draft.call)) {
        draft.unseen.add(origin);
      }
    }
  }

  /** An argument of a type that is not known may be anything, unless it is plainly the body. */
  private boolean isRequestObject(Value value) {
    return value.program().is(value.type(), "http-request-type")
        || (!value.type().isKnown()
            && !value.is(Kind.LAMBDA)
            && !value.is(Kind.LITERAL)
            && draft.bodies.isEmpty()
            && !value.origins().stream().allMatch(RequestReader::isBuiltByItsClass));
  }

  /**
   * A chain from {@code Type.builder()} to {@code build()} makes that type, which a model would
   * know if it mattered.
   */
  private static boolean isBuiltByItsClass(Value made) {
    Value first = made;
    while (first.receiver() != null && Objects.requireNonNull(first.receiver()).isCall()) {
      first = Objects.requireNonNull(first.receiver());
    }
    return made.name().equals("build")
        && first.receiver() == null
        && first.method() == null
        && first.ownerType().isKnown();
  }

  private void readVerb(Value call, Model model) {
    List<Value> named = call.select(model.list("verb-from"));
    if (!named.isEmpty()
        || model.text("verb") != null
        || (model.text("default-verb") != null && draft.verbs.isEmpty())) {
      verbSetters.add(call);
    }
    draft.verbs.addAll(model.list("verb"));
    if (model.text("default-verb") != null) {
      defaultVerb = model.text("default-verb");
    }
    for (Value verb : named) {
      List<String> texts =
          verb.texts().stream().map(text -> text.toUpperCase(Locale.ROOT)).toList();
      draft.verbs.addAll(texts);
      if (!Verbs.ALL.containsAll(texts)) {
        verbUnseen = true;
        draft.unseen.add(verb);
      }
    }
  }

  private void addOperation(Value request) {
    for (Value origin : request.origins()) {
      Type type = origin.type();
      // The interface that all of an SDK's requests implement is generic, and names no operation.
      if (type.isKnown() && (origin.is(Kind.NEW) || type.arguments().isEmpty())) {
        HttpCall.Operation operation = new HttpCall.Operation(type.simpleName(), false);
        draft.addressSteps.add(destination -> destination.named.add(operation));
      } else {
        verbUnseen = true;
        draft.unseen.add(origin);
      }
    }
  }

  private void addWrittenTo(Value stream) {
    for (Value use : stream.uses()) {
      if (use.is("http-body-write")) {
        Stream.ofNullable(use.argument(0)).forEach(draft.bodies::add);
      } else if (use.is(Kind.NEW) && draft.shapedBy.add(use)) {
        addWrittenTo(use);
      } else if (use.isCall() && use.method() == null && use.arguments().size() > 1) {
        // A serialiser or a copying helper, which is handed the stream beside the content.
        use.arguments().stream()
            .filter(each -> !stream.aliases().contains(each))
            .forEach(draft.bodies::add);
      }
    }
  }

  private void takeOutcome(Model model) {
    OUTCOME_DETAILS.stream()
        .filter(key -> model.text(key) != null)
        .forEach(key -> draft.details.put(key, model.list(key)));
  }
}
