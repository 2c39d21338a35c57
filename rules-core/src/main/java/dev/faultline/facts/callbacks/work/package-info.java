/** What one callback does: its effects, and the tests that decide them. */
@NullMarked
package dev.faultline.facts.callbacks.work;

import org.jspecify.annotations.NullMarked;
