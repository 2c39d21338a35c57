package dev.faultline.facts.responses.checks;

import dev.faultline.facts.responses.flow.Positions;
import dev.faultline.facts.responses.flow.ResponseTrail;
import dev.faultline.facts.responses.flow.ResponseValue;
import dev.faultline.facts.responses.flow.ResponseWords;
import dev.faultline.parse.Kind;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.paths.Decisions;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Recognises code that treats a response by the kind of answer that its caller asked for. */
final class RequestedKinds {
  private final ResponseTrail trail;
  private final ResponseWords vocabulary;

  RequestedKinds(ResponseTrail trail, ResponseWords vocabulary) {
    this.trail = trail;
    this.vocabulary = vocabulary;
  }

  /** Whether a caller's argument picks between this use and another, or rules this one out. */
  boolean decide(Value use) {
    Set<Value> ofResponse =
        trail.pieces().stream().map(ResponseValue::value).collect(Collectors.toSet());
    Decisions decisions = new Decisions(use.frame().root(), List.of(use));
    return !decisions.run().reaches(use)
        || decisions.run().tests().stream()
            .map(test -> test.is(Kind.CASE) ? Objects.requireNonNull(test.parent()).child(0) : test)
            .filter(test -> !ofResponse.contains(test) && Positions.precedes(trail.start(), test))
            .filter(test -> Positions.precedes(test, use) && asksForKind(test))
            .anyMatch(test -> Decisions.decides(test, List.of(use)));
  }

  private boolean asksForKind(Value test) {
    return !test.dependsOn(value -> Words.has(value.name(), "content-type"))
        && test.dependsOn(value -> value.is(Kind.PARAMETER) && namesKind(value));
  }

  private boolean namesKind(Value parameter) {
    Type type = parameter.type();
    ClassDef declared = type.source();
    Method method = parameter.frame().method();
    if (method.isConstructor() && method.owner().isEnum()) {
      return false;
    }
    return type.boxed().simpleName().equals("Boolean")
        || (declared != null && declared.isEnum())
        || parameter.program().is(type, "class-type")
        || vocabulary.occursIn("kind-word", parameter.name());
  }
}
