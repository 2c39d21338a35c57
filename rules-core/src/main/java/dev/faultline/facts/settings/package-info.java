/** The settings in an application's YAML and properties files. */
@NullMarked
package dev.faultline.facts.settings;

import org.jspecify.annotations.NullMarked;
