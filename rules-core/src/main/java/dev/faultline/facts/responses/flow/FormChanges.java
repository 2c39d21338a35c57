package dev.faultline.facts.responses.flow;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Edge;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says what a part of a response is after one edge of value flow. */
final class FormChanges {
  private FormChanges() {}

  /** The form at the far end of an edge, or null if nothing of the response arrives there. */
  static @Nullable Form across(Form form, Edge edge) {
    return switch (edge.via()) {
      case COPY -> edge.to().is(Kind.PARAMETER) ? passed(form, edge) : form;
      case DERIVE -> derived(form, edge);
      case STORE -> stored(form, edge);
      case LOAD -> edge.to().is("same") ? null : loaded(form, edge);
      case OPAQUE ->
          form.is(Form.Part.BODY) && givesText(edge.to()) ? form : computed(form, edge.to());
      case COMPUTE -> computed(form, edge.to());
      case CALLER -> null;
    };
  }

  /**
   * A comparison with 204 or a 3xx status treats an error page like a success, so it is no check.
   */
  static boolean asksIfBodiless(ResponseValue piece) {
    Value test = piece.value();
    return piece.is(Form.Part.COMPUTED)
        && piece.form().subject().is(Form.Part.STATUS)
        && List.of("==", "!=", "equals").contains(test.name())
        && test.children().stream()
            .anyMatch(
                operand ->
                    operand.constant() instanceof Long status
                        && (status == 204 || status / 100 == 3));
  }

  static String keyOf(@Nullable Value key) {
    return key != null && key.constant() instanceof String name ? name : "";
  }

  private static @Nullable Form passed(Form form, Edge edge) {
    if (form.isAboutData()) {
      return null;
    }
    Frame callee = edge.to().frame();
    boolean isSpread =
        callee.method().is(Modifier.VARARGS)
            && callee.parameters().indexOf(edge.to()) == callee.method().parameterCount() - 1
            && !edge.from().type().isArray();
    return isSpread ? form.heldAs("") : form;
  }

  private static @Nullable Form derived(Form form, Edge edge) {
    Value whole = edge.to();
    if (whole.is("pairs")) {
      int index = whole.arguments().indexOf(edge.from());
      return index % 2 == 1 ? form.heldAs(keyOf(whole.argument(index - 1))) : null;
    }
    Model model = whole.model("derives");
    String keeps = model == null ? "" : model.text("keeps", "");
    // Lines of a body are still the body, and a list of data has the form of its items.
    boolean merges = form.is(Form.Part.BODY) || form.is(Form.Part.FIELD);
    if (whole.is(Kind.ARRAY)
        || (!merges
            && (keeps.equals("operands") || edge.from().frame().depth() > whole.frame().depth()))) {
      return form.heldAs("");
    }
    if (form.isData() || (whole.isCall() && (form.content().isData() || !keeps.isEmpty()))) {
      return form;
    }
    return form.is(Form.Part.HOLDER) ? null : form.computed();
  }

  private static Form stored(Form form, Edge edge) {
    Model store = edge.at().model("stores");
    boolean joins =
        edge.at().is("copies")
            || (store != null
                && (store.flag("all") || (form.is(Form.Part.BODY) && store.list("key").isEmpty())));
    return joins ? form : form.heldAs(Objects.requireNonNullElse(edge.key(), ""));
  }

  private static @Nullable Form loaded(Form form, Edge edge) {
    Value read = edge.to();
    if (read.is(Kind.PARAMETER) || read.is(Kind.VARIABLE)) {
      return form.element();
    }
    if (form.is(Form.Part.HOLDER)) {
      return form.name().equals(Objects.requireNonNullElse(edge.key(), "")) ? form.of() : null;
    }
    if (form.isParsed()) {
      Field field = read.field();
      String name = field != null ? ResponseWords.nameOf(field) : edge.key();
      return name == null ? form.element() : form.field(name);
    }
    if (form.is(Form.Part.BODY) && read.is(Kind.FIELD)) {
      return Form.LENGTH;
    }
    return form.is(Form.Part.BODY) && read.is("loads") ? form : form.computed();
  }

  private static @Nullable Form computed(Form form, Value result) {
    if (result.is(Kind.INSTANCE_OF) || (result.is(Kind.BINARY) && asksIfThere(form, result))) {
      return form.presence();
    }
    return result.isCall()
            && (form.is(Form.Part.HOLDER) || result.is("stores") || result.is("copies"))
        ? null
        : form.computed();
  }

  private static boolean asksIfThere(Form form, Value comparison) {
    List<Object> constants =
        comparison.children().stream()
            .filter(operand -> operand.is(Kind.LITERAL) || operand.is(Kind.UNARY))
            .map(Value::constant)
            .filter(Objects::nonNull)
            .toList();
    boolean asksIfEmpty =
        form.is(Form.Part.LENGTH) && (constants.contains(0L) || constants.contains(1L));
    boolean asksIfAtEnd =
        form.is(Form.Part.BODY) && (constants.contains(-1L) || constants.contains(0L));
    return asksIfEmpty || asksIfAtEnd || constants.contains(Symbol.NULL);
  }

  /** Code out of sight that makes text of a body may hand the body on. */
  private static boolean givesText(Value call) {
    Value taker = call.parent();
    return taker != null
        && (taker.is("json-parse")
            || (taker.is(Kind.VARIABLE) && taker.type().equals(Type.STRING)));
  }
}
