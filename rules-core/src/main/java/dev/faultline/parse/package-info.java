/** The only user of JavaParser: turns one file into a small immutable model. */
@NullMarked
package dev.faultline.parse;

import org.jspecify.annotations.NullMarked;
