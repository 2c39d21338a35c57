/** The comments and annotations that accept a finding where it stands. */
@NullMarked
package dev.faultline.report.suppression;

import org.jspecify.annotations.NullMarked;
