package dev.faultline.facts.money.stacks;

import dev.faultline.facts.retries.PossibleRetry;
import dev.faultline.facts.retries.Retry;

/** Inside a retry lies code that may retry the same request. */
public record PossibleStack(Retry outer, PossibleRetry inner) {}
