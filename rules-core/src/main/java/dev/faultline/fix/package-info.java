/** Applies the findings' edits: tries them in memory, checks again, and replaces the files. */
@NullMarked
package dev.faultline.fix;

import org.jspecify.annotations.NullMarked;
