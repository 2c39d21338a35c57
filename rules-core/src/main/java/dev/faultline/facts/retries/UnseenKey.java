package dev.faultline.facts.retries;

/** Parts of a retried request are made out of sight, so that it may have a key. */
public record UnseenKey(Retry retry) {}
