package dev.faultline.facts.money.acks;

import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the call at which a callback's thread leaves some work behind and does not wait for it. */
final class Handovers {
  private final Work work;
  private final Map<Frame, Optional<Value>> known = new HashMap<>();

  Handovers(Work work) {
    this.work = work;
  }

  /** The outermost such call on the way to a site. */
  Optional<Value> before(Value site) {
    Optional<Value> outer = before(site.frame());
    return outer.isPresent() ? outer : subscription(site);
  }

  private Optional<Value> before(Frame frame) {
    Value call = frame.caller();
    if (call == null || frame.equals(work.frame())) {
      return Optional.empty();
    }
    Optional<Value> found = known.get(frame);
    if (found == null) {
      found =
          before(call.frame())
              .or(
                  () ->
                      starter(frame, call)
                          .filter(start -> !isAwaited(start) && !givesAnswer(frame)))
              .or(() -> isDeferredBy(frame, call) ? subscription(call) : Optional.empty());
      known.put(frame, found);
    }
    return found;
  }

  /** The call that starts a frame on another thread. */
  private Optional<Value> starter(Frame frame, Value call) {
    if (frame.entry() == Frame.Entry.DETACHED) {
      return call.uses().stream().filter(use -> use.is("async")).findFirst();
    }
    boolean leaves =
        (frame.entry() == Frame.Entry.CALLBACK && frame.method().model("async") == null)
            ? call.is("async") || followsAsync(call)
            : frame.method().model("async") != null
                && work.transactions().scopeOf(frame.body()).strand().equals(frame);
    return leaves ? Optional.of(call) : Optional.empty();
  }

  /** As in {@code supplyAsync(...).thenAccept(...)}. */
  private static boolean followsAsync(Value stage) {
    Value earlier = stage.receiver();
    return earlier != null
        && stage.program().isSubtype(earlier.type(), "java.util.concurrent.CompletionStage")
        && earlier.lineage().values().stream()
            .anyMatch(each -> each.is("async") || (each.is(Kind.CALL) && followsAsync(each)));
  }

  /** A function of a reactive chain runs when the chain does, and so does a source's own work. */
  private static boolean isDeferredBy(Frame frame, Value call) {
    return frame.entry() == Frame.Entry.CALLBACK || call.program().is(call.type(), "lazy-type");
  }

  private static Optional<Value> subscription(Value source) {
    if (source.is("subscribes")) {
      return Optional.of(source);
    }
    return onward(source).stream().filter(call -> call.is("subscribes")).findFirst();
  }

  private boolean isAwaited(Value start) {
    List<Value> stages = onward(start);
    List<Value> results = work.frame().returns();
    return stages.stream()
            .anyMatch(
                stage -> stage.is("awaits") || stage.aliases().stream().anyMatch(results::contains))
        || new Reach(call -> call.is("awaits"))
            .from(start.frame()).stream()
                .filter(start::mayPrecede)
                .flatMap(wait -> Stream.ofNullable(wait.receiver()))
                .anyMatch(awaited -> awaited.dependsOn(stages::contains));
  }

  /** Whether the work itself completes the answer, or releases the thread that waits to give it. */
  private static boolean givesAnswer(Frame task) {
    return !new Reach(call -> call.is("releases-answer")).from(task).isEmpty();
  }

  /** A future or a reactive source, and the library's calls that go on from it. */
  private static List<Value> onward(Value start) {
    List<Value> stages = new ArrayList<>(List.of(start));
    for (int i = 0; i < stages.size(); i++) {
      Value stage = stages.get(i);
      Value next = stage.parent();
      boolean chained = next != null && stage.equals(next.receiver()) && isPending(next);
      if (!stage.is("awaits") && !stage.is("subscribes") && (chained || isPending(stage))) {
        stage.uses().stream()
            .filter(use -> use.method() == null && !stages.contains(use))
            .forEach(stages::add);
      }
    }
    return stages;
  }

  /** A library's unknown type may be a future too. */
  private static boolean isPending(Value value) {
    Program program = value.program();
    Type type = value.type();
    return !type.isKnown() || program.is(type, "lazy-type") || program.is(type, "pending-type");
  }
}
