package dev.faultline.facts.money.notices;

import dev.faultline.program.Gap;

/** Code out of sight that may settle a concern before a write. */
public record Blindspot(PaymentWrite write, Concern concern, Gap gap) {}
