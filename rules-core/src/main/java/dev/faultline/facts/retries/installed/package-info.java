/**
 * Retries that are installed in a client or switched on by a setting, and so cover many requests.
 */
@NullMarked
package dev.faultline.facts.retries.installed;

import org.jspecify.annotations.NullMarked;
