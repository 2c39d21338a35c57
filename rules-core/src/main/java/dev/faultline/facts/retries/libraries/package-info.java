/** The retries that a library makes, by annotation, call, operator or redelivery. */
@NullMarked
package dev.faultline.facts.retries.libraries;

import org.jspecify.annotations.NullMarked;
