/** Which endpoints are callbacks. */
@NullMarked
package dev.faultline.facts.callbacks.discovery;

import org.jspecify.annotations.NullMarked;
