package dev.faultline.facts.logs.names;

/**
 * What a name says about its value.
 *
 * @param ambiguous whether harmless values go by the same name, as a lexer's tokens do
 */
public record Label(Sensitivity sensitivity, String name, boolean ambiguous) {}
