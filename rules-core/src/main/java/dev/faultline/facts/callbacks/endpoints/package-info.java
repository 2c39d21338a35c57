/** The program's HTTP endpoints and routes. */
@NullMarked
package dev.faultline.facts.callbacks.endpoints;

import org.jspecify.annotations.NullMarked;
