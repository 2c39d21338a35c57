package dev.faultline.facts.callbacks.answers;

import dev.faultline.facts.callbacks.answers.SenderReply.Says;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.parse.Kind;
import dev.faultline.program.Annotated;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Says what a handler answers in a scenario: by its result, by the response that it writes, or by
 * an exception.
 */
public final class Replies {

  private final Program program;
  private final Map<Frame, List<Value>> writes = new HashMap<>();
  private final Reach answering = new Reach(Replies::writesAnswer);
  private final ExceptionHandlers handlers;

  /** An answer, and where it is given. */
  public record Given(SenderReply reply, Value at, boolean thrown) {}

  /** The answers that may follow one point of a run. */
  public record Outcome(Run run, List<Given> answers) {}

  public Replies(Program program) {
    this.program = program;
    this.handlers = new ExceptionHandlers(program);
  }

  /** Runs a scenario, and reads the answers that follow the watched {@code trigger}. */
  public Outcome after(Value trigger, Scenario scenario, Work work) {
    Frame frame = work.frame();
    List<Value> written = writesBelow(frame);

    Run run =
        scenario
            .watch(trigger)
            .watch(written)
            .assume(ReplyBodies.tracking(frame.method()))
            .run(frame);
    List<Value> calls = written.stream().filter(call -> run.reachesAfter(trigger, call)).toList();
    List<Given> answers = new ArrayList<>();
    for (Run.Exit exit : run.exits()) {
      if (exit.mayFollow().contains(trigger)) {
        List<SenderReply> replies =
            exit.thrown()
                ? thrown(exit, work)
                : work.listener()
                    ? List.of(acknowledged(run, trigger, frame))
                    : returned(exit, frame.method(), run, calls);
        replies.forEach(reply -> answers.add(new Given(reply, exit.at(), exit.thrown())));
      }
    }
    return new Outcome(run, answers);
  }

  /** Whether the sources say what becomes of any exception. */
  boolean handlesExceptions() {
    return !handlers.isEmpty();
  }

