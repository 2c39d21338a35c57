/** The work that a callback leaves for after its answer. */
@NullMarked
package dev.faultline.facts.money.acks;

import org.jspecify.annotations.NullMarked;
