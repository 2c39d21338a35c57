package dev.faultline.advice.clients;

import dev.faultline.advice.edits.Workshop;
import dev.faultline.facts.defaults.WaitsByDefault;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.TypeRef;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Found;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.calls.Contexts;
import dev.faultline.program.flow.Parts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Looks for signs that a client's answers may rightly take longer than the timeout of an edit. */
final class LongWaits {
  /** A name in a query, a form or JSON. */
  private static final Pattern KEY = Pattern.compile("(?<![\\w.-])([\\w.-]++)(?:=|\"\\s*:)");

  private final Workshop workshop;
  private final List<String> fields;
  private final List<String> names;

  /** By the call that sends, which many clients may share. */
  private final Map<Value, Boolean> known = new HashMap<>();

  LongWaits(Workshop workshop) {
    this.workshop = workshop;
    this.fields = workshop.program().models().words("long-wait-field");
    this.names = workshop.program().models().words("long-wait-name");
  }

  /** Whether any request through a client, for any caller, may long-poll or stream. */
  boolean mayPassThrough(Value creation) {
    return isNamedSo(creation.frame().method())
        || workshop.facts(WaitsByDefault.class).stream()
            .map(WaitsByDefault::use)
            .filter(use -> use.place().equals(creation.place()))
            .map(use -> use.trace().hops())
            .filter(hops -> hops.size() > 1)
            .flatMap(hops -> Stream.ofNullable(workshop.valueAt(hops.get(hops.size() - 1).place())))
            .anyMatch(site -> known.computeIfAbsent(site, this::mayWaitForSomeCaller));
  }

  private boolean mayWaitForSomeCaller(Value site) {
    Requests requests = workshop.requests();
    Found<Value> contexts =
        Contexts.search(
            site,
            context ->
                showsWait(requests.describe(context)) || !requests.describe(context).needsCaller(),
            context -> requests.describe(context).urls());
    return !contexts.isWhole()
        || contexts.items().stream().map(requests::describe).anyMatch(this::showsWait);
  }

  private boolean showsWait(HttpCall request) {
    return Stream.iterate(request.call(), Objects::nonNull, step -> step.frame().caller())
            .anyMatch(step -> isNamedSo(step.frame().method()))
        || request.call().frame().values().stream().anyMatch(this::namesStream)
        || request.paths().stream()
            .anyMatch(
                path ->
                    Words.hasAny(path, names)
                        || Words.hasAny(path.substring(path.lastIndexOf('/') + 1), fields))
        || request.urls().stream().anyMatch(this::hasKey)
        || request.fields().stream().anyMatch(this::asksToWait)
        || request.bodies().stream().anyMatch(this::asksToWaitIn);
  }

  private boolean isNamedSo(Method method) {
    Method declared = method.declared();
    return Words.hasAny(declared.name(), names)
        || Words.hasAny(declared.owner().simpleName(), names);
  }

  /** As {@code MediaType.TEXT_EVENT_STREAM} and {@code ServerSentEvent.class} do. */
  private boolean namesStream(Value value) {
    TypeRef type = value.node().type();
    return (!value.is(Kind.LITERAL) && Words.hasAny(value.name(), names))
        || (type != null && Words.hasAny(type.toString(), names));
  }

  /** A header may say it in its value, as {@code Prefer: wait=90} and {@code Accept} do. */
  private boolean asksToWait(Parts.Entry field) {
    return (field.name() != null && Words.hasAny(field.name(), fields))
        || field.value().texts().stream()
            .anyMatch(text -> Words.hasAny(text, names) || hasKey(text));
  }

  private boolean asksToWaitIn(Value body) {
    ClassDef type = body.type().source();
    return type != null
        ? type.lineage().stream()
            .flatMap(each -> each.fields().stream())
            .anyMatch(field -> !field.is(Modifier.STATIC) && Words.hasAny(field.name(), fields))
        : body.entries().stream()
                .anyMatch(entry -> entry.name() != null && Words.hasAny(entry.name(), fields))
            || body.texts().stream().anyMatch(this::hasKey);
  }

  private boolean hasKey(String text) {
    return KEY.matcher(text).results().anyMatch(key -> Words.hasAny(key.group(1), fields));
  }
}
