package dev.faultline.facts;

/**
 * A name in a team's file that matches nothing in the program. Add it as a fact.
 *
 * @param warning says so, and tells the name from any other
 * @param hint suggests a name that does exist, or is empty
 */
public record Unmatched(String warning, String hint) {}
