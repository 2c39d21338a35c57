package dev.faultline.facts.responses;

import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The request as seen from one caller.
 *
 * @param level how many callers up that is
 * @param breadth how many such chains of calls there are, going by the levels so far
 * @param fetcher how many frames above the request a sign of a file first showed, if one has
 */
record Chain(Value call, int level, long breadth, @Nullable Integer fetcher) {
  /** The call in the outermost method that leads to the request. */
  Value entry() {
    return Objects.requireNonNull(call.seenFrom(call.frame().root()));
  }

  Method outermost() {
    return call.frame().root().method();
  }

  List<Chain> callers(boolean showsFile) {
    List<Value> callers = call.inCallers();
    Integer shown = showsFile && fetcher == null ? Integer.valueOf(call.frame().depth()) : fetcher;
    return callers.stream()
        .map(caller -> new Chain(caller, level + 1, breadth * callers.size(), shown))
        .toList();
  }

  Frame fetcherFrame() {
    Frame frame = call.frame();
    int depth = fetcher == null ? 0 : frame.depth() - fetcher;
    while (frame.depth() > depth) {
      frame = Objects.requireNonNull(frame.caller()).frame();
    }
    return frame;
  }
}
