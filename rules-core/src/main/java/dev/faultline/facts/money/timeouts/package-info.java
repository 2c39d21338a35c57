/** What code makes of a write whose outcome is unknown. */
@NullMarked
package dev.faultline.facts.money.timeouts;

import org.jspecify.annotations.NullMarked;
