package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the collectors of a stream are given, and what they keep. */
public final class StreamCollectors {
  private StreamCollectors() {}

  /** What a collector keeps of a stream: its functions' results, its groups or the elements. */
  static List<Value> collected(Value collector, List<Value> stream) {
    Model model = collector.model("stream-collector");
    if (model == null) {
      return stream;
    }
    return model.flag("groups") ? List.of(collector) : keptBy(collector, model, stream);
  }

  static List<Value> keptInGroup(Value group) {
    return keptBy(
        group,
        Objects.requireNonNull(group.model("stream-collector")),
        Value.ifPresent(streamOf(group)));
  }

  private static List<Value> keptBy(Value collector, Model model, List<Value> stream) {
    List<Value> kept = new ArrayList<>(collector.select(model.list("from")));
    List<Value> keys = collector.select(model.list("keys"));
    List<Value> next = collector.select(model.list("downstream"));
    if ((model.flag("groups") && next.isEmpty())
        || collector.select(model.list("functions")).stream()
            .anyMatch(each -> !each.is(Kind.LAMBDA) && !keys.contains(each))) {
      kept.addAll(stream);
    }
    keys.forEach(
        function -> kept.removeIf(value -> value.frame().method().code() == function.node()));
    next.forEach(each -> kept.addAll(collected(each, stream)));
    return kept;
  }

  /** A collector that groups stands for each of the groups in the map that it makes. */
  static boolean isGroup(Value value) {
    Model model = value.model("stream-collector");
    return model != null && model.flag("groups");
  }

  /** The stream whose elements a collector passes to this function; null for any other call. */
  public static @Nullable Value collectedFrom(Value call, Node function) {
    Model collector = call.model("stream-collector");
    if (collector == null
        || call.select(collector.list("functions")).stream()
            .noneMatch(each -> each.node() == function)) {
      return null;
    }
    return streamOf(call);
  }

  /** The stream that a collector, or the call that is given it, takes its elements from. */
  static @Nullable Value streamOf(Value call) {
    Value outer = call;
    while (outer != null && outer.is("stream-collector")) {
      outer = outer.parent();
    }
    return outer == null ? null : outer.receiver();
  }

  /** The call itself and the collectors in its arguments, however they are nested. */
  static List<Value> withCollectors(Value call) {
    List<Value> calls = new ArrayList<>(List.of(call));
    for (int i = 0; i < calls.size(); i++) {
      calls.get(i).arguments().stream()
          .filter(each -> each.is("stream-collector"))
          .forEach(calls::add);
    }
    return calls;
  }
}
