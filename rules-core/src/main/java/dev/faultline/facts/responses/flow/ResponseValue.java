package dev.faultline.facts.responses.flow;

import dev.faultline.facts.Trace;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Edge;
import dev.faultline.program.flow.Route;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A value that comes from a response, with the way that it came. */
public record ResponseValue(Route<FlowState> route) implements Placed {
  public Value value() {
    return route.value();
  }

  public Form form() {
    return route.state().form();
  }

  public boolean is(Form.Part part) {
    return form().is(part);
  }

  /** The piece before it; null where the response first appears. */
  @Nullable ResponseValue from() {
    Route<FlowState> previous = route.previous();
    return previous == null || previous.state().form().is(Form.Part.REQUEST)
        ? null
        : new ResponseValue(previous);
  }

  /** The parse that it has been through, if any. */
  public @Nullable Decoding decoding() {
    return route.state().decoding();
  }

  /** Whether it is the result of its {@link #decoding}. */
  boolean isFreshlyParsed() {
    Decoding decoding = decoding();
    ResponseValue from = from();
    return decoding != null
        && decoding.at().equals(value())
        && (from == null || !decoding.equals(from.decoding()));
  }

  /** The calls out of sight that it has been through. */
  public List<Gap> gaps() {
    return route.steps().stream()
        .map(Route::edge)
        .filter(edge -> edge != null && edge.via() == Edge.Via.OPAQUE)
        .map(Edge::gap)
        .toList();
  }

  /** The call of which it is the receiver or an argument, or null. */
  public @Nullable Value call() {
    Value parent = value().parent();
    return parent != null && parent.isCall() ? parent : null;
  }

  /** Whether a model's detail selects it among the parts of its {@link #call}. */
  public boolean isSelected(@Nullable Model model, String detail, String otherwise) {
    Value call = call();
    return call != null
        && model != null
        && select(call, model, detail, otherwise).contains(value());
  }

  public static List<Value> select(Value call, Model model, String detail, String otherwise) {
    return call.select(model.list(detail).isEmpty() ? List.of(otherwise) : model.list(detail));
  }

  /** The pieces from the request to this one, both included. */
  public List<ResponseValue> path() {
    Deque<ResponseValue> path = new ArrayDeque<>();
    for (ResponseValue piece = this; piece != null; piece = piece.from()) {
      path.addFirst(piece);
    }
    return List.copyOf(path);
  }

  /** Whether the body has been text on its way here, which no binary file survives. */
  public boolean hasBeenText() {
    return path().stream()
        .filter(piece -> piece.is(Form.Part.BODY))
        .anyMatch(piece -> value().program().is(piece.value().type(), "text-type"));
  }

  /** Whether it is read from a field before this answer is put there, as a cache's expiry is. */
  public boolean isOfEarlierAnswer() {
    return path().stream()
        .map(ResponseValue::value)
        .filter(step -> step.is(Kind.ASSIGN) && step.child(0).field() != null)
        .anyMatch(assignment -> !value().isWithin(assignment) && !assignment.mayPrecede(value()));
  }

  public boolean hasBeenUnpacked() {
    return path().stream().anyMatch(piece -> piece.value().is("unpacks"));
  }

  /**
   * The line to report for a use of this piece. The inside of another class's helper would not say
   * which response is meant, so the call of that helper stands for it.
   *
   * @param kept the helpers that are worth reporting in
   */
  public Value site(Value use, Predicate<Frame> kept) {
    List<Frame> homes =
        Stream.concat(
                path().stream().limit(1),
                path().stream().filter(piece -> piece.is(Form.Part.BODY)).limit(1))
            .map(piece -> piece.value().frame())
            .toList();
    Value site = use;
    for (Frame frame = use.frame(); isAside(frame, homes) && !kept.test(frame); ) {
      Value caller = Objects.requireNonNull(frame.caller());
      if (!caller.place().file().equals(site.place().file())) {
        site = caller;
      }
      frame = caller.frame();
    }
    return site;
  }

  private static boolean isAside(Frame frame, List<Frame> homes) {
    return frame.entry() == Frame.Entry.CALL
        && !frame.method().isLambda()
        && homes.stream().noneMatch(home -> home.isWithin(frame));
  }

  /** The steps after the request at which the response is read or changes hands. */
  public Trace trace() {
    Trace trace = Trace.EMPTY;
    for (ResponseValue piece : path()) {
      ResponseValue from = piece.from();
      String step = from == null ? null : piece.stepFrom(from);
      trace = step == null ? trace : trace.then(piece.place(), step);
    }
    return trace;
  }

  private @Nullable String stepFrom(ResponseValue earlier) {
    Method method = value().frame().method();
    Method left = earlier.value().frame().method();
    if (is(Form.Part.BODY) && earlier.is(Form.Part.RESPONSE)) {
      return "the body is read";
    }
    if (method == left || method.isGenerated() || method.isLambda()) {
      return null;
    }
    if (value().is(Kind.PARAMETER)) {
      return "it is passed to " + method;
    }
    return value().isCall() && !left.isGenerated() && !left.isLambda() && !is(Form.Part.HOLDER)
        ? "it is returned by " + left
        : null;
  }

  @Override
  public Place place() {
    return value().place();
  }
}
