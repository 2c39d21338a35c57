package dev.faultline.facts.money.timeouts;

import dev.faultline.program.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a handler may do, and that is right only after a refusal.
 *
 * @param way what must run for it; the thing itself comes last
 * @param state the name of the state that it stores, or null
 */
record Act(String description, List<Value> way, @Nullable String state) {
  Value site() {
    return way.get(way.size() - 1);
  }
}
