/** The code that checks who sent a request, and the settings that can switch it off. */
@NullMarked
package dev.faultline.facts.callbacks.checks;

import org.jspecify.annotations.NullMarked;
