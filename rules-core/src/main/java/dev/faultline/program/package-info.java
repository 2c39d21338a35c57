/** Names, calls, value flow and control flow across files. Knows nothing of HTTP. */
@NullMarked
package dev.faultline.program;

import org.jspecify.annotations.NullMarked;
