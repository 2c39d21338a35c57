/** What a callback tells its sender when something is amiss. */
@NullMarked
package dev.faultline.facts.callbacks.answers;

import org.jspecify.annotations.NullMarked;
