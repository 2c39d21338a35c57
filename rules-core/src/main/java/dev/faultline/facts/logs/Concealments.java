package dev.faultline.facts.logs;

import dev.faultline.parse.Kind;
import dev.faultline.program.Parts;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says, as facts, what the edits on a route leave of a sensitive value. */
final class Concealments {
  private final Vocabulary vocabulary;

  private final Redactions redactions;

  private final Templates templates;

  Concealments(Vocabulary vocabulary, Shapes shapes) {
    this.templates = new Templates(shapes);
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
    if (selectsExceptions(sighting.route())) {
      facts.add(new LoggedValue.CodeTest(logged));
    }
    if (templates.leavesOut(sighting.route())) {
      facts.add(new LoggedValue.SurplusArgument(logged));
    }
    if (sighting.sensitivity() == Sensitivity.BODY && isSingleValue(sighting.route())) {
      facts.add(new LoggedValue.Excerpt(logged));
    }
    return facts;
  }

  /** Whether a body is read straight into a text that is named like a status or an id. */
  private boolean isSingleValue(Route route) {
    return route.values().stream()
        .limit(2)
        .anyMatch(
            each ->
                each.is(Kind.VARIABLE)
                    && each.type().equals(Type.STRING)
                    && vocabulary.endsWith(each.name(), "single-value-word"));
  }

  private void describe(Route route, Sighting sighting, LoggedValue logged, List<Object> facts) {
    if (LengthGuards.isOnlyForShortText(route, sighting.sensitivity())) {
      facts.add(new LoggedValue.Shortening(logged, 0));
    }
    for (Edit edit :
        route.view.edits().stream()
            .flatMap(each -> effectsOf(each, sighting.sensitivity()).stream())
            .toList()) {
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

  private List<Edit> effectsOf(Edit edit, Sensitivity sensitivity) {
    if (!(edit instanceof Edit.Operation operation)) {
      return List.of(edit);
    }
    Value call = operation.call();
    if (Redactions.dropsQuery(call) || (call.is("substitutes") && redactions.redacts(call))) {
      int spared = sensitivity.isIdentifying() ? Redactions.charactersSpared(call) : 0;
      return List.of(spared > 0 ? new Edit.Cut(call, spared) : new Edit.Redaction(null));
    }
    Model cut = call.model("cuts");
    return cut == null ? List.of() : Cuts.of(call, cut);
  }

  /**
   * Whether the log stands under a test such as {@code e.getCode() == EXPIRED} of an exception on
   * the route.
   */
  private static boolean selectsExceptions(Route route) {
    List<Value> around = route.site.surroundings();
    List<Value> tests =
        around.stream()
            .filter(each -> each.is(Kind.IF) && route.site.isWithin(each.child(1)))
            .map(each -> each.child(0))
            .filter(
                test -> test.is("computes") || (test.is(Kind.BINARY) && test.name().equals("==")))
            .toList();
    return around.stream()
        .filter(each -> each.is(Kind.CATCH))
        .map(handler -> handler.child(0))
        .filter(caught -> tests.stream().anyMatch(test -> reads(test, caught)))
        .anyMatch(caught -> reads(route.site.frame().at(route.operand()), caught));
  }

  /** Whether an expression names a caught exception, or a variable that was read from it. */
  private static boolean reads(Value expression, Value caught) {
    Set<String> names = new HashSet<>(Set.of(caught.name()));
    for (Value variable : caught.frame().values(Kind.VARIABLE)) {
      if (variable.isWithin(Objects.requireNonNull(caught.parent())) && mentions(variable, names)) {
        names.add(variable.name());
      }
    }
    return mentions(expression, names);
  }

  private static boolean mentions(Value code, Set<String> names) {
    return (code.is(Kind.NAME) && names.contains(code.name()))
        || code.children().stream().anyMatch(child -> mentions(child, names));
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
        .flatMap(LengthGuards::conditionsIn)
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
}
