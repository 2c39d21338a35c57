/** The flow into a log statement, and what is sensitive in it. */
@NullMarked
package dev.faultline.facts.logs.flow;

import org.jspecify.annotations.NullMarked;
