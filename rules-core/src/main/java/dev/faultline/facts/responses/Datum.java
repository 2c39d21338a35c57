package dev.faultline.facts.responses;

import org.jspecify.annotations.Nullable;

/**
 * What is known of a value on a response's way.
 *
 * @param decoding the parse that it has been through, if any
 */
record Datum(Form form, @Nullable Decoding decoding) {}
