/**
 * What the code does with the answers to its requests. A {@code ResponseTrail} follows one response
 * forward through the sources, and the {@code ...Facts} classes tell the rules what lies on it.
 */
@NullMarked
package dev.faultline.facts.responses;

import org.jspecify.annotations.NullMarked;
