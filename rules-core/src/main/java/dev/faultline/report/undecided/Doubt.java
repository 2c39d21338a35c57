package dev.faultline.report.undecided;

import dev.faultline.report.quote.Location;

/**
 * Why a site is undecided.
 *
 * @param lostAt where the analysis lost sight
 * @param cause a clause that completes "undecided, because ..."
 * @param model a line for a ruleset that would settle it; empty if there is none
 * @param unfinished whether the analysis gave up on the site, and so on every rule there
 */
public record Doubt(Location lostAt, String cause, String model, boolean unfinished) {}
