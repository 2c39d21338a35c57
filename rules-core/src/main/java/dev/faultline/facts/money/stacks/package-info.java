/** Retries that lie inside other retries. */
@NullMarked
package dev.faultline.facts.money.stacks;

import org.jspecify.annotations.NullMarked;
