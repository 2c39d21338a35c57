/** What a log shows of a value, and the way by which the value gets there. */
@NullMarked
package dev.faultline.facts.logs.routes;

import org.jspecify.annotations.NullMarked;
