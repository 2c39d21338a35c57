package dev.faultline.facts.logs;

import dev.faultline.parse.Kind;
import dev.faultline.program.Parts;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Steps from a text or a container to what it is made of. */
final class TextSteps {
  private static final Pattern NAMESPACE = Pattern.compile("[\\w.:-]+:(?:%s|\\{})?");

  private final Shapes shapes;
  private final Vocabulary vocabulary;
  private final Redactions redactions;

  TextSteps(Shapes shapes, Vocabulary vocabulary, Redactions redactions) {
    this.shapes = shapes;
    this.vocabulary = vocabulary;
    this.redactions = redactions;
  }

  /** Follows a call that turns an object into text, and says whether the value is one. */
  boolean rendered(Route route, Search search) {
    Value call = route.value;
    Value receiver = call.receiver();
    if (receiver != null && call.arguments().isEmpty()) {
      boolean message =
          call.is("exception-message")
              || (call.name().equals("getMessage")
                  && shapes.of(receiver.type()) == Shape.EXCEPTION);
      if (message || call.name().equals("toString")) {
        if (!receiver.is(Kind.SUPER)) {
          search.follow(
              route.from(receiver, route.view.inner(message ? Form.MESSAGE : Form.PRINTED)));
        }
        return true;
      }
    }
    Model json = call.model("json-write");
    Model writer = json != null ? json : call.model("prints-fields");
    if (writer != null) {
      search.follow(
          route,
          operands(call, writer),
          route.view.inner(json != null ? Form.SERIALISED : Form.REFLECTED));
    }
    return writer != null;
  }

  /** Follows the operands that a value is built or parsed from, and says whether it has any. */
  boolean built(Route route, Search search) {
    Value value = route.value;
    Model parse = value.model("json-parse");
    if (parse != null || value.is("parses")) {
      // A constructor of a JSON tree also takes a bean.
      List<Value> parsed =
          operands(value, parse != null ? parse : Objects.requireNonNull(value.model("parses")));
      parsed.forEach(
          each ->
              search.follow(
                  route.from(
                      each,
                      route.view.inner(
                          shapes.of(each.type()) == Shape.OBJECT
                              ? Form.SERIALISED
                              : Form.CONVERTED))));
      return true;
    }
    List<Value> operands = value.is("pairs") ? List.of() : Parts.builtFrom(value);
    if (operands.isEmpty()) {
      return value.is("pairs");
    }
    View view = route.view.inner(formOfOperands(route));
    if (view.label() != null
        && (operands.stream().anyMatch(redactions::isMask) || isStoreKey(view.label(), operands))) {
      view = view.labelled(null);
    }
    view = edited(route, view, search);
    for (Value operand : value.is(Kind.ARRAY) ? Positions.shown(operands, route.view) : operands) {
      if (mayMatter(operand, value)) {
        search.follow(
            route.from(
                operand,
                value.is("formats") ? view.edited(Precisions.of(value, operands, operand)) : view));
      }
    }
    return true;
  }

  /**
   * A "key" that starts with a namespace, as in {@code "reset:" + user}, is where something is
   * stored.
   */
  private boolean isStoreKey(Label label, List<Value> operands) {
    return vocabulary.endsWith(label.name(), "vague-name")
        && label.sensitivity() == Sensitivity.TOKEN
        && Fixed.valueOf(operands.get(0)) instanceof String start
        && NAMESPACE.matcher(start).matches();
  }

  private static Form formOfOperands(Route route) {
    Value value = route.value;
    if (value.is(Kind.BINARY) || value.is("formats")) {
      return Form.PRINTED;
    }
    if (route.view.form() == Form.SERIALISED) {
      return Form.SERIALISED;
    }
    return value.is(Kind.ARRAY) || value.name().equals("valueOf") ? Form.PRINTED : Form.CONVERTED;
  }

  private static boolean mayMatter(Value operand, Value whole) {
    if (operand.is(Kind.LITERAL)) {
      return QueryTexts.isPiece(operand.name());
    }
    // Concatenation prints an array's address, not its elements.
    return !(whole.is(Kind.BINARY) && operand.type().isArray());
  }

