/** What proves who sent a callback. */
@NullMarked
package dev.faultline.facts.callbacks.senders;

import org.jspecify.annotations.NullMarked;
