/** Plays each outcome of a request through the code that reacts to it. */
@NullMarked
package dev.faultline.facts.retries.simulation;

import org.jspecify.annotations.NullMarked;
