package dev.faultline.facts.logs.flow;

import dev.faultline.facts.logs.masks.Cuts;
import dev.faultline.facts.logs.masks.Precisions;
import dev.faultline.facts.logs.masks.Redactions;
import dev.faultline.facts.logs.names.Label;
import dev.faultline.facts.logs.names.SensitiveNames;
import dev.faultline.facts.logs.names.Sensitivity;
import dev.faultline.facts.logs.routes.Alteration;
import dev.faultline.facts.logs.routes.Rendering;
import dev.faultline.facts.logs.routes.Shape;
import dev.faultline.facts.logs.routes.Shapes;
import dev.faultline.facts.logs.routes.View;
import dev.faultline.parse.Kind;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.program.flow.FlowSpec.Trail;
import dev.faultline.program.flow.Parts;
import dev.faultline.program.flow.Route;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Steps from a text to what it is made of. */
final class TextSteps {
  private static final Pattern NAMESPACE = Pattern.compile("[\\w.:-]+:(?:%s|\\{})?");

  private final Shapes shapes;
  private final SensitiveNames vocabulary;
  private final Redactions redactions;

  TextSteps(Shapes shapes, SensitiveNames vocabulary, Redactions redactions) {
    this.shapes = shapes;
    this.vocabulary = vocabulary;
    this.redactions = redactions;
  }

  /** Follows a call that turns an object into text, and says whether the value is one. */
  boolean rendered(Route<View> route, Trail<View> trail) {
    Value call = route.value();
    Value receiver = call.receiver();
    if (receiver != null && call.arguments().isEmpty()) {
      boolean message =
          call.is("exception-message")
              || (call.name().equals("getMessage")
                  && shapes.of(receiver.type()) == Shape.EXCEPTION);
      if (call.name().equals("toString")
          && receiver.isCall()
          && call.gap() != null
          && shapes.of(receiver.type()) == Shape.OPAQUE) {
        trail.follow(
            route,
            receiver,
            route
                .state()
                .inner(Rendering.CONVERTED)
                .edited(new Alteration.Unseen(Gap.noSource(call))));
        return true;
      }
      if (message || call.name().equals("toString")) {
        if (!receiver.is(Kind.SUPER)) {
          trail.follow(
              route,
              receiver,
              route.state().inner(message ? Rendering.MESSAGE : Rendering.PRINTED));
        }
        return true;
      }
    }
    Model json = call.model("json-write");
    Model writer = json != null ? json : call.model("prints-fields");
    if (writer != null) {
      View.follow(
          trail,
          route,
          operands(call, writer),
          route.state().inner(json != null ? Rendering.SERIALISED : Rendering.REFLECTED));
    }
    return writer != null;
  }

  static boolean isParse(Value value) {
    return value.is("json-parse") || value.is("parses");
  }

  /** Follows what is parsed or filled in, and says whether a value is made from any operands. */
  boolean isBuilt(Route<View> route, Trail<View> trail) {
    Value value = route.value();
    if (!isParse(value)) {
      followInserted(route, trail);
      return value.is("pairs") || !Parts.builtFrom(value).isEmpty();
    }
    Model parse = value.model("json-parse");
    for (Value parsed :
        operands(value, parse != null ? parse : Objects.requireNonNull(value.model("parses")))) {
      // A constructor of a JSON tree also takes a bean.
      Rendering form =
          shapes.of(parsed.type()) == Shape.OBJECT ? Rendering.SERIALISED : Rendering.CONVERTED;
      trail.follow(route, parsed, route.state().inner(form).without(Alteration.Mark.ONE_ELEMENT));
    }
    return true;
  }

  /** The view of what a value is a copy of. */
  View copied(Route<View> route, Trail<View> trail, View view) {
    Value value = route.value();
    if (value.is("substitutes")) {
      followInserted(route, trail);
      return view.edited(filling(value));
    }
    Value parent = value.is(Kind.NAME) ? value.parent() : null;
    boolean isOneOfSeveral =
        parent != null
            && (parent.is(Kind.CONDITIONAL)
                || (parent.is(Kind.RETURN) && !value.frame().body().equals(parent.parent())));
    return isOneOfSeveral ? view.edited(new Alteration.Alternative(value.node())) : view;
  }

