/** A request's idempotency keys. */
@NullMarked
package dev.faultline.facts.retries.keys;

import org.jspecify.annotations.NullMarked;
