/** Which code a call runs, what it can reach, and who calls it. */
@NullMarked
package dev.faultline.program.calls;

import org.jspecify.annotations.NullMarked;
