/** The command line: a thin front end to the public API. */
@NullMarked
package dev.faultline.cli;

import org.jspecify.annotations.NullMarked;
