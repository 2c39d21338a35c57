package dev.faultline.facts.retries.polling;

import dev.faultline.facts.Trace;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;

/**
 * A test for a refused token in code that polls.
 *
 * @param refusal what is tested for, as in "401"
 * @param poller what polls, as in "the scheduled task"
 */
public record PolledAuthTest(
    Place place, String refusal, String poller, String request, Trace trace) implements Placed {}
