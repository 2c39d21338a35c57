package dev.faultline.facts.responses;

import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Parts;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import java.util.List;
import java.util.Objects;

/** Takes a {@link Trail} one step further from a piece, by what stands around its value. */
final class Steps {
  private final Trail trail;
  private final ObjectSteps objects;
  private final CallSteps calls;

  Steps(Trail trail, Requests requests, Vocabulary vocabulary) {
    this.trail = trail;
    this.objects = new ObjectSteps(trail);
    this.calls = new CallSteps(trail, new ResponseSteps(trail, requests), objects, vocabulary);
  }

  void follow(Piece piece) {
    Value value = piece.value();
    Value parent = value.parent();
    if (value.is(Kind.METHOD)) {
      objects.enter(piece);
    } else if (value.is(Kind.ASSIGN)
        && (!value.child(0).is(Kind.NAME) || value.child(0).field() != null)) {
      objects.assign(piece, value.child(0));
    } else if (parent == null || value.is(Kind.PARAMETER) || value.is(Kind.VARIABLE)) {
      copy(piece);
    } else if (parent.isCall()) {
      calls.follow(piece, parent);
    } else {
      copy(piece);
      operate(piece, parent, parent.node().child(0) == value.node());
    }
  }

  private void copy(Piece piece) {
    piece.value().copiedTo().forEach(copy -> trail.add(copy, piece.form(), piece));
  }

  private void operate(Piece piece, Value parent, boolean first) {
    Form form = piece.form();
    switch (parent.kind()) {
      case RETURN -> leave(piece);
      case BINARY -> trail.add(parent, combined(piece, parent), piece);
      case UNARY -> trail.add(parent, form.computed(), piece);
      case INSTANCE_OF -> {
        trail.add(parent, form.presence(), piece);
        // Several variables are the components of a record pattern.
        if (parent.children().size() > 2) {
          trail.handOut(piece);
        }
      }
      case SWITCH -> {
        if (piece.is(Form.Part.DOCUMENT)) {
          trail.handOut(piece);
        }
      }
      case FIELD -> {
        if (piece.is(Form.Part.BODY)) {
          trail.add(parent, Form.LENGTH, piece);
        } else {
          objects.read(piece, parent);
        }
      }
      case INDEX -> objects.read(piece, parent);
      case ARRAY -> trail.add(parent, form.heldAs(""), piece);
      case FOR_EACH -> trail.add(parent.child(1), form.element(), piece);
      case IF, CONDITIONAL -> {
        if (first && !piece.is(Form.Part.PRESENCE)) {
          steer(piece, parent);
        }
      }
      default -> {}
    }
  }

  /** What a test picks, and the answer of a predicate that it steers, depend on it too. */
  private void steer(Piece test, Value branch) {
    Frame frame = branch.frame();
    Value call = frame.caller();
    if (branch.is(Kind.CONDITIONAL)) {
      trail.add(branch, test.form().computed(), test);
    } else if (call != null && frame.method().returnType().boxed().simpleName().equals("Boolean")) {
      trail.add(call, test.form().computed(), test);
    }
  }

  private static Form combined(Piece piece, Value operation) {
    Form form = piece.form();
    if (operation.name().equals("+")) {
      return form.isData() ? form : form.computed();
    }
    List<Object> constants =
        operation.children().stream()
            .filter(operand -> operand.is(Kind.LITERAL) || operand.is(Kind.UNARY))
            .map(Value::constant)
            .filter(Objects::nonNull)
            .toList();
    boolean asksIfEmpty =
        piece.is(Form.Part.LENGTH) && (constants.contains(0L) || constants.contains(1L));
    boolean asksIfAtEnd =
        piece.is(Form.Part.BODY) && (constants.contains(-1L) || constants.contains(0L));
    return asksIfEmpty || asksIfAtEnd || constants.contains(Symbol.NULL)
        ? form.presence()
        : form.computed();
  }

  private void leave(Piece piece) {
    Frame frame = piece.value().frame();
    Value call = frame.caller();
    if (call == null) {
      trail.escape(piece);
    } else if (call.equals(trail.start()) && frame.entry() == Frame.Entry.CALLBACK) {
      trail.add(call, piece.form(), piece);
    } else if (call.is("feeds-elements") && Parts.builtFrom(call).contains(piece.value())) {
      flowDownstream(piece, call);
    } else if (piece.value().copiedTo().isEmpty() && !dropsResult(call)) {
      List<Value> invocations =
          frame.entry() == Frame.Entry.DETACHED ? invocations(call, frame.method()) : List.of();
      invocations.forEach(invocation -> trail.add(invocation, piece.form(), piece));
      if (invocations.isEmpty()) {
        trail.handOut(piece);
      }
    }
  }

  /** Follows an element that one stage of a stream makes into the functions of the next stages. */
  private void flowDownstream(Piece element, Value stage) {
    if (element.is(Form.Part.FIELD)) {
      // A list of data has the form of its items.
      trail.add(stage, element.form(), element);
      return;
    }
    Value next = stage.parent();
    if (next == null || !next.is("feeds-elements") || !stage.equals(next.receiver())) {
      trail.handOut(element);
      return;
    }
    List<Value> parameters =
        next.callees().stream().flatMap(function -> function.parameters().stream()).toList();
    parameters.forEach(parameter -> trail.add(parameter, element.form(), element));
    if (parameters.isEmpty()) {
      trail.handOut(element);
    }
    if (Parts.builtFrom(next).contains(stage)) {
      flowDownstream(element, next);
    }
  }

  /** A lambda that is an expression seems to return it, even where it stands for a void method. */
  private static boolean dropsResult(Value entry) {
    Value taker = entry.is(Kind.LAMBDA) ? entry.parent() : entry;
    return taker != null && taker.is("drops-result");
  }

  /** The calls that run a lambda which is handed to a helper in the sources. */
  private static List<Value> invocations(Value written, Method lambda) {
    return written.uses().stream()
        .filter(use -> use.callees().stream().anyMatch(callee -> callee.method() == lambda))
        .toList();
  }
}
