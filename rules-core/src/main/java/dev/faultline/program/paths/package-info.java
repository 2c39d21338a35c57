/** What can happen when some outcomes are fixed: the interpreter, and which tests decide a site. */
@NullMarked
package dev.faultline.program.paths;

import org.jspecify.annotations.NullMarked;
