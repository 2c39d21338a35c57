/** The one relation of value flow, and the searches over it. */
@NullMarked
package dev.faultline.program.flow;

import org.jspecify.annotations.NullMarked;
