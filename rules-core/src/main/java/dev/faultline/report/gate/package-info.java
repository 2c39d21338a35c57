/** What makes a finding an old one: the baseline, or the code at a git ref. */
@NullMarked
package dev.faultline.report.gate;

import org.jspecify.annotations.NullMarked;
