/**
 * What a request throws when it fails, and what that becomes on its way to the code that waits for
 * it.
 */
@NullMarked
package dev.faultline.facts.retries.failures;

import org.jspecify.annotations.NullMarked;
