/** Reads YAML into a checked, immutable ruleset: levels, options, library models and team rules. */
@NullMarked
package dev.faultline.ruleset;

import org.jspecify.annotations.NullMarked;
