package dev.faultline.facts.logs;

import dev.faultline.program.Gap;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;

/** A log of which not every source has been seen. What has been found there holds all the same. */
public record UnsearchedLog(String rule, Place place, Gap gap) implements Placed {}
