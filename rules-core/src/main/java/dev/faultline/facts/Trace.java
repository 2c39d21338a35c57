package dev.faultline.facts;

import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** The path that leads to a fact, in reading order. */
public record Trace(List<Hop> hops) {
  public static final Trace EMPTY = new Trace(List.of());

  /** One step. The message never quotes a string literal that could be a secret. */
  public record Hop(Place place, String message) {}

  public static Trace of(Place place, String message) {
    return new Trace(List.of(new Hop(place, message)));
  }

  /**
   * The calls that lead from the outermost method of its frame down to {@code site}, which is left
   * out.
   */
  public static Trace callsTo(Value site) {
    return callsBetween(site.frame().root(), site);
  }

  /** The calls that lead from {@code top} down to {@code site}, which is left out. */
  public static Trace callsBetween(Frame top, Value site) {
    Deque<Hop> hops = new ArrayDeque<>();
    Frame frame = site.frame();
    for (Value call = frame.caller(); call != null && !frame.equals(top); call = frame.caller()) {
      if (!frame.method().isLambda() && !frame.method().isGenerated()) {
        hops.addFirst(new Hop(call.place(), "calls " + frame.method()));
      }
      frame = call.frame();
    }
    return new Trace(List.copyOf(hops));
  }

  public Trace then(Place place, String message) {
    return then(of(place, message));
  }

  public Trace then(Trace rest) {
    return new Trace(Stream.concat(hops.stream(), rest.hops.stream()).distinct().toList());
  }
}
