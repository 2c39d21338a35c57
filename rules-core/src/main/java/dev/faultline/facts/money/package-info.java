/** The faults that lose money: in payment callbacks, after timeouts and in stacked retries. */
@NullMarked
package dev.faultline.facts.money;

import org.jspecify.annotations.NullMarked;
