package dev.faultline.facts.responses.flow;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.program.calls.Exceptions;
import dev.faultline.program.flow.Edge;
import dev.faultline.program.flow.Edges;
import dev.faultline.program.flow.FlowSpec;
import dev.faultline.program.flow.Route;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Leads the shared search from a request through all that becomes of its response. */
final class ResponseFlow implements FlowSpec<FlowState> {
  private final Value start;
  private final ClientModels client;
  private final ReadingCalls readers;
  private final Consumer<ResponseValue> escape;
  private final Consumer<ResponseValue> handOut;

  ResponseFlow(
      Value start,
      ClientModels client,
      ResponseWords vocabulary,
      Consumer<ResponseValue> escape,
      Consumer<ResponseValue> handOut) {
    this.start = start;
    this.client = client;
    this.readers = new ReadingCalls(vocabulary);
    this.escape = escape;
    this.handOut = handOut;
  }

  @Override
  public @Nullable FlowState visit(Route<FlowState> route, Trail<FlowState> search) {
    ResponseValue piece = new ResponseValue(route);
    ModelSteps onward = new ModelSteps(piece, search, this);
    if (piece.is(Form.Part.REQUEST)) {
      client.begin(onward);
      return null;
    }
    if (!isInChain(piece.value()) || FormChanges.asksIfBodiless(piece)) {
      return null;
    }
    search.found(route);
    if (piece.from() != null && Contexts.isPassedIn(piece.value())) {
      escape.accept(piece);
    }
    Value call = piece.call();
    if (call == null || isStoredInField(piece.value())) {
      visitOperand(onward);
      return route.state();
    }
    return goesThrough(onward, call) ? route.state() : null;
  }

  /**
   * The readers of an object's field are found through the object, and callers by {@link Contexts}.
   */
  @Override
  public boolean follows(Route<FlowState> route, Edge.Via via) {
    return switch (via) {
      case CALLER -> false;
      case COPY -> !isStoredInField(route.value()) || isShared(route.value().child(0));
      case STORE -> !route.state().form().isAboutData();
      default -> true;
    };
  }

  @Override
  public @Nullable FlowState step(Route<FlowState> route, Edge edge, Trail<FlowState> search) {
    ResponseValue piece = new ResponseValue(route);
    if ((edge.via() == Edge.Via.COMPUTE || edge.via() == Edge.Via.OPAQUE) && edge.to().isCall()) {
      giveToLibrary(piece, edge.to());
    }
    if (edge.via() == Edge.Via.STORE) {
      putInto(edge.to(), piece);
    }
    Form next = FormChanges.across(piece.form(), edge);
    if (next != null && next.isTooNested()) {
      handOut.accept(piece);
      return null;
    }
    return next == null ? null : new FlowState(next, piece.decoding());
  }

  /** Takes the steps that the models give for a call, and says whether its edges count too. */
  private boolean goesThrough(ModelSteps onward, Value call) {
    ResponseValue piece = onward.piece();
    if (call.is(Kind.NEW) && isThrowable(call) && !isCaughtInChain(call)) {
      if (piece.form().content().is(Form.Part.DOCUMENT)) {
        handOut.accept(piece);
      }
      return false;
    }
    if (call.is("log")
        || readers.testPresence(onward, call)
        || (!piece.form().isOutcome() && client.read(onward, call))) {
      return false;
    }
    boolean isReceiver = piece.value().equals(call.receiver());
    List<Frame> callees =
        call.callees().stream().filter(frame -> frame.entry() == Frame.Entry.CALL).toList();
    if (callees.isEmpty()) {
      for (Frame task : isReceiver ? List.<Frame>of() : call.callees()) {
        if (!task.method().isLambda() && task.self().lineage().values().contains(piece.value())) {
          onward.to(task.self(), piece.form());
        }
      }
      if (isReceiver && (takesOutOfSight(call) || isReadUntyped(piece, call))) {
        handOut.accept(piece);
      }
      return call.field() != null || !readers.read(onward, call);
    }
    if (isReceiver && call.field() == null && !call.name().equals("toString")) {
      callees.stream()
          .filter(callee -> !callee.method().isLambda())
          .forEach(callee -> onward.to(callee.self(), piece.form()));
    }
    return true;
  }

  private void visitOperand(ModelSteps onward) {
    ResponseValue piece = onward.piece();
    Value value = piece.value();
    Value parent = value.parent();
    if (value.is(Kind.METHOD)) {
      value.frame().values().stream()
          .filter(each -> each.is(Kind.THIS) || each.is(Kind.SUPER))
          .forEach(self -> onward.to(self, piece.form()));
    } else if (isStoredInField(value)) {
      keepInField(onward, value.child(0));
    } else if (parent != null && parent.is(Kind.RETURN)) {
      leave(onward);
    } else if (parent != null
        && !value.is(Kind.VARIABLE)
        && parent.node().child(0) == value.node()) {
      branch(onward, parent);
    }
  }

  private void keepInField(ModelSteps onward, Value target) {
    ResponseValue piece = onward.piece();
    Value owner = target.container();
    Form held = piece.form().heldAs(target.name());
    if (owner == null || target.field() == null) {
      keepForOthers(piece);
    } else if (!piece.form().isAboutData()
        && !held.isTooNested()
        && (owner.is(Kind.METHOD) || owner.is(Kind.THIS))) {
      onward.to(target.frame().self(), held);
    }
  }

