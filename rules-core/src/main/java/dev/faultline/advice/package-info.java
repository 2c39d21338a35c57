/** Says how to mend each finding, in words and, where that is mechanical, as edits. */
@NullMarked
package dev.faultline.advice;

import org.jspecify.annotations.NullMarked;
