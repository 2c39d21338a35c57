package dev.faultline.facts.team;

import dev.faultline.facts.Trace;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;

/**
 * A value that a rule's {@code from} selects arrives at a call that its {@code to} selects. It
 * passes through no {@code stop} on the way.
 */
public record FlowArrival(String ruleId, Place place, String source, String sink, Trace trace)
    implements Placed {}
