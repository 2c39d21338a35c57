/** Writes edits that keep a file's layout. Knows nothing of any rule. */
@NullMarked
package dev.faultline.advice.edits;

import org.jspecify.annotations.NullMarked;
