/** Outgoing HTTP requests and their responses, as the other families see them. */
@NullMarked
package dev.faultline.facts.http;

import org.jspecify.annotations.NullMarked;
