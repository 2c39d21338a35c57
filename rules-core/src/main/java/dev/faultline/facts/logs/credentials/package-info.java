/** Credentials that are written out in a file: found in tests, and hidden in reports. */
@NullMarked
package dev.faultline.facts.logs.credentials;

import org.jspecify.annotations.NullMarked;
