/** The retries that are written out: loops, streams, recursion, queues and second calls. */
@NullMarked
package dev.faultline.facts.retries.loops;

import org.jspecify.annotations.NullMarked;
