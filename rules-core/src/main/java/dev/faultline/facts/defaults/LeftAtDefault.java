package dev.faultline.facts.defaults;

import dev.faultline.source.Place;

/** The rules' own conclusion that a request meets a client's unsafe default. */
public record LeftAtDefault(
    String ruleId, Place place, String library, ClientUse use, String message) {}
