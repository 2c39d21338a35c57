package dev.faultline.facts.defaults;

/**
 * The client's library sends a write again unless it is told not to.
 *
 * @param occasion when it does so, in the words of a message
 */
public record ResendsByDefault(ClientUse use, String library, String occasion) {}