  /**
   * Follows what has been put into a buffer or container, and gives the view that its edits leave.
   */
  View filled(Route route, Search search) {
    Value origin = route.value;
    Type type = shapes.of(origin.type()) == Shape.UNKNOWN ? route.view.type() : origin.type();
    if (!isFillable(type)) {
      return route.view;
    }
    Handling handling = Handling.of(route);
    List<Parts.Entry> entries = new ArrayList<>(handling.entries());
    List<Edit> erased = redactions.in(handling);
    List<Value> pairs = origin.is("pairs") ? origin.arguments() : List.of();
    for (int i = 0; i + 1 < pairs.size(); i += 2) {
      String name = Fixed.valueOf(pairs.get(i)) instanceof String text ? text : null;
      entries.add(new Parts.Entry(name, pairs.get(i), pairs.get(i + 1), origin));
    }
    Route edited = route.seenAs(route.view.edited(erased));
    Truncations truncations = new Truncations(handling, route.reader);
    for (Parts.Entry entry : entries) {
      if (Positions.isElsewhere(entry, route.view, handling)) {
        continue;
      }
      // A mask under a key that is not constant says nothing of the other entries.
      View view = entry.name() == null && entry.key() != null ? route.view : edited.view;
      entry(route.seenAs(view.edited(truncations.after(entry.call()))), entry, search);
    }
    View left = edited.view.edited(truncations.all());
    return left.position() != null && Positions.mayShift(handling) ? left.at(null) : left;
  }

  /** Follows what a call puts in the place of a template's placeholders or of other text. */
  List<Edit> inserted(Route route, Model substitution, Search search) {
    List<Value> inserted = route.value.select(substitution.list("value"));
    search.follow(route, inserted, route.view.inner(Form.PRINTED).labelled(null));
    return inserted.stream().allMatch(each -> Fixed.valueOf(each) != null)
        ? List.of()
        : List.of(new Edit.Filling());
  }

  /** What has been removed from, or overwritten in, the container that a variable holds. */
  List<Edit> erased(Route route) {
    return shapes.of(route.view.type()) == Shape.CONTAINER
        ? redactions.in(Handling.of(route))
        : List.of();
  }

  private void entry(Route route, Parts.Entry entry, Search search) {
    View view = entry.call().is("copies") ? route.view.inner(Form.CONVERTED) : route.view.member();
    String name = entry.name();
    if (name != null) {
      view = view.labelled(vocabulary.label(name));
      if (view.edits().contains(new Edit.Redaction(name))) {
        view = view.edited(new Edit.Redaction(null));
      }
    } else if (entry.key() != null
        && view.edits().stream().noneMatch(Edit.EachEntry.class::isInstance)) {
      search.follow(route.from(entry.key(), view.labelled(null)));
    }
    if (entry.call().is("cuts")) {
      view = view.edited(new Edit.Operation(entry.call()));
    }
    Model store = entry.call().model("stores");
    if (store != null
        && store.text("separator", "").equals("&")
        && Fixed.valueOf(entry.value()) == null) {
      search.found(route.from(entry.call(), view), Sensitivity.QUERY, QueryTexts.URL);
    }
    search.follow(route.from(entry.value(), view));
  }

  private boolean isFillable(Type type) {
    Shape shape = shapes.of(type);
    return !type.equals(Type.STRING)
        && (shape == Shape.TEXT || shape == Shape.CONTAINER || shapes.isBuilder(type));
  }

  /** What an operation leaves is worked out only once the route has led to something sensitive. */
  private View edited(Route route, View view, Search search) {
    Value call = route.value;
    View operated = view.edited(new Edit.Operation(call));
    Model substitution = call.model("substitutes");
    if (substitution != null) {
      return operated.edited(inserted(route, substitution, search));
    }
    Model cut = call.model("cuts");
    if (cut != null) {
      boolean piece = view.label() != null && Cuts.of(call, cut).contains(new Edit.UnmeasuredCut());
      return piece ? operated.unlessAmbiguous() : operated;
    }
    if (call.is("drops-elements")) {
      return view.edited(new Edit.Redaction(null));
    }
    return call.is("splits") ? operated.unlessAmbiguous() : view;
  }

  private static List<Value> operands(Value call, Model model) {
    return call.select(model.listOr("from", "0"));
  }
}
