package dev.faultline.facts.responses.flow;

import dev.faultline.parse.Kind;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.function.Predicate;

/** The library calls that parse, measure, copy or test a part of a response. */
public final class ReadingCalls {
  private final ResponseWords vocabulary;

  ReadingCalls(ResponseWords vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** Follows a piece into a test for null or empty, and says whether the call is one. */
  boolean testPresence(ModelSteps onward, Value call) {
    boolean tests = testsPresence(call) || failsForNull(onward.piece(), call);
    if (tests) {
      onward.to(call, onward.piece().form().presence());
    }
    return tests;
  }

  /**
   * Follows a piece into a call that reads it, and says whether that is all there is to the call.
   */
  boolean read(ModelSteps onward, Value call) {
    ResponseValue piece = onward.piece();
    Form form = piece.form();
    Value receiver = call.receiver();
    boolean isReceiver = piece.value().equals(receiver);
    boolean isBody = piece.is(Form.Part.BODY);
    if (form.content().isData() && piece.isSelected(call.model("json-parse"), "from", "0")) {
      if (!isBody) {
        onward.to(call, form);
      } else if (!readsOtherFormat(call)) {
        onward.to(call, Form.DOCUMENT, Decoding.byLibrary(call));
      }
    } else if (form.content().isData() && !targetsOf(piece, call).isEmpty()) {
      targetsOf(piece, call).forEach(target -> onward.into(target, form));
    } else if (receiver != null && !isReceiver && call.is("completes")) {
      onward.into(receiver, form);
      return false;
    } else if (receiver != null && isBody && call.is("digest-input")) {
      onward.into(receiver, form.computed());
    } else if (isReceiver && isBody && vocabulary.lists("size-method", call.name())) {
      onward.to(call, Form.LENGTH);
    } else if (isReceiver && form.isParsed() && call.is("json-has")) {
      onward.to(call, form.field(FormChanges.keyOf(call.argument(0))).presence());
    } else {
      return isBody && (call.is("base64-encode") || call.is("base64-decode"));
    }
    return true;
  }

  /** The buffers and streams into which a call copies a piece. */
  public static List<Value> targetsOf(ResponseValue piece, Value call) {
    Model model = call.is("stream-write") ? call.model("stream-write") : call.model("copies");
    return model != null && piece.isSelected(model, "from", "0")
        ? ResponseValue.select(call, model, "to", "receiver")
        : List.of();
  }

  private boolean testsPresence(Value call) {
    return (vocabulary.lists("empty-test", call.name())
            && !call.is("requires")
            && !isAssertion(call))
        || (call.is("computes")
            && call.select(List.of("receiver", "arguments")).stream()
                .anyMatch(operand -> operand.is(Kind.LITERAL) && operand.name().isEmpty()));
  }

  /** {@code Boolean.TRUE.equals(data)} is a test for null as well. */
  private static boolean failsForNull(ResponseValue piece, Value call) {
    Model model = call.model("computes");
    return piece.is(Form.Part.FIELD)
        && model != null
        && model.text("as", "").startsWith("equal")
        && call.arguments().contains(piece.value());
  }

  /** A helper that returns nothing throws where a predicate would answer, so it is entered. */
  private static boolean isAssertion(Value call) {
    Method method = call.method();
    return method != null && !method.returnType().boxed().simpleName().equals("Boolean");
  }

  private static boolean readsOtherFormat(Value parse) {
    Value mapper = parse.receiver();
    Predicate<Value> other = value -> value.program().is(value.type(), "other-format");
    return mapper != null
        && (other.test(mapper)
            || mapper.origins().stream()
                .anyMatch(
                    origin -> other.test(origin) || origin.arguments().stream().anyMatch(other)));
  }
}
