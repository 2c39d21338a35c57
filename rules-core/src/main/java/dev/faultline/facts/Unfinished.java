package dev.faultline.facts;

import dev.faultline.program.Gap;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;

/**
 * A site that could not be examined whole for a rule, and so has no other facts to speak for it.
 */
public record Unfinished(String rule, Place place, Gap gap) implements Placed {}
