package dev.faultline.facts.responses.files;

import dev.faultline.facts.responses.flow.Form;
import dev.faultline.facts.responses.flow.Positions;
import dev.faultline.facts.responses.flow.ResponseTrail;
import dev.faultline.facts.responses.flow.ResponseValue;
import dev.faultline.facts.responses.flow.ResponseWords;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells the caches, fields and files that held data before an answer came from those made for it.
 */
public final class LastingPlaces {
  private final ResponseTrail trail;
  private final ResponseWords vocabulary;

  public LastingPlaces(ResponseTrail trail, ResponseWords vocabulary) {
    this.trail = trail;
    this.vocabulary = vocabulary;
  }

  public boolean writesCache(ResponseValue piece, Value call) {
    Model model = call.model("cache-write");
    Value store = call.receiver();
    if (model == null || !piece.isSelected(model, "value", "1")) {
      return false;
    }
    String emptying = model.text("after");
    if (emptying != null && (store == null || !followsCall(emptying, store))) {
      return false;
    }
    return (!model.flag("in-field") || (store != null && !store.isCall() && isState(store)))
        && call.arguments().stream()
            .filter(argument -> !argument.equals(piece.value()))
            .limit(1)
            .noneMatch(this::isNewName);
  }

  /** Whether a method of this name is called on the same field earlier in the same method. */
  private static boolean followsCall(String name, Value store) {
    return store.frame().values(Kind.CALL).stream()
        .filter(call -> call.name().equals(name) && Positions.precedes(call, store))
        .map(Value::receiver)
        .anyMatch(receiver -> receiver != null && Objects.equals(receiver.field(), store.field()));
  }

  /**
   * Any field of a service may be a cache, but a plain assignment needs a name, a timer or a getter
   * that says so.
   */
  public boolean isCacheField(Value target) {
    Field field = target.field();
    return field != null
        && isState(target)
        && !isIterator(field.owner(), target.program())
        && (field.is(Modifier.STATIC)
            || target.frame().root().method().model("scheduled") != null
            || isServedAgain(target, field)
            || Stream.of(
                    field.name(),
                    field.owner().simpleName(),
                    target.frame().method().declared().name())
                .anyMatch(name -> vocabulary.occursIn("cache-word", name)));
  }

  /** An iterator's fields hold its current page, which the next one is meant to replace. */
  private static boolean isIterator(ClassDef type, Program program) {
    return program.ancestors(type.type()).stream()
        .anyMatch(each -> each.simpleName().endsWith("Iterator"));
  }

  /** Whether the assigning method can also return what an earlier call has left in the field. */
  private static boolean isServedAgain(Value target, Field field) {
    return target.frame().returns().stream()
        .anyMatch(result -> field.equals(result.field()) && !Positions.dominates(target, result));
  }

  /** Whether a value is a field that was there before this chain of calls and stays after it. */
  private static boolean isState(Value value) {
    Field field = value.field();
    Value owner = value.container();
    Method outermost = value.frame().root().method();
    return field != null
        && !outermost.isConstructor()
        && outermost.initializedField() == null
        && (owner == null
            || owner.origins().stream()
                .allMatch(
                    origin ->
                        origin.is(Kind.METHOD)
                            || origin.frame().method().initializedField() != null
                            || (origin.field() != null && isState(origin))));
  }

  public static boolean isCachedResult(Value value) {
    Value parent = value.parent();
    Annotation caching =
        parent != null && parent.is(Kind.RETURN)
            ? value.frame().method().annotationIn("cache-result")
            : null;
    return caching != null
        && !caching.members().contains("unless")
        && !caching.members().contains("condition");
  }

  /** Whether the file is one that the last run has left, going by how its name is made. */
  public boolean isLastingFile(List<Value> targets, FileUse use) {
    if (targets.isEmpty() || targets.stream().anyMatch(this::isNewName)) {
      return false;
    }
    boolean isText = use.piece().hasBeenText() || !use.isOfBody();
    return targets.stream()
        .allMatch(
            target ->
                target.dependsOn(this::speaksOfCache)
                    || !target.dependsOn(LastingPlaces::varies)
                    || hasFixedName(target)
                    || (isText && (isPassedInWhole(target) || isFixedByConstructor(target))));
  }

  /** Whether the last segment of a path is a constant, whichever folder it lies in. */
  private static boolean hasFixedName(Value path) {
    return path.origins().stream()
        .allMatch(
            origin -> {
              List<Value> parts = origin.is(Kind.BINARY) ? origin.children() : origin.arguments();
              if (parts.isEmpty() || !(origin.is(Kind.BINARY) || origin.is("joins-path"))) {
                return false;
              }
              Value last = parts.get(parts.size() - 1);
              return last.constant() instanceof String name
                  ? origin.isCall()
                      || name.contains("/")
                      || parts.get(parts.size() - 2).name().startsWith("separator")
                  : origin.isCall() && hasFixedName(last);
            });
  }

  private static boolean isPassedInWhole(Value target) {
    return target.origins().stream().allMatch(Contexts::isPassedIn);
  }

  private static boolean isFixedByConstructor(Value target) {
    return !target.dependsOn(value -> varies(value) && !value.frame().method().isConstructor());
  }

  private static boolean varies(Value value) {
    return Contexts.isPassedIn(value)
        || (value.container() != null && value.property() == null)
        || (value.is(Kind.CALL)
            && value.property() != null
            && value.field() == null
            && value.receiver() != null);
  }

  private boolean speaksOfCache(Value value) {
    return (value.is(Kind.NAME) || value.is(Kind.LITERAL))
        && vocabulary.occursIn("backup-word", value.name());
  }

  /** A name made from the clock, from chance, or from the answer itself replaces nothing. */
  private boolean isNewName(Value name) {
    Set<Value> ofAnswer =
        trail.pieces().stream()
            .filter(piece -> piece.is(Form.Part.FIELD) || piece.is(Form.Part.TYPE))
            .map(ResponseValue::value)
            .collect(Collectors.toSet());
    return name.dependsOn(
        value ->
            value.is("unique-name")
                || ofAnswer.contains(value)
                || (value.is(Kind.LITERAL)
                    && vocabulary.occursIn(
                        "temporary-word", value.name().replaceFirst(".*/", ""))));
  }
}
