/** What hides a value on its way to a log: cuts, masks, redactions and tests. */
@NullMarked
package dev.faultline.facts.logs.masks;

import org.jspecify.annotations.NullMarked;