  /** What a test picks, and the answer of a predicate that it steers, depend on it too. */
  private void branch(ModelSteps onward, Value branch) {
    ResponseValue test = onward.piece();
    Value call = branch.frame().caller();
    // Patterns take an object apart in ways that are not followed.
    if ((branch.is(Kind.SWITCH) && test.is(Form.Part.DOCUMENT))
        || (branch.is(Kind.INSTANCE_OF) && branch.children().size() > 2)) {
      handOut.accept(test);
    } else if (test.is(Form.Part.PRESENCE)) {
      return;
    } else if (branch.is(Kind.CONDITIONAL)) {
      onward.to(branch, test.form().computed());
    } else if (branch.is(Kind.IF)
        && call != null
        && branch.frame().method().returnType().isBoolean()) {
      onward.to(call, test.form().computed());
    }
  }

  private void leave(ModelSteps onward) {
    ResponseValue piece = onward.piece();
    Frame frame = piece.value().frame();
    Value call = frame.caller();
    if (call == null) {
      escape.accept(piece);
    } else if (call.equals(start) && frame.entry() == Frame.Entry.CALLBACK) {
      onward.to(call, piece.form());
    } else if (frame.entry() == Frame.Entry.DETACHED) {
      List<Value> runs =
          call.uses().stream()
              .filter(
                  use ->
                      use.callees().stream().anyMatch(callee -> callee.method() == frame.method()))
              .toList();
      runs.forEach(run -> onward.to(run, piece.form()));
      Value taker = call.parent();
      if (runs.isEmpty() && (taker == null || !taker.is("drops-result"))) {
        handOut.accept(piece);
      }
    } else if (frame.entry() == Frame.Entry.CALLBACK
        && !call.is("drops-result")
        && Edges.outOf(piece.value(), via -> true).isEmpty()) {
      handOut.accept(piece);
    }
  }

  /** A function that the outermost method is given belongs to its caller. */
  private void giveToLibrary(ResponseValue piece, Value call) {
    Value receiver = call.receiver();
    Method declared = call.method();
    boolean isResult = !call.equals(piece.call());
    if (piece.value().equals(receiver)
        || (isResult && call.is("drops-result"))
        || Stream.of("computes", "requires", "stores", "completes").anyMatch(call::is)) {
      return;
    }
    boolean callsFunction =
        receiver != null
            && (call.is("function") || (declared != null && !declared.hasBody()))
            && receiver.origins().stream().anyMatch(Contexts::isPassedIn);
    (callsFunction ? escape : handOut).accept(piece);
  }

  private boolean isShared(Value field) {
    Value owner = field.container();
    return owner == null || owner.origins().stream().noneMatch(this::isInChain);
  }

  private static boolean isStoredInField(Value value) {
    return value.is(Kind.ASSIGN)
        && (value.child(0).is(Kind.FIELD) || value.child(0).field() != null);
  }

  /** A service or its state, unlike an object made for one answer, has readers in other chains. */
  void putInto(Value origin, ResponseValue piece) {
    if (origin.is(Kind.METHOD) || origin.field() != null || !isInChain(origin)) {
      keepForOthers(piece);
    }
  }

  /** A document that is kept goes to nobody else if all its readers lie in this chain. */
  private void keepForOthers(ResponseValue piece) {
    List<Value> readers = piece.is(Form.Part.DOCUMENT) ? piece.value().copiedTo() : List.of();
    if (readers.isEmpty() || !readers.stream().allMatch(this::isInChain)) {
      handOut.accept(piece);
    }
  }

  private boolean isInChain(Value value) {
    return value.frame().root().equals(start.frame().root());
  }

  /** An operator of a future that the models do not describe may do anything with the value. */
  private static boolean takesOutOfSight(Value operator) {
    Program program = operator.program();
    Type type = Objects.requireNonNull(operator.receiver()).type();
    if (!program.is(type, "body-carrier") || program.is(type, "http-response-type")) {
      return false;
    }
    return operator.is("feeds")
        ? !operator.arguments().isEmpty() && operator.callees().isEmpty()
        : Stream.of("discards-value", "completes", "fails", "computes", "same", "derives")
                .noneMatch(operator::is)
            && !Objects.requireNonNull(operator.receiver()).copiedTo().contains(operator);
  }

  private static boolean isCaughtInChain(Value exception) {
    Value handler = exception.type().source() == null ? null : Exceptions.handlerOf(exception);
    return handler != null
        && handler.child(0).aliases().stream()
            .map(Value::parent)
            .anyMatch(use -> use != null && use.field() != null);
  }

  /** Without jars, only its name tells that a library's class is an exception. */
  private static boolean isThrowable(Value value) {
    return value.isThrowable()
        || value.program().ancestors(value.type()).stream()
            .anyMatch(type -> type.source() == null && type.name().endsWith("Exception"));
  }

  /** Once the document's type is lost, it is not known which of its properties a call reads. */
  private boolean isReadUntyped(ResponseValue piece, Value call) {
    return piece.is(Form.Part.DOCUMENT) && !call.ownerType().isKnown() && start.type().isKnown();
  }
}
