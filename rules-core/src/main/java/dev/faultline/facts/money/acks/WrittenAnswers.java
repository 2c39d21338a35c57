package dev.faultline.facts.money.acks;

import dev.faultline.facts.callbacks.answers.Replies;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.paths.Run;
import dev.faultline.ruleset.Model;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The calls by which a callback writes "success" to the response itself. */
final class WrittenAnswers {
  private final Work work;
  private final List<Value> writes;
  private final List<Value> flushes;
  private @Nullable Run run;

  WrittenAnswers(Work work, Replies replies) {
    this.work = work;
    this.writes =
        replies.writesBelow(work.frame()).stream().filter(WrittenAnswers::saysSuccess).toList();
    this.flushes =
        writes.isEmpty() ? List.of() : new Reach(WrittenAnswers::sendsAnswer).from(work.frame());
  }

  /** The write that may come before a site, or null. A mere status counts once it is flushed. */
  @Nullable Value before(Value site) {
    return writes.stream()
        .filter(write -> run().reachesAfter(write, site))
        .filter(write -> !write.is("reply-status") || isSentBefore(write, site))
        .findFirst()
        .orElse(null);
  }

  /** Whether the response is flushed or closed between a write and a site. */
  boolean isSentBefore(Value write, Value site) {
    return flushes.stream()
            .anyMatch(flush -> run().reachesAfter(write, flush) && run().reachesAfter(flush, site))
        || write.surroundings().stream()
            .anyMatch(
                around -> around.is(Kind.TRY) && !site.isWithin(around) && opensStream(around));
  }

  private Run run() {
    if (run == null) {
      run = work.scenario().watch(writes).watch(flushes).run(work.frame());
    }
    return run;
  }

  /** The resources of a try are the first statements of its body. */
  private static boolean opensStream(Value attempt) {
    return attempt.child(0).children().stream()
        .takeWhile(statement -> statement.is(Kind.VARIABLE))
        .anyMatch(resource -> resource.dependsOn(each -> each.is("reply-stream")));
  }

  private static boolean sendsAnswer(Value call) {
    Value stream = call.receiver();
    return stream != null
        && CallbackWords.lists(call, "flush-name")
        && (call.name().equals("flushBuffer") || stream.dependsOn(each -> each.is("reply-stream")));
  }

  private static boolean saysSuccess(Value write) {
    Value said = write.argument(0);
    if (said == null || write.is("message-reject")) {
      return false;
    }
    if (write.is("reply-status")) {
      return said.constant() instanceof Long status && status / 100 == 2;
    }
    return !said.dependsOn(WrittenAnswers::saysFailure);
  }

  private static boolean saysFailure(Value part) {
    Model text = part.model("reply-text");
    return text != null
        ? text.text("says", "").equals("failure")
        : part.is(Kind.LITERAL) && CallbackWords.says(part.program(), part.name(), "failure-word");
  }
}
