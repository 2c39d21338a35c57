/** What a payment callback books, and which tests of the notice and of stored state decide that. */
@NullMarked
package dev.faultline.facts.money.notices;

import org.jspecify.annotations.NullMarked;
