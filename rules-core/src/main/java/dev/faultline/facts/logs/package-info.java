/** What is written to logs, and the credentials that tests hold. */
@NullMarked
package dev.faultline.facts.logs;

import org.jspecify.annotations.NullMarked;
