package dev.faultline.rules;

import dev.faultline.facts.Trace;
import dev.faultline.source.Place;

/**
 * What a rule decided.
 *
 * @param subject the write, effect or secret concerned, free of line numbers and of literals that
 *     could be secret. It tells two findings at one place apart, and identifies one in a baseline
 */
public record Verdict(String rule, Place place, String subject, String message, Trace trace) {}
