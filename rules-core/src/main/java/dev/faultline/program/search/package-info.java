/**
 * Which files and bodies can hold what a question is about, so that the rest need not be parsed.
 */
@NullMarked
package dev.faultline.program.search;

import org.jspecify.annotations.NullMarked;
