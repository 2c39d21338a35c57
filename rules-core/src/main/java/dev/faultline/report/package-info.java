/** Suppressions, the baseline and one renderer per format. */
@NullMarked
package dev.faultline.report;

import org.jspecify.annotations.NullMarked;
