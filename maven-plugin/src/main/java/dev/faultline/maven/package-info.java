/** The Maven goals. They check the whole build at once, and answer for each module in its turn. */
@NullMarked
package dev.faultline.maven;

import org.jspecify.annotations.NullMarked;
