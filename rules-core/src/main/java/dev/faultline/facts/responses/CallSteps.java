package dev.faultline.facts.responses;

import dev.faultline.parse.Kind;
import dev.faultline.program.Contexts;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Parts;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The steps of a {@link Trail} through a call that is given a piece. */
final class CallSteps {
  private final Trail trail;
  private final ResponseSteps responses;
  private final ObjectSteps objects;
  private final FutureSteps futures;
  private final Vocabulary vocabulary;

  CallSteps(Trail trail, ResponseSteps responses, ObjectSteps objects, Vocabulary vocabulary) {
    this.trail = trail;
    this.responses = responses;
    this.objects = objects;
    this.futures = new FutureSteps(trail, objects);
    this.vocabulary = vocabulary;
  }

  void follow(Piece piece, Value call) {
    if (call.is("log")) {
      return;
    }
    if (call.is(Kind.NEW) && isThrowable(call)) {
      if (piece.form().content().is(Form.Part.DOCUMENT)) {
        trail.handOut(piece);
      }
      return;
    }
    if (testsPresence(call) || failsForNull(piece, call)) {
      trail.add(call, piece.form().presence(), piece);
    } else if (piece.form().isOutcome() || !responses.read(piece, call)) {
      List<Value> copies = piece.value().copiedTo();
      copies.stream()
          .filter(copy -> !copy.is(Kind.PARAMETER) || !piece.form().isAboutData())
          .forEach(copy -> trail.add(copy, piece.form(), piece));
      if (!copies.contains(call) || call.is("stores") || call.method() != null) {
        intoCall(piece, call);
      }
    }
  }

  private void intoCall(Piece piece, Value call) {
    boolean isReceiver = piece.value().equals(call.receiver());
    List<Frame> callees =
        call.callees().stream().filter(frame -> frame.entry() == Frame.Entry.CALL).toList();
    if (isReceiver && call.field() != null) {
      objects.read(piece, call);
    } else if (callees.isEmpty()) {
      intoLibrary(piece, call, isReceiver);
    } else if (isReceiver && !call.name().equals("toString")) {
      callees.stream()
          .filter(callee -> !callee.method().isLambda())
          .forEach(callee -> trail.add(callee.self(), piece.form(), piece));
    }
  }

  private void intoLibrary(Piece piece, Value call, boolean isReceiver) {
    Form form = piece.form();
    if (form.content().isData() && (convert(piece, call) || pour(piece, call))) {
      return;
    }
    if (futures.follow(piece, call)) {
      return;
    }
    if (feedDigest(piece, call) || store(piece, call) || (isReceiver && readOut(piece, call))) {
      return;
    }
    if (!isReceiver && !call.is("computes") && !call.is("requires")) {
      handOver(piece, call);
    }
    if (!call.is("same") && !form.is(Form.Part.HOLDER)) {
      trail.add(call, form.computed(), piece);
    }
  }

  /** A function that the outermost method is given belongs to its caller. */
  private void handOver(Piece piece, Value call) {
    Value receiver = call.receiver();
    Method declared = call.method();
    boolean callsFunction =
        receiver != null
            && (call.is("function") || (declared != null && !declared.hasBody()))
            && receiver.origins().stream().anyMatch(Contexts::isPassedIn);
    if (callsFunction) {
      trail.escape(piece);
    } else {
      trail.handOut(piece);
    }
  }

  /** Calls that give the same data in another shape. */
  private boolean convert(Piece piece, Value call) {
    Form form = piece.form();
    if (piece.isSelected(call.model("json-parse"), "from", "0")) {
      if (!piece.is(Form.Part.BODY)) {
        trail.add(call, form, piece);
      } else if (!readsOtherFormat(call)) {
        trail.add(new Piece(call, Form.DOCUMENT, piece, Decoding.byLibrary(call)));
      }
      return true;
    }
    if (piece.is(Form.Part.BODY) && (call.is("base64-encode") || call.is("base64-decode"))) {
      return true;
    }
    boolean keepsData =
        (Parts.builtFrom(call).contains(piece.value()) && !call.is("pairs"))
            || isCollected(piece, call);
    if (keepsData) {
      trail.add(call, form, piece);
    }
    return keepsData;
  }

  private static boolean isCollected(Piece piece, Value call) {
    Value collector = call.argument(0);
    return collector != null
        && collector.is("stream-collector")
        && piece.value().equals(call.receiver());
  }

  /** Calls that copy data into a buffer or stream. Their results only count bytes. */
  private boolean pour(Piece piece, Value call) {
    List<Value> targets = targetsOf(piece, call);
    targets.forEach(target -> objects.fill(target, piece.form(), piece));
    return !targets.isEmpty() || call.is("copies");
  }

  /** The buffers and streams into which a call copies a piece. */
  static List<Value> targetsOf(Piece piece, Value call) {
    Model model = call.is("stream-write") ? call.model("stream-write") : call.model("copies");
    return model != null && piece.isSelected(model, "from", "0")
        ? Piece.select(call, model, "to", "receiver")
        : List.of();
  }

  /** Whatever a checksum gives from here on is computed from the piece. */
  private boolean feedDigest(Piece piece, Value call) {
    Value digest = call.receiver();
    if (digest == null || !piece.is(Form.Part.BODY) || !call.is("digest-input")) {
      return false;
    }
    objects.fill(digest, piece.form().computed(), piece);
    return true;
  }

  /** Calls that put a value into a map, collection or buffer. */
  private boolean store(Piece piece, Value call) {
    Model model = call.model("stores");
    Value receiver = call.receiver();
    if (call.is("pairs")) {
      int index = call.arguments().indexOf(piece.value());
      if (index % 2 == 1) {
        trail.add(call, piece.form().heldAs(keyOf(call.argument(index - 1))), piece);
      }
      return true;
    }
    if (model == null || receiver == null || !piece.isSelected(model, "value", "0")) {
      return model != null;
    }
    Value key = call.select(model.list("key")).stream().findFirst().orElse(null);
    boolean joins = key == null && piece.is(Form.Part.BODY);
    objects.fill(receiver, joins ? piece.form() : piece.form().heldAs(keyOf(key)), piece);
    if (piece.form().content().is(Form.Part.DOCUMENT)) {
      trail.handOut(piece);
    }
    return true;
  }

  /** Calls that read a size, a key or the elements out of a piece. */
  private boolean readOut(Piece piece, Value call) {
    Form form = piece.form();
    if (piece.is(Form.Part.BODY) && vocabulary.lists("size-method", call.name())) {
      trail.add(call, Form.LENGTH, piece);
    } else if (piece.is(Form.Part.BODY) && call.is("loads")) {
      trail.add(call, form, piece);
    } else if (form.isParsed() && call.is("json-has")) {
      trail.add(call, form.field(keyOf(call.argument(0))).presence(), piece);
    } else if (call.is("feeds-elements")) {
      call.callees().stream()
          .flatMap(function -> function.parameters().stream())
          .forEach(parameter -> trail.add(parameter, form.element(), piece));
      return false;
    } else if (call.is("loads") || call.property() != null) {
      objects.read(piece, call);
    } else {
      return false;
    }
    return true;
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
  private static boolean failsForNull(Piece piece, Value call) {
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

  private static String keyOf(@Nullable Value key) {
    return key != null && key.constant() instanceof String name ? name : "";
  }

  /** Without jars, only its name tells that a library's class is an exception. */
  private static boolean isThrowable(Value value) {
    return value.program().ancestors(value.type()).stream()
        .anyMatch(
            type ->
                type.name().equals(Throwable.class.getName())
                    || (type.source() == null && type.name().endsWith("Exception")));
  }
}
