/** Edits for clients that are left at a default. */
@NullMarked
package dev.faultline.advice.clients;

import org.jspecify.annotations.NullMarked;
