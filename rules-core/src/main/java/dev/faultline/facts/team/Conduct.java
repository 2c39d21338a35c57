package dev.faultline.facts.team;

import dev.faultline.facts.Trace;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import java.util.List;

/**
 * How some code stands to one thing that a rule asks of it.
 *
 * @param about names the later call or the argument, if it is about one
 * @param trace leads to that; it is empty otherwise
 * @param gaps what might meet the demand, or void it, out of sight
 */
record Conduct(String about, Trace trace, boolean met, List<Gap> gaps) {
  static Conduct ofWhole(boolean met, List<Gap> gaps) {
    return new Conduct("", Trace.EMPTY, met, gaps);
  }

  static Conduct towards(Value call, boolean met, List<Gap> gaps) {
    String name = CodeNames.of(call);
    return new Conduct(name, Trace.callsTo(call).then(call.place(), "calls " + name), met, gaps);
  }
}
