/** What keeps a second delivery from repeating an effect. */
@NullMarked
package dev.faultline.facts.callbacks.guards;

import org.jspecify.annotations.NullMarked;
