package dev.faultline.facts.callbacks.gates;

import dev.faultline.facts.callbacks.checks.Presets;
import dev.faultline.facts.callbacks.checks.Presets.Preset;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.logs.Incoming;
import dev.faultline.parse.Kind;
import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.paths.Instance;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out the tests by which a filter asks which endpoint a request is for. */
final class EndpointTests {
  private final EndpointPaths paths;
  private final Presets presets;
  private final Map<Value, Optional<Object>> outcomes = new HashMap<>();

  EndpointTests(EndpointPaths paths, Presets presets) {
    this.paths = paths;
    this.presets = presets;
  }

  /** What a call gives when the request is for the endpoint, or null if that is not known. */
  @Nullable Object outcomeOf(Value call) {
    if (!call.is(Kind.CALL) || call.method() != null) {
      return null;
    }
    Optional<Object> known = outcomes.get(call);
    if (known == null) {
      known =
          Optional.ofNullable(
              Words.has(call.name(), "annotation") ? annotationAskedBy(call) : pathTest(call));
      outcomes.put(call, known);
    }
    return known.orElse(null);
  }

  static boolean isPath(Value value) {
    Incoming read = Incoming.at(value);
    return read != null && (read.part().equals("path") || read.part().equals("url"));
  }

  private @Nullable Object annotationAskedBy(Value call) {
    Value asked = call.argument(-1);
    if (asked == null || !asked.is(Kind.CLASS_LITERAL)) {
      return null;
    }
    Type type = asked.namedClass();
    boolean present =
        paths.endpoint().annotations().stream().anyMatch(each -> each.name().equals(type.name()));
    if (call.name().startsWith("is") || call.name().startsWith("has")) {
      return present;
    }
    return present ? Instance.of(type) : Symbol.NULL;
  }

  private @Nullable Object pathTest(Value call) {
    if (!CallbackWords.says(call.program(), call.name(), "membership-word")) {
      return null;
    }
    List<Value> inner =
        call.callees().stream().flatMap(function -> function.returns().stream()).toList();
    if (!inner.isEmpty()) {
      Object any = inner.size() == 1 ? outcomeOf(inner.get(0)) : null;
      return (any instanceof Boolean found && !Words.has(call.name(), "all"))
          ? found != Words.has(call.name(), "none")
          : null;
    }
    for (Value operand : call.select(List.of("receiver", "arguments"))) {
      Preset preset = operand.dependsOn(EndpointTests::isPath) ? null : presets.of(operand);
      if (preset != null && preset.texts().stream().anyMatch(text -> text.contains("/"))) {
        PathCover cover = compare(call, operand, preset.texts());
        boolean known = cover.gap() == null && (cover.covers() || preset.isFixed());
        return known ? cover.covers() : null;
      }
    }
    return null;
  }

  private PathCover compare(Value call, Value operand, List<String> texts) {
    Value receiver = call.receiver();
    boolean onText =
        receiver == null || !operand.equals(receiver) || operand.type().equals(Type.STRING);
    if (Words.has(call.name(), "startsWith")) {
      return paths.where(path -> texts.stream().anyMatch((path + "/")::startsWith));
    }
    if (Words.has(call.name(), "endsWith")) {
      return paths.where(path -> texts.stream().anyMatch(path::endsWith));
    }
    if (Words.has(call.name(), "contains") && onText) {
      return paths.where(path -> texts.stream().anyMatch((path + "/")::contains));
    }
    boolean regex = texts.stream().anyMatch(text -> text.matches(".*(\\.[*+]|[\\\\^$(\\[]).*"));
    return regex
        ? PathCover.open(call.place(), "the paths that are picked")
        : paths.pickedByAny(texts, false);
  }
}
