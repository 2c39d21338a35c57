/** What a request must pass before it comes to its endpoint. */
@NullMarked
package dev.faultline.facts.callbacks.gates;

import org.jspecify.annotations.NullMarked;
