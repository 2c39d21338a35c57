/**
 * Finds and parses a ruleset's files, into values that know their positions and report mistakes.
 */
@NullMarked
package dev.faultline.ruleset.yaml;

import org.jspecify.annotations.NullMarked;
