/** Finds and decodes files, and knows which of them mention a word. */
@NullMarked
package dev.faultline.source;

import org.jspecify.annotations.NullMarked;
