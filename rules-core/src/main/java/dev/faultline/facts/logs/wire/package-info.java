/** The logs that libraries and servers write themselves, once code or a setting turns them on. */
@NullMarked
package dev.faultline.facts.logs.wire;

import org.jspecify.annotations.NullMarked;
