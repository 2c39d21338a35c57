/** What a callback does, what guards it, and how it answers. */
@NullMarked
package dev.faultline.facts.callbacks;

import org.jspecify.annotations.NullMarked;
