package dev.faultline.facts.logs.masks;

import dev.faultline.facts.logs.routes.Alteration;
import dev.faultline.facts.logs.routes.ObjectUses;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Scenario;
import java.util.List;
import java.util.Objects;

/** The calls such as {@code setLength(4)} that surely shorten a buffer before it is read. */
public final class Truncations {
  /** A test of the length may spare only a text that is short enough to be shown. */
  private static final long SHORTEST_UNMASKED = 11;

  private final List<Alteration.Cut> cuts;

  public Truncations(ObjectUses handling, Value reader) {
    this.cuts =
        handling.callsOnIt().stream()
            .filter(call -> isTruncation(call) && !mayKeepAll(call))
            .flatMap(call -> Cuts.of(call, Objects.requireNonNull(call.model("cuts"))).stream())
            .filter(Alteration.Cut.class::isInstance)
            .map(Alteration.Cut.class::cast)
            .filter(cut -> alwaysPrecedes(cut.call(), reader))
            .toList();
  }

  /** Whether a call cuts its receiver in place. */
  public static boolean isTruncation(Value call) {
    return call.is("cuts") && !call.is("derives") && !call.is("stores");
  }

  public List<Alteration.Cut> all() {
    return cuts;
  }

  /** Whether text is added to a buffer before it is cut. */
  public static boolean standsBefore(Value addition, Value cut) {
    Value seen = addition.seenFrom(cut.frame());
    return seen != null ? seen.node().endsBefore(cut.node()) : !cut.mayPrecede(addition);
  }

  /** The call may be on another buffer, or go back to a length that was noted earlier. */
  private static boolean mayKeepAll(Value call) {
    return Objects.requireNonNull(call.receiver()).origins().size() > 1
        || call.arguments().stream()
            .filter(length -> !length.is(Kind.CONDITIONAL))
            .anyMatch(length -> length.origins().stream().anyMatch(Cuts::isLength));
  }

  private static boolean alwaysPrecedes(Value cut, Value reader) {
    Value read = reader;
    while (read != null && cut.seenFrom(read.frame()) == null) {
      read = read.frame().caller();
    }
    if (read != null && cut.isWithin(read)) {
      // The buffer is a helper's result, and is read by what takes that result.
      read = read.parent();
    }
    return read != null
        && new Scenario()
            .watch(cut, read)
            .assume(value -> Cuts.isLength(value) ? SHORTEST_UNMASKED : null)
            .run(read.frame())
            .alwaysBefore(cut, read);
  }
}
