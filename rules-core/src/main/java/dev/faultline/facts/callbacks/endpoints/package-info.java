/** The program's HTTP endpoints, and which of them are callbacks. */
@NullMarked
package dev.faultline.facts.callbacks.endpoints;

import org.jspecify.annotations.NullMarked;
