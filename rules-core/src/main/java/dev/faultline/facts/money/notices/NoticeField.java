package dev.faultline.facts.money.notices;

import dev.faultline.source.Place;

/** The notice behind a write has a field that answers a concern. */
public record NoticeField(PaymentWrite write, Concern concern, String name, Place place) {}
