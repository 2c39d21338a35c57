/** Edits for the log rules. */
@NullMarked
package dev.faultline.advice.logs;

import org.jspecify.annotations.NullMarked;
