package dev.faultline.program;

import dev.faultline.parse.Kind;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;

/**
 * A place where the analysis lost sight. An answer that a gap touches is not known to be whole.
 *
 * @param what the call as {@code Type#name}, the function, the exception's type or the value. It
 *     holds no literal and no line number
 */
public record Gap(Place place, Reason reason, String what) implements Placed {
  /** Why sight was lost. */
  public enum Reason {
    NO_SOURCE("%s has no source and no model"),
    NO_TARGET("the code behind %s is not known"),
    UNKNOWN_EXCEPTION("no model says whether a failed request throws %s"),
    UNKNOWN_VALUE("the sources do not fix %s"),
    BUDGET("the analysis of %s takes too many steps");

    private final String wording;

    Reason(String wording) {
      this.wording = wording;
    }
  }

  /** At a call into code that is neither in the sources nor in a model. */
  public static Gap noSource(Value call) {
    return new Gap(call.place(), Reason.NO_SOURCE, nameOf(call));
  }

  /** At a call of a function or an interface whose code cannot be found. */
  public static Gap noTarget(Value call) {
    return new Gap(call.place(), Reason.NO_TARGET, nameOf(call));
  }

  /** At a value that is only known at run time; {@code what} is, say, "the request's URL". */
  public static Gap unknownValue(Value value, String what) {
    return new Gap(value.place(), Reason.UNKNOWN_VALUE, what);
  }

  /** Where the steps ran out; {@code what} is, say, "its callers". */
  public static Gap budget(Placed site, String what) {
    return new Gap(site.place(), Reason.BUDGET, what);
  }

  /** A clause that completes "undecided, because ...". */
  public String cause() {
    return reason.wording.replace("%s", what);
  }

  private static String nameOf(Value call) {
    Type owner = call.ownerType();
    String member = call.is(Kind.NEW) ? "new" : call.name();
    return owner.isKnown() ? owner.name() + "#" + member : member + "()";
  }
}
