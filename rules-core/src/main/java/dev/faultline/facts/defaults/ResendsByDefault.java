package dev.faultline.facts.defaults;

/**
 * The client's library sends a write again unless it is told not to.
 *
 * @param occasion when it does so, in the words of a message
 * @param selected whether the ruleset asks about this library
 */
public record ResendsByDefault(ClientUse use, String library, String occasion, boolean selected) {}