  /** The exception handlers that answer for what a run throws at one of these places. */
  List<Method> handlersAt(List<Value> places, Run run, Work work) {
    return run.exits().stream()
        .filter(exit -> exit.thrown() && places.contains(exit.at()))
        .flatMap(exit -> exit.value().values().stream())
        .filter(Instance.class::isInstance)
        .map(thrown -> handlers.of(((Instance) thrown).type(), work.endpoint().method()))
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  public List<Value> writesBelow(Frame frame) {
    return writes.computeIfAbsent(frame, key -> answering.search(frame.body()).items());
  }

  private static boolean writesAnswer(Value call) {
    Value stream = call.is(Kind.CALL) && call.argument(0) != null ? call.receiver() : null;
    return isStatusCall(call)
        || call.is("message-reject")
        || (stream != null && call.is("reply-write"))
        || (stream != null
            && stream.type().name().startsWith("java.io.")
            && stream.dependsOn(each -> each.is("reply-stream")));
  }

  private static boolean isStatusCall(Value call) {
    Model model = call.model("reply-status");
    return model != null && !model.signature().annotation() && call.argument(0) != null;
  }

  /** A listener that returns has its message acknowledged, unless it does that by hand. */
  private SenderReply acknowledged(Run run, Value trigger, Frame frame) {
    List<Value> later = run.reachedAfter(trigger);
    List<String> handles =
        program.models().role("message-reject").stream()
            .map(model -> model.signature().type().text())
            .toList();
    boolean byHand =
        frame.method().parameterTypes().stream().anyMatch(type -> handles.contains(type.name()));
    boolean acknowledges =
        !byHand || later.stream().anyMatch(call -> handles.contains(call.ownerType().name()));
    return acknowledges && later.stream().noneMatch(call -> call.is("message-reject"))
        ? SenderReply.OK
        : SenderReply.UNKNOWN;
  }

  private List<SenderReply> returned(Run.Exit exit, Method method, Run run, List<Value> written) {
    List<Value> calls =
        written.stream()
            .filter(call -> exit.mayFollow().contains(call) && !call.is("message-reject"))
            .toList();
    List<Integer> statuses =
        calls.stream()
            .filter(Replies::isStatusCall)
            .flatMap(call -> ReplyBodies.statuses(call.arguments().get(0)).stream())
            .toList();
    List<SenderReply> replies = new ArrayList<>();
    for (int status : statuses.isEmpty() ? List.of(declaredStatus(method, 200)) : statuses) {
      if (method.returnType().name().equals("void")) {
        List<Says> texts =
            calls.stream()
                .filter(call -> !isStatusCall(call))
                .map(call -> ReplyBodies.says(call.arguments().get(0), run))
                .toList();
        (texts.isEmpty() ? List.of(Says.SUCCESS) : texts)
            .forEach(text -> replies.add(new SenderReply(status, text)));
      } else {
        exit.value()
            .values()
            .forEach(value -> replies.addAll(ofValue(value, exit, method, status, run)));
      }
    }
    return replies;
  }

  private List<SenderReply> ofValue(
      Object value, Run.Exit exit, Method method, int status, Run run) {
    if (value instanceof ReplyBodies.Built built) {
      return ReplyBodies.of(built, method, status, run);
    }
    if (value instanceof String text) {
      return List.of(new SenderReply(status, ReplyBodies.says(program, text)));
    }
    boolean plain =
        exit.at().is(Kind.RETURN)
            && !value.equals(Symbol.NULL)
            && !carriesStatus(method.returnType());
    return List.of(
        plain
            ? new SenderReply(status, ReplyBodies.says(exit.at().child(0), run))
            : SenderReply.UNKNOWN);
  }

  private boolean carriesStatus(Type type) {
    return program.models().role("reply").stream()
            .anyMatch(model -> model.signature().type().matches(type.name()))
        || type.arguments().stream().anyMatch(this::carriesStatus);
  }

  static int declaredStatus(Annotated declaration, int otherwise) {
    Annotation annotation = declaration.annotationIn("reply-status");
    List<Value> values = annotation == null ? List.of() : annotation.values("value", "code");
    return values.isEmpty() ? otherwise : ReplyBodies.statuses(values.get(0)).get(0);
  }

  private List<SenderReply> thrown(Run.Exit exit, Work work) {
    return exit.value().values().stream()
        .flatMap(
            value ->
                (value instanceof Instance exception && !work.listener()
                        ? ofException(exception, work)
                        : List.of(SenderReply.UNKNOWN))
                    .stream())
        .toList();
  }

  private List<SenderReply> ofException(Instance exception, Work work) {
    Method handler = handlers.of(exception.type(), work.endpoint().method());
    if (handler != null) {
      List<Value> written = writesBelow(handler.frame());
      Run run =
          new Scenario()
              .watch(written)
              .assume(ReplyBodies.tracking(handler))
              .withoutOtherFailures()
              .run(handler.frame());
      return run.exits().stream()
          .flatMap(
              exit ->
                  (exit.thrown()
                          ? List.of(SenderReply.UNKNOWN)
                          : returned(exit, handler, run, written))
                      .stream())
          .toList();
    }
    ClassDef type = exception.type().source();
    int declared =
        type == null
            ? 0
            : type.lineage().stream()
                .mapToInt(each -> declaredStatus(each, 0))
                .filter(status -> status > 0)
                .findFirst()
                .orElse(0);
    return List.of(
        new SenderReply(declared > 0 ? declared : builtInStatus(exception), Says.FAILURE));
  }

  private int builtInStatus(Instance exception) {
    Model model = program.model(exception.type(), "status-exception");
    Value creation = exception.creation();
    if (model == null || model.text("status") != null || creation == null) {
      return model == null ? 0 : model.number("status", 0);
    }
    Stream<Value> constructors =
        Stream.concat(
            Stream.of(creation),
            creation.callees().stream().flatMap(own -> own.values(Kind.CALL).stream()));
    return constructors
        .flatMap(call -> call.arguments().stream())
        .map(Value::constant)
        .filter(constant -> constant instanceof Long number && number >= 400 && number < 600)
        .map(constant -> ((Long) constant).intValue())
        .findFirst()
        .orElse(0);
  }
}
