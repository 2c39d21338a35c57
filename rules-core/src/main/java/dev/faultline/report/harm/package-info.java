/** Says what each finding can cost, so that reports show the worst first. */
@NullMarked
package dev.faultline.report.harm;

import org.jspecify.annotations.NullMarked;
