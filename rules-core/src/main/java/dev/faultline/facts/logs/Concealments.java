package dev.faultline.facts.logs;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Parts;
import dev.faultline.program.Run;
import dev.faultline.program.Scenario;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says, as facts, what the edits on a route leave of a sensitive value. */
final class Concealments {
  private static final long VERY_LONG = 100_000;

  /** A usual length of each kind of value, for code that treats short and empty texts apart. */
  private static final Map<Sensitivity, Long> USUAL_LENGTH =
      Map.of(Sensitivity.PASSWORD, 8L, Sensitivity.CODE, 6L, Sensitivity.DEVICE, 15L);

  private final Vocabulary vocabulary;

  private final Redactions redactions;

  Concealments(Vocabulary vocabulary) {
    this.redactions = new Redactions(vocabulary);
    this.vocabulary = vocabulary;
  }

  /**
   * Whether an edit can keep anything out. Most fields of a written {@code toString} are shown
   * plainly.
   */
  static boolean mayHide(Edit edit) {
    return !(edit instanceof Edit.Shown shown) || !shown.route().view.edits().isEmpty();
  }

  List<Object> of(Sighting sighting, LoggedValue logged) {
    List<Object> facts = new ArrayList<>();
    describe(sighting.route(), sighting, logged, facts);
    return facts;
  }

  private void describe(Route route, Sighting sighting, LoggedValue logged, List<Object> facts) {
    if (isOnlyForShortText(route, USUAL_LENGTH.getOrDefault(sighting.sensitivity(), 32L))) {
      facts.add(new LoggedValue.Shortening(logged, 0));
    }
    for (Edit edit :
        route.view.edits().stream().flatMap(each -> effectsOf(each).stream()).toList()) {
      if (edit instanceof Edit.Cut cut) {
        facts.add(
            new LoggedValue.Shortening(
                logged, Math.max(cut.kept(), keptBeside(cut.call(), route))));
      } else if (edit instanceof Edit.UnmeasuredCut) {
        facts.add(new LoggedValue.UnknownShortening(logged));
      } else if (edit instanceof Edit.Excerpt) {
        facts.add(new LoggedValue.Excerpt(logged));
        if (route.values().stream()
            .anyMatch(each -> each.is(Kind.VARIABLE) && vocabulary.isHarmless(each.name()))) {
          // The piece is taken for its id or name.
          facts.add(new LoggedValue.UnknownShortening(logged));
        }
      } else if (edit instanceof Edit.Shown shown) {
        describe(shown.route(), sighting, logged, facts);
      } else if ((edit instanceof Edit.Redaction redaction && covers(redaction.key(), sighting))
          || (edit instanceof Edit.EachEntry each && testsKeys(each, route))) {
        facts.add(new LoggedValue.Redaction(logged));
      }
    }
  }

  private List<Edit> effectsOf(Edit edit) {
    if (!(edit instanceof Edit.Operation operation)) {
      return List.of(edit);
    }
    Value call = operation.call();
    if (Redactions.dropsQuery(call) || (call.is("substitutes") && redactions.redacts(call))) {
      return List.of(new Edit.Redaction(null));
    }
    Model cut = call.model("cuts");
    return cut == null ? List.of() : Cuts.of(call, cut);
  }

  /** Taking the signature out of a callback's parameters does not make a redacted copy. */
  private boolean covers(@Nullable String key, Sighting sighting) {
    if (key == null || sighting.sensitivity() == Sensitivity.BODY) {
      return key == null || !vocabulary.isHarmless(key);
    }
    return sighting.key() != null && Words.joined(key).equals(Words.joined(sighting.key()));
  }

  /** The head and the tail of a text add up. */
  private static int keptBeside(Value cut, Route route) {
    List<Value> values = route.values();
    for (Value value : values.subList(values.indexOf(cut) + 1, values.size())) {
      if (!value.frame().equals(cut.frame())) {
        break;
      }
      boolean isMessage = value.equals(values.get(values.size() - 1));
      if ((value.is(Kind.BINARY) || value.is("formats") || value.is(Kind.NEW))
          && (!isMessage || cutsOneText(value))) {
        return Cuts.keptIn(
            value.is(Kind.NEW)
                ? value.frame().values(Kind.CALL).stream().filter(call -> call.is("cuts")).toList()
                : Parts.builtFrom(value));
      }
    }
    return 0;
  }

  private static boolean cutsOneText(Value assembly) {
    return Parts.builtFrom(assembly).stream()
            .filter(operand -> operand.is("cuts"))
            .flatMap(operand -> Parts.builtFrom(operand).stream().limit(1))
            .map(Value::name)
            .distinct()
            .count()
        == 1;
  }

