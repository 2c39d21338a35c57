/** Plain observations about a program, for the rules to judge. */
@NullMarked
package dev.faultline.facts;

import org.jspecify.annotations.NullMarked;
