package dev.faultline.facts.retries;

import dev.faultline.program.Gap;

/** No key is in sight, but a part of the retried request that could hold one is out of sight. */
public record UnseenKey(Retry retry, Gap gap) {}
