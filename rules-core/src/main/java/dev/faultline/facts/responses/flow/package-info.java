/** Follows a response forward, and says what each value on its way is to it. */
@NullMarked
package dev.faultline.facts.responses.flow;

import org.jspecify.annotations.NullMarked;
