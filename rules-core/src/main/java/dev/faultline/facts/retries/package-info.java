/** What sends a request again, after which outcomes, how often, and what happens in between. */
@NullMarked
package dev.faultline.facts.retries;

import org.jspecify.annotations.NullMarked;
