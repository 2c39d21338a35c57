/** Finds the modules of a build and their files. */
@NullMarked
package dev.faultline.source.layout;

import org.jspecify.annotations.NullMarked;
