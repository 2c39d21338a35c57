package dev.faultline.facts.retries;

/** After this outcome, code out of sight decides whether the request is sent again. */
public record MaybeResend(Retry retry, Outcome outcome) {}
