/** Edits for retries. */
@NullMarked
package dev.faultline.advice.retries;

import org.jspecify.annotations.NullMarked;