  /** Whether the code between a loop over entries and the log treats them by their key. */
  private boolean testsKeys(Edit.EachEntry each, Route route) {
    List<Value> values = route.values();
    return values.subList(Math.max(0, values.indexOf(each.read())), values.size()).stream()
        .map(Value::frame)
        .distinct()
        .flatMap(Concealments::conditionsIn)
        .anyMatch(condition -> testsKey(condition, each.keys()));
  }

  private boolean testsKey(Value condition, List<Value> keys) {
    List<Value> parts = new ArrayList<>();
    condition.node().forEach(node -> parts.add(condition.frame().at(node)));
    List<String> names =
        parts.stream()
            .filter(part -> part.is(Kind.LITERAL) && part.type().equals(Type.STRING))
            .map(Value::name)
            .toList();
    boolean harmless =
        !names.isEmpty()
            && names.stream().allMatch(name -> name.isEmpty() || vocabulary.isHarmless(name));
    return !harmless
        && parts.stream()
            .filter(
                part ->
                    part.parent() != null
                        && (part.parent().isCall() || part.parent().is(Kind.SWITCH)))
            .anyMatch(part -> part.dependsOn(keys::contains));
  }

  /** Whether no text of a real length takes this route, as in {@code if (isBlank(s)) return s;}. */
  private static boolean isOnlyForShortText(Route route, long usualLength) {
    Map<Frame, List<Value>> byFrame = new LinkedHashMap<>();
    route
        .values()
        .forEach(
            value -> byFrame.computeIfAbsent(value.frame(), frame -> new ArrayList<>()).add(value));
    for (Map.Entry<Frame, List<Value>> part : byFrame.entrySet()) {
      Set<String> names =
          part.getValue().stream()
              .filter(value -> value.is(Kind.NAME) || value.is(Kind.FIELD))
              .map(Value::name)
              .collect(Collectors.toSet());
      boolean tested =
          conditionsIn(part.getKey()).anyMatch(condition -> measures(condition, names));
      if (tested
          && !isTaken(part.getValue(), names, usualLength)
          && !isTaken(part.getValue(), names, VERY_LONG)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isTaken(List<Value> values, Set<String> names, long length) {
    Frame frame = values.get(0).frame();
    List<Value> reads =
        values.stream().filter(value -> value.is(Kind.NAME) || value.is(Kind.FIELD)).toList();
    List<Value> overwrites =
        frame.values(Kind.ASSIGN).stream()
            .filter(each -> names.contains(each.child(0).name()) && !values.contains(each))
            .toList();
    Run run =
        new Scenario()
            .watch(reads)
            .watch(overwrites)
            .helperDepth(1)
            .assume(value -> assumption(value, names, length))
            .run(frame);
    return reads.stream()
        .allMatch(read -> run.reaches(read) && !isOverwritten(read, values, overwrites, run));
  }

  private static boolean isOverwritten(
      Value read, List<Value> route, List<Value> overwrites, Run run) {
    int index = route.indexOf(read);
    Value definition = index > 0 ? route.get(index - 1) : read;
    return overwrites.stream()
        .filter(each -> each.child(0).name().equals(read.name()) && !definition.equals(read))
        .anyMatch(
            each ->
                definition.node().span().endsBefore(each.node().span())
                    && run.alwaysBefore(each, read));
  }

  private static @Nullable Object assumption(Value value, Set<String> names, long length) {
    if (Cuts.isLength(value)) {
      return value.select(List.of("receiver", "arguments")).stream()
              .anyMatch(text -> names.contains(text.name()))
          ? length
          : null;
    }
    Value parent = value.parent();
    Model test = parent == null ? null : parent.model("computes");
    boolean testedForContent =
        test != null
            ? List.of("filled", "present").contains(test.text("as"))
            : parent != null && isNullTest(parent);
    return testedForContent && !value.isCall() && names.contains(value.name()) ? "some text" : null;
  }

  private static boolean isNullTest(Value test) {
    return test.is(Kind.BINARY)
        && !test.name().equals("+")
        && test.children().stream()
            .anyMatch(each -> each.is(Kind.LITERAL) && each.node().type() == null);
  }

  private static boolean measures(Value condition, Set<String> names) {
    List<Value> parts = new ArrayList<>();
    condition.node().forEach(node -> parts.add(condition.frame().at(node)));
    return parts.stream()
        .flatMap(
            part ->
                part.is(Kind.NAME) && part.type().name().equals("int")
                    ? part.origins().stream()
                    : Stream.of(part))
        .anyMatch(part -> assumption(part, names, 0) != null);
  }

  private static Stream<Value> conditionsIn(Frame frame) {
    return frame.values().stream()
        .filter(value -> value.is(Kind.IF) || value.is(Kind.CONDITIONAL) || value.is(Kind.SWITCH))
        .map(value -> value.child(0));
  }
}
