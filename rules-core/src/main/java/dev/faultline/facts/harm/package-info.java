/** What makes a fault matter less than the same fault elsewhere. */
@NullMarked
package dev.faultline.facts.harm;

import org.jspecify.annotations.NullMarked;
