/** Says what the code, or its client, has found out about a response before it is used. */
@NullMarked
package dev.faultline.facts.responses.checks;

import org.jspecify.annotations.NullMarked;
