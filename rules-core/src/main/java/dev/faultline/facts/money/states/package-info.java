/** Which state a write stores, and what its name means. */
@NullMarked
package dev.faultline.facts.money.states;

import org.jspecify.annotations.NullMarked;
