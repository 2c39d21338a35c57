/** The words and types of each Java file, found without parsing it. */
@NullMarked
package dev.faultline.source.index;

import org.jspecify.annotations.NullMarked;
