/** Loops and tasks that poll, and what a refused token does to them. */
@NullMarked
package dev.faultline.facts.retries.polling;

import org.jspecify.annotations.NullMarked;
