/** Why a site is undecided, and what would settle it. */
@NullMarked
package dev.faultline.report.undecided;

import org.jspecify.annotations.NullMarked;
