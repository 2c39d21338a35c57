/** The public API. Start at {@link dev.faultline.Faultline}. Every other package is internal. */
@NullMarked
package dev.faultline;

import org.jspecify.annotations.NullMarked;
