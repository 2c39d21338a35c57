package dev.faultline.facts.retries;

import dev.faultline.program.Gap;

/** The retried request may be a read or a write. */
public record UnseenVerb(Retry retry, Gap gap) {}
