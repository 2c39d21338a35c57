package dev.faultline.facts.responses.flow;

import org.jspecify.annotations.Nullable;

/**
 * What is known of a value on a response's way.
 *
 * @param decoding the parse that it has been through, if any
 */
record FlowState(Form form, @Nullable Decoding decoding) {}
