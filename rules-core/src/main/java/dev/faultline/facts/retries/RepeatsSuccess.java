package dev.faultline.facts.retries;

/** The request is, or may be, sent again after a success too, as in polling and paging. */
public record RepeatsSuccess(Retry retry, boolean surely) {}
