package dev.faultline.facts.logs.wire;

import dev.faultline.ruleset.Model;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.List;

/**
 * A switch that makes a library log one part of every request or response.
 *
 * @param part {@code url}, {@code headers} or {@code body}
 * @param headers names the headers in a message, if they are the part
 */
public record WireLog(Place place, String library, String part, String headers) implements Placed {
  static final String EVERY_HEADER = "every header, Authorization and cookies included";

  /** The switch holds only in profiles for development or tests. */
  public record DevelopmentOnly(Place place) {}

  /** What the switch configures is never installed, or has no logger to write to. */
  public record NoOutput(Place place) {}

  /** Code beside the switch keeps some headers out of the log. */
  public record HeaderFilter(Place place) {}

  public static List<WireLog> of(Place place, Model model) {
    return model.list("prints").stream()
        .map(part -> new WireLog(place, model.text("library", "the client"), part, EVERY_HEADER))
        .toList();
  }
}
