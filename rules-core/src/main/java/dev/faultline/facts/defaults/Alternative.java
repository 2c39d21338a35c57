package dev.faultline.facts.defaults;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One client is built here or, in another branch of the same method, at an earlier place. */
public record Alternative(Place place, Place earlier) implements Placed {

  /** The alternatives among the clients that one request may go through. */
  static List<Alternative> among(List<Value> creations) {
    List<Alternative> alternatives = new ArrayList<>();
    for (Value later : creations) {
      for (Value earlier : creations) {
        if (earlier.frame().method() == later.frame().method()
            && earlier.node().endsBefore(later.node())
            && (excludeEachOther(earlier.node(), later.node())
                || fillOneHolder(earlier.node(), later.node()))) {
          alternatives.add(new Alternative(later.place(), earlier.place()));
        }
      }
    }
    return alternatives;
  }

  private static boolean excludeEachOther(Node first, Node second) {
    Node around = first;
    while (around != null && !second.isWithin(around)) {
      around = around.parent();
    }
    return around != null
        && (around.is(Kind.IF)
            || around.is(Kind.CONDITIONAL)
            || around.is(Kind.SWITCH)
            || around.is(Kind.TRY));
  }

  /** As where an early return stands for a branch, or a variable's first value is replaced. */
  private static boolean fillOneHolder(Node first, Node second) {
    String holder = holderOf(first);
    return holder != null && holder.equals(holderOf(second));
  }

  /** The variable or field that a creation's statement sets, or "return"; else null. */
  private static @Nullable String holderOf(Node creation) {
    Node around = creation.parent();
    while (around != null
        && (around.is(Kind.CALL) || around.is(Kind.CAST) || around.is(Kind.CONDITIONAL))) {
      around = around.parent();
    }
    return around == null
        ? null
        : switch (around.kind()) {
          case VARIABLE -> around.text();
          case ASSIGN -> around.child(0).is(Kind.INDEX) ? null : around.child(0).text();
          case RETURN -> "return";
          default -> null;
        };
  }
}