  /** The view of one operand that a value is built from, or null if it cannot matter. */
  @Nullable View operand(Route<View> route, Value operand) {
    Value value = route.value();
    Model derivation = value.model("derives");
    String keeps =
        value.is(Kind.ARRAY) ? "operands" : derivation == null ? "" : derivation.text("keeps", "");
    boolean isElement = keeps.equals("operands") && !operand.type().isArray();
    if (!mayMatter(operand, value)
        || (isElement && route.state().has(Alteration.Mark.ONE_ELEMENT))) {
      return null;
    }
    View view = route.state().inner(formOfOperands(route));
    view =
        keeps.isEmpty()
            ? view.without(Alteration.Mark.ONE_ELEMENT)
            : isElement ? view.without(Alteration.Mark.PART_OF_DOCUMENT) : view;
    Label label = view.label();
    if (label != null) {
      List<Value> operands = Parts.builtFrom(value);
      view =
          operands.stream().anyMatch(redactions::isMask) || isStoreKey(label, operands)
              ? view.labelled(null)
              : view;
    }
    return value.is("formats")
        ? view.edited(Precisions.of(value, Parts.builtFrom(value), operand))
        : edited(value, view);
  }

  /** Follows what a call puts in the place of a template's placeholders or of other text. */
  private static void followInserted(Route<View> route, Trail<View> trail) {
    View.follow(
        trail,
        route,
        insertedBy(route.value()),
        route.state().inner(Rendering.PRINTED).labelled(null));
  }

  private static List<Value> insertedBy(Value call) {
    Model substitution = call.model("substitutes");
    return substitution == null ? List.of() : call.select(substitution.list("value"));
  }

  private static List<Alteration> filling(Value call) {
    return insertedBy(call).stream().allMatch(each -> each.constant() != null)
        ? List.of()
        : List.of(new Alteration.Filling());
  }

  /** How much an operation leaves is worked out only once the route has led to something. */
  private View edited(Value call, View view) {
    View operated = view.edited(new Alteration.Operation(call));
    if (call.is("substitutes")) {
      return (redactions.redacts(call) || Redactions.dropsQuery(call) ? operated : view)
          .edited(filling(call));
    }
    Model cut = call.model("cuts");
    if (cut != null) {
      boolean piece =
          view.label() != null && Cuts.of(call, cut).contains(new Alteration.UnmeasuredCut());
      return piece ? operated.unlessAmbiguous() : operated;
    }
    if (call.is("drops-elements")) {
      return Redactions.dropsOnlyBlanks(call) ? view : view.edited(new Alteration.Redaction(null));
    }
    return call.is("splits") ? operated.unlessAmbiguous() : view;
  }

  /**
   * A "key" that starts with a namespace, as in {@code "reset:" + user}, is where something is
   * stored.
   */
  private boolean isStoreKey(Label label, List<Value> operands) {
    return vocabulary.endsWith(label.name(), "vague-name")
        && label.sensitivity() == Sensitivity.TOKEN
        && operands.get(0).constant() instanceof String start
        && NAMESPACE.matcher(start).matches();
  }

  private static Rendering formOfOperands(Route<View> route) {
    Value value = route.value();
    if (value.is(Kind.BINARY) || value.is("formats")) {
      return Rendering.PRINTED;
    }
    if (route.state().form() == Rendering.SERIALISED) {
      return Rendering.SERIALISED;
    }
    return value.is(Kind.ARRAY) || value.name().equals("valueOf")
        ? Rendering.PRINTED
        : Rendering.CONVERTED;
  }

  private static boolean mayMatter(Value operand, Value whole) {
    if (operand.is(Kind.LITERAL)) {
      return QueryTexts.isPiece(operand.name());
    }
    // Concatenation prints an array's address, not its elements.
    return !(whole.is(Kind.BINARY) && operand.type().isArray());
  }

  private static List<Value> operands(Value call, Model model) {
    return call.select(model.listOr("from", "0"));
  }
}
