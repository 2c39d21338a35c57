/** What an analysis relied on, and the files in which that is kept between checks. */
@NullMarked
package dev.faultline.source.cache;

import org.jspecify.annotations.NullMarked;
