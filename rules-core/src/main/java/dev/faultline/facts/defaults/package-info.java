/** What clients do when they are left at their defaults: resend writes, and wait for ever. */
@NullMarked
package dev.faultline.facts.defaults;

import org.jspecify.annotations.NullMarked;
