package dev.faultline.facts.clients;

import dev.faultline.facts.http.RequestObjects;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Lineage;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers the calls that configure one object, and the objects that it is handed. */
final class SetupReader {
  private final Set<Value> calls = new LinkedHashSet<>();
  private final Set<String> configurableTypes;
  private final Set<Gap> gaps = new LinkedHashSet<>();

  SetupReader(Set<String> configurableTypes) {
    this.configurableTypes = configurableTypes;
  }

  Setup setup() {
    return new Setup(List.copyOf(calls), List.copyOf(gaps));
  }

  /** Reads what happens to an object on its way from where it is made to where it is used. */
  void readPath(List<Value> path) {
    Value reader = path.get(path.size() - 1);
    List<Value> ends =
        Stream.concat(path.stream(), Stream.ofNullable(reader.parent()))
            .filter(SetupReader::endsSetup)
            .toList();
    add(path.get(0));
    Set<Value> aliases = new LinkedHashSet<>();
    path.stream()
        .filter(step -> !aliases.contains(step))
        .forEach(step -> aliases.addAll(step.aliases()));
    for (Value alias : aliases) {
      Value use = alias.parent();
      if (use != null && use.isCall() && isInTime(use, ends)) {
        readUse(alias, use, reader);
      }
    }
  }

  /** Adds a call if it is a setting, together with the settings of what it hands over. */
  void add(Value call) {
    if (!call.is("client-setting") || !calls.add(call)) {
      return;
    }
    for (Value handed : Setup.parts(call, "via")) {
      Lineage lineage = handed.lineageEverywhere();
      for (Value origin : lineage.origins()) {
        List<Frame> functions = origin.functions(Setup.model(call).text("method", "accept"));
        functions.forEach(
            function -> function.parameters().forEach(given -> readPath(List.of(given))));
        if (functions.isEmpty()
            && !origin.equals(call)
            && !origin.is("client-setting")
            && RequestObjects.isMadeElsewhere(origin)) {
          gaps.add(Setup.gapAt(origin));
        }
        if (!origin.is(Kind.LITERAL)) {
          readPath(lineage.pathFrom(origin));
        }
      }
    }
  }

  private void readUse(Value alias, Value use, Value reader) {
    boolean isStaticSetter =
        use.is(Kind.CALL)
            && use.receiver() == null
            && use.is("client-setting")
            && Setup.parts(use, "via").isEmpty();
    if (alias.equals(use.receiver()) || isStaticSetter) {
      add(use);
    } else if (isConfigurable(alias) && use.mayPrecede(reader) && RequestObjects.isForeign(use)) {
      gaps.add(Setup.gapAt(use));
    }
  }

  private boolean isConfigurable(Value object) {
    return object.program().ancestors(object.type()).stream()
        .anyMatch(type -> configurableTypes.contains(type.name()));
  }

  /** A call such as {@code build()}, whose result later settings on its receiver do not change. */
  private static boolean endsSetup(Value value) {
    return value.is(Kind.CALL)
        && value.method() == null
        && value.receiver() != null
        && !value.is("client-setting")
        && !value.type().equals(value.ownerType());
  }

  private static boolean isInTime(Value setting, List<Value> ends) {
    return ends.stream()
        .allMatch(end -> !end.ownerType().equals(setting.ownerType()) || setting.mayPrecede(end));
  }
}
